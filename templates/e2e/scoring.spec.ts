import { spawnSync } from "node:child_process";
import { command, repository } from "./support/build.ts";
import {
  act,
  cases,
  control,
  enter,
  expect,
  forgiveFailedRequests,
  open,
  pack,
  position,
  press,
  scenarios,
  seeded,
  test,
  total,
  unfold,
} from "./support/site.ts";

function natively(name, lang, inputs) {
  const input = inputs.map((one) => JSON.stringify(one)).join("\n");
  const { stdout } = spawnSync(command, ["--lang", lang, name, "--json", "-"], {
    cwd: repository,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return stdout.trim().split("\n").map(JSON.parse);
}

function inModule(page, games) {
  return page
    .evaluate((text) => {
      const { rules } = document.querySelector("score-sheet").open;
      return JSON.stringify(JSON.parse(text).map((game) => rules.explain(game) ?? { refusal: rules.play(game).refusal }));
    }, JSON.stringify(games))
    .then(JSON.parse);
}

function compare(answers, native, known) {
  const asCommand = answers.map(({ result, refusal }) => (refusal ? { refusal } : result));
  expect(native).toMatchObject(asCommand);
  expect(asCommand.slice(0, known.length)).toMatchObject(known.map((one) => (one.refused ? { refusal: expect.anything() } : one.expect)));
}

/** Gives each entry of a game's facts by the name of its control. */
function entriesOf(value, path = []) {
  if (value === null) return [];
  if (typeof value !== "object") return [[path.join("."), value]];
  return Object.entries(value).flatMap(([key, member]) => entriesOf(member, [...path, key]));
}

/** Gives a scenario's known games, others mixed from them, and the known ones as they are tapped, without fighters. */
function gamesOf(scenario) {
  const i = scenarios.indexOf(scenario);
  const known = cases.filter(({ game }) => game?.scenario === scenario);
  const below = seeded(i);
  const keys = [...new Set(known.flatMap(({ game }) => Object.keys(game.facts ?? {})))];
  const mixed = Array.from({ length: 20 }, () => ({
    scenario,
    facts: Object.fromEntries(keys.map((key) => [key, known[below(known.length)].game.facts?.[key] ?? null])),
  }));
  const games = [...known.map(({ game }) => game), ...mixed];
  const tapped = known.map(({ game }) => JSON.parse(JSON.stringify(game), (_, value) => (value?.fighters ? null : value)));
  return { scenario, known, games, tapped };
}

async function scoreEveryWay(page, lang, { scenario, known, games, tapped }, native) {
  await open(page, `${lang}/${scenario}/`);
  compare(await inModule(page, games), native.slice(0, games.length), known);

  const [typed] = native
    .slice(games.length)
    .map((result, i) => ({ result, entries: entriesOf(tapped[i].facts) }))
    .filter(({ result, entries }) => !result.refusal && entries.length <= 16)
    .sort((a, b) => b.entries.length - a.entries.length);
  expect(typed.entries.length).toBeGreaterThan(0);
  await unfold(page);
  const order = (name) => (name.startsWith("army") ? -1 : Number(/\.(\d+)$/.exec(name)?.[1] ?? 0));
  for (const [name, value] of typed.entries.sort(([a], [b]) => order(a) - order(b))) {
    if (!(await control(page, name).count())) await act(page, "next-round");
    await enter(page, { [name]: value });
  }
  await expect(page.locator(".verdict")).toHaveText(typed.result.verdict);
  for (const [path, points] of entriesOf(typed.result.sides)) await expect(total(page, path)).toHaveText(String(points));
}

// Several scenarios share a tab, as a new one compiles the module again.
const shares = 6;

for (let share = 0; share < shares; share++) {
  test(`every scenario scores as the command does, in the module and in the form (${share + 1} of ${shares})`, async ({ page }) => {
    const some = scenarios.filter((_, i) => i % shares === share);
    expect(some.length).toBeGreaterThan(5);
    const [lang, tried] = [share % 2 ? "fr" : "en", some.map(gamesOf)];
    const native = natively(
      "score",
      lang,
      tried.flatMap(({ games, tapped }) => [...games, ...tapped]),
    );
    for (const own of tried) {
      const results = native.splice(0, own.games.length + own.tapped.length);
      await test.step(own.scenario, () => scoreEveryWay(page, lang, own, results));
    }
  });
}

test("an objective's fighters decide who holds it, and say who does not count", async ({ page }) => {
  await open(page, position);
  const zone = page.locator('.field[data-path="zones.0"]');
  await zone.locator("[data-do=weigh]").click();
  for (const side of [0, 0, 1]) await zone.locator("[data-add]").nth(side).click();
  await enter(page, { "zones.0.fighters.0.pa": 30, "zones.0.fighters.1.pa": 30, "zones.0.fighters.2.pa": 40 });
  await expect(total(page, "a.pv")).toHaveText("1");
  await unfold(page);
  await enter(page, { "zones.0.fighters.1.routed": true });
  await expect(total(page, "a.pv")).toHaveText("0");
  await expect(zone.locator(".left-out").nth(1)).toContainText("rout");
});

test("the control page applies each of the three rules", async ({ page }) => {
  await page.goto("en/control/");
  const verdict = page.locator(".fighters:visible output");
  for (const [rule, key, values] of [
    ["confrontation", "pa", [10, 10, 15]],
    ["monconf", "pa", [10, 10, 15]],
    ["nearest-unit", "distance", ["2,5", 9, 4]],
  ]) {
    await enter(page, { rule });
    for (const [i, side] of ["+ A", "+ A", "+ B"].entries()) {
      await press(page, side);
      await enter(page, { [`${rule}.fighters.${i}.${key}`]: values[i] });
    }
    const fighters = values.map((value, i) => ({ side: i < 2 ? "a" : "b", [key]: value }));
    const [native] = natively("control", "en", [{ rule, fighters }]);
    expect(native.controller).toBe("a");
    await expect(verdict).toHaveText(native.why);
  }
});

test("what is entered while the page loads is scored when the module arrives", async ({ page }) => {
  const module = gate();
  await page.route("**/*.wasm", (route) => module.promise.then(() => route.continue()));
  await page.goto(position);
  await expect(total(page, "b.pv"), "a blank game needs no module").toHaveText("0");
  await enter(page, { "zones.0": "b" });
  await page.reload();
  await expect(page.locator('[name="zones.0"][value=b]')).toBeChecked();
  await enter(page, { "zones.1": "b" });
  await expect(total(page, "b.pv")).toHaveText("–");
  module.resolve();
  await expect(total(page, "b.pv")).toHaveText("2");
});

function gate() {
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test("a failed load says so, keeps the entries and can be tried again", async ({ page, noise }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 2 }); // the early download, then the script's own
  await open(page, position);
  await expect(page.locator(".verdict")).toContainText("could not be loaded");
  await enter(page, { "zones.2": "a" });
  await press(page, "Try again");
  await expect(total(page, "a.pv")).toHaveText("1");
  forgiveFailedRequests(noise);
});

test("a refused entry marks the score as out of date until it is put right", async ({ page }) => {
  await open(page, `en/${pack}/partie-de-peche/`);
  await enter(page, { "diamonds.a": "many" });
  await expect(page.locator(".board")).toHaveAttribute("data-state", "stale");
  await expect(control(page, "diamonds.a")).toHaveAccessibleDescription(/must be a/);
  await act(page, "undo");
  await expect(page.locator(".board")).toHaveAttribute("data-state", "ready");
});

test("a scenario page is within 80 kB before its module", async ({ page, server }) => {
  await open(page, position);
  const assets = server.sent.filter(({ path }) => /\.(css|js)$/.test(path));
  server.sent.length = 0;
  for (const scenario of scenarios) for (const lang of ["fr", "en"]) await page.request.get(`${lang}/${scenario}/`);
  const largest = Math.max(...server.sent.map(({ size }) => size())) + assets.reduce((sum, { size }) => sum + size(), 0);
  console.log(`Largest scenario page: ${largest} bytes`);
  expect(assets.length).toBeGreaterThan(1);
  expect(largest).toBeLessThanOrEqual(80_000);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a scenario reads whole, with its quantities and its map", async ({ page }) => {
    await page.goto(`en/${pack}/fragments-de-lune/`);
    await expect(page.locator(".map > svg")).toBeVisible();
    await expect(page.locator(".prose [data-quantity=fragments_placed]").first()).toHaveText("12");
    await expect(page.locator(".conditions li").first()).toBeVisible();
    await expect(page.locator("score-sheet")).toBeHidden();
  });
});

test("a module that arrives cut short is fetched again", async ({ page }) => {
  const cutShort = async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 300_000) });
  await page.route("**/*.wasm", cutShort, { times: 1 });
  await open(page, position);
  await expect(page.locator(".board")).toHaveAttribute("data-state", "ready");
});
