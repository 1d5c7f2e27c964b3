import { deflateRawSync } from "node:zlib";
import {
  act,
  cases,
  control,
  downloaded,
  enter,
  expect,
  open,
  pack,
  position,
  press,
  readQR,
  seeded,
  sharedLink,
  stored,
  test,
  total,
  unfold,
  upload,
} from "./support/site.ts";

/** Makes a code as docs/formats.md describes it. */
function codeOf(text) {
  const data = deflateRawSync(text).toString("base64url");
  const hash = [...data].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return `1.${data}.${(hash >>> 0).toString(36)}`;
}

test.describe("on a phone", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the QR code is read from a screenshot, and opens the game without replacing mine", async ({ page }) => {
    await open(page, position);
    await unfold(page);
    await enter(page, { "names.a": "Zoé", "zones.0": "a", "zones.1": "a", "zones.2": "b", "commander.a": "killed" });
    await act(page, "share");
    await expect(page.locator(".qr")).toBeVisible();
    const link = readQR(await page.screenshot());
    expect(link).toBe(await page.locator("dialog input").inputValue());
    expect(link.length).toBeLessThan(600);
    await page.keyboard.press("Escape");
    await enter(page, { "zones.2": "a" });
    await page.goto(link);
    await expect(total(page, "a.pv")).toHaveText("2");
    await press(page, "Go back to it");
    await expect(total(page, "a.pv")).toHaveText("3");
  });

  test("a game with full armies on every objective fits 2,000 characters and a QR code", async ({ page }) => {
    const below = seeded(1);
    const name = () => Array.from({ length: 24 }, () => "abcdefghijklmnopqrstuvwxyzé"[below(27)]).join("");
    const fighters = () => Array.from({ length: 20 }, (_, i) => ({ side: "aab"[i % 3], name: name(), pa: 5 + below(150), wound: "light" }));
    const game = { scenario: `${pack}/prise-de-position`, facts: { zones: [0, 1, 2].map(() => ({ fighters: fighters() })) } };
    await open(page, `${position}#game=${codeOf(JSON.stringify(game))}`);
    await expect(page.locator(".fighter")).toHaveCount(60);
    const score = await page.locator(".totals").textContent();
    await act(page, "share");
    await expect(page.locator(".qr")).toBeVisible();
    const link = readQR(await page.screenshot());
    expect((await page.locator("dialog input").inputValue()).length).toBeLessThanOrEqual(2000);
    await page.evaluate(() => localStorage.clear());
    await page.goto("en/");
    await open(page, link);
    await expect(page.locator(".totals")).toHaveText(score);
  });
});

test("a game can be pasted as a code or loaded as a file", async ({ page }) => {
  await open(page, position);
  await enter(page, { "zones.0": "b" });
  const code = (await sharedLink(page)).split("#game=")[1];
  await act(page, "share");
  const file = await downloaded(page, () => press(page, "File"));
  await page.evaluate(() => localStorage.clear());
  await page.goto("en/games/");
  await upload(page.locator("[type=file]"), "game.json", file);
  await expect(page.locator("[data-games] a")).toHaveCount(1);
  await control(page, "code").fill(` ${code.slice(0, 30)} ${code.slice(30)}.`);
  await press(page, "Open");
  await expect(total(page, "b.pv")).toHaveText("1");
});

test("a cut, altered or inflated link gives an error and changes nothing", async ({ page }) => {
  await open(page, position);
  await enter(page, { "zones.0": "a" });
  const code = (await sharedLink(page)).split("#game=")[1];
  const [before, below] = [await stored(page, "game"), seeded(2)];
  const altered = (at) => code.slice(0, at) + (code[at] === "A" ? "B" : "A") + code.slice(at + 1);
  const damaged = Array.from({ length: 20 }, (_, i) => (i % 2 ? code.slice(0, below(code.length)) : altered(below(code.length))));
  for (const bad of [...damaged, codeOf(`"${"x".repeat(5_000_000)}"`), codeOf("{")]) {
    await page.evaluate((hash) => location.replace(hash), `#game=${bad}`);
    await expect(page.locator(".toasts")).toContainText("cut or damaged");
    await press(page, "Close");
  }
  expect(await stored(page, "game")).toEqual(before);
});

test("no record in a link leaves the calculator dead", async ({ page }) => {
  const scenario = `${pack}/partie-de-peche`;
  const games = cases.filter(({ game }) => game?.scenario === scenario).map(({ game }) => game);
  const junk = [null, -1, 1e308, 0.5, "", "<b>", true, [], {}, [[1]], { fighters: 3 }, { fighters: [null, 7] }, Array(500).fill("a")];
  const extras = ["names", "armies", "aids", "secrets", "overrides", "round", "signed", "__proto__", "facts"];
  const below = seeded(3);
  const spoil = (value) => {
    if (typeof value !== "object" || !value || below(6) === 0) return below(3) ? value : junk[below(junk.length)];
    return Array.isArray(value) ? value.map(spoil) : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, spoil(member)]));
  };
  await open(page, `en/${scenario}/`);
  await unfold(page);
  for (let i = 0; i < 120; i++) {
    const extra = [junk[below(junk.length)], { a: junk[below(junk.length)], search: junk[below(junk.length)] }][below(2)];
    const game = { facts: spoil(games[below(games.length)].facts), [extras[below(extras.length)]]: extra, scenario, referee_note: `${i}` };
    await page.evaluate((hash) => location.replace(hash), `#game=${codeOf(JSON.stringify(game))}`);
    await expect(control(page, "referee_note")).toHaveValue(`${i}`);
    expect(await page.locator(".board").getAttribute("data-state"), JSON.stringify(game)).toMatch(/ready|stale/);
  }
});

test("a question that an aid no longer asks can be removed", async ({ page }) => {
  const game = { scenario: "relay-nine/three-masts", aids: { nerve: { facts: { weather: 2 } } } };
  await open(page, `en/relay-nine/three-masts/#game=${codeOf(JSON.stringify(game))}`);
  await page.locator(".aid summary").click();
  await page.getByRole("button", { name: "Remove this entry" }).click();
  await expect(page.locator("score-sheet .notices")).toBeEmpty();
});

test("a secret stays out of the page, links, cards and undo labels until it is revealed", async ({ page, browser }) => {
  await open(page, `en/${pack}/brulez-les-tous/`);
  await unfold(page);
  const secret = page.locator(".secret").first();
  await secret.locator("[data-do=peek]").click();
  await secret.locator("textarea").fill("Sergeant Ember");
  await secret.locator("[data-do=peek]").click();
  await act(page, "card");
  await expect(page.locator("dialog")).toBeVisible();
  expect(await page.content()).not.toContain("Ember");
  await expect(secret.locator("textarea")).toHaveCount(0);
  await page.keyboard.press("Escape");
  const opponent = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  const received = async () => {
    await opponent.goto("about:blank");
    await opponent.goto(await sharedLink(page));
    await opponent.waitForURL(/#calculator/);
    return (await stored(opponent, "game")).join();
  };
  expect(await received()).not.toContain("Ember");
  await secret.locator("[data-do=reveal]").click();
  expect(await received()).toContain("Ember");
  await act(page, "card");
  await expect(page.locator("dialog")).toContainText("Sergeant Ember");
});

test("the result card gives each line, a referee's decision and the signatures", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, position);
  await unfold(page);
  await enter(page, { "zones.0": "a" });
  await page.locator('[name^="overrides."][name$=".b"]').first().fill("2");
  await expect(page.locator(".verdict")).toHaveText(/Winner: Player B.*referee/);
  await act(page, "card");
  await page.getByLabel("Player A signs").check();
  await press(page, "Copy the text");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /referee.*Player A \(signed\)\nVP: 1\n +\+1 .*Player B\nVP: 2/s,
  );
  await page.keyboard.press("Escape");
  await enter(page, { "zones.1": "a" });
  await act(page, "card");
  await expect(page.getByLabel("Player A signs")).not.toBeChecked();
});
