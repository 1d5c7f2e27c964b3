import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { base, scenarium } from "./support/build.ts";
import {
  act,
  control,
  downloaded,
  enter,
  expect,
  open,
  pack,
  position,
  press,
  sharedLink,
  stored,
  test,
  total,
  unfold,
  upload,
} from "./support/site.ts";

// The second game, the second tap, and corrections made later.

const verdict = (page) => page.locator(".board .verdict");
const age = (page, days) =>
  page.evaluate((by) => {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.includes(":game:")) localStorage.setItem(key, JSON.stringify({ ...JSON.parse(text), updated: Date.now() - by }));
    }
  }, days * 86_400_000);

test("the figure that decides is the large one everywhere, and an untouched game has no verdict", async ({ page }) => {
  await open(page, "en/warhammer-v8/6-prisonniers/");
  await expect(verdict(page)).toHaveText("Nothing entered yet");
  const [prisoners, banner] = await page.locator("[data-group]").evaluateAll((groups) =>
    groups
      .map(({ dataset }) => dataset.group)
      .filter((id, i, ids) => ids.indexOf(id) === i)
      .slice(-2),
  );
  await enter(page, { [`${prisoners}.a`]: 4, [`${prisoners}.b`]: 1, [`${banner}.b`]: true });
  await expect(page.locator(".board [data-headline]")).toHaveText(["4", "1"]);
  await act(page, "card");
  await expect(page.locator("dialog .headline b")).toHaveText(["4", "1"]);
  await page.goto("en/games/");
  await upload(page.locator("[type=file]"), "game.json", JSON.stringify({ scenario: `${pack}/les-bombes`, facts: { bombs: ["b"] } }));
  await expect(page.locator("[data-games] li")).toContainText([
    /2007.*Winner: Player B.*Received/s,
    /Warhammer.*Player A 4 – Player B 1.*Winner: Player A/s,
  ]);
});

test("a game that ends with nothing to enter is a draw once its players say so", async ({ page }) => {
  await open(page, position);
  await act(page, "card");
  await press(page, "The game ended like this");
  await expect(page.locator("dialog .verdict")).toHaveText("Draw");
});

test("a double tap acts once", async ({ page }) => {
  await open(page, position);
  const zone = page.locator('.field[data-path="zones.0"]');
  await zone.locator("[data-do=weigh]").click();
  for (let i = 0; i < 3; i++) await zone.locator("[data-add]").first().click();
  await zone.locator("[data-do=remove]").first().dblclick();
  await expect(zone.locator(".fighter")).toHaveCount(2);
  await page.getByText("Points, line by line").dblclick();
  await expect(page.locator("[data-lines] table").first()).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
  await page.locator("[data-do=share]").dblclick();
  await expect(page.locator("dialog")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await page.locator("[data-do=new]").dblclick();
  await act(page, "new");
  expect(await stored(page, "game")).toHaveLength(2);
  await page.goto("en/games/");
  await expect(page.locator(".standing .verdict")).toHaveCount(2);
  await page.getByRole("button", { name: "Delete" }).first().dblclick();
  expect(await stored(page, "game")).toHaveLength(1);
  await press(page, "Undo");
  expect(await stored(page, "game")).toHaveLength(2);
});

test("folding the fighters, or tapping their holder, changes nothing", async ({ page }) => {
  await open(page, position);
  const zone = page.locator('.field[data-path="zones.0"]');
  await enter(page, { "zones.0": "b" });
  await zone.locator("[data-do=weigh]").click();
  await expect(total(page, "b.pv")).toHaveText("1");
  await zone.locator("[data-add]").first().click();
  await enter(page, { "zones.0.fighters.0.pa": 30 });
  await zone.locator("[data-do=weigh]").click();
  await zone.locator("[value=a]").click();
  await zone.locator("[data-do=weigh]").click();
  await expect(control(page, "zones.0.fighters.0.pa")).toHaveValue("30");
  await zone.locator("[value=b]").click();
  await page.locator(".toasts").getByRole("button", { name: "Undo" }).click();
  await expect(total(page, "a.pv")).toHaveText("1");
});

test("an address never shows another game in silence", async ({ page, browser, baseURL }) => {
  const theirs = await (await browser.newContext({ baseURL, serviceWorkers: "block" })).newPage();
  await open(theirs, position);
  await enter(theirs, { "zones.0": "b", "zones.1": "b" });
  const link = await sharedLink(theirs);
  await open(page, link);
  await expect(page.locator(".which")).toContainText("Received game");
  await page.goto("en/");
  await open(page, position);
  await expect(verdict(page), "a received game is not the default").toHaveText("Nothing entered yet");
  await enter(page, { "zones.0": "a" });
  await page.goto(link);
  await expect(total(page, "b.pv")).toHaveText("2");
  await page.goBack();
  await expect(total(page, "a.pv")).toHaveText("1");
  await open(page, `${position}?game=gone`);
  await expect(page.locator(".toasts")).toContainText("not in this browser");
  await expect(total(page, "a.pv")).toHaveText("0");
  await age(page, 30);
  const dates = async () => (await stored(page, "game")).map((text) => JSON.parse(text).updated).sort();
  const before = await dates();
  for (const scanned of ["#calculator", "?round=1&table=3#calculator"]) {
    await page.goto("en/");
    await open(page, position + scanned);
    await expect(verdict(page)).toHaveText("Nothing entered yet");
  }
  await expect(page.locator(".which")).toContainText("Round 1, table 3");
  await open(page, position);
  await open(page, link);
  expect(await dates(), "looking changes no date").toEqual(before);
});

test("a correction of Act I carries forward, and keeps what was played", async ({ page }) => {
  await open(page, "en/les-yeux-de-l-idole/acte-1/");
  await enter(page, { eyes_out: 1, no_raiders_in_cave: true });
  await act(page, "next");
  await expect(page.locator(".toasts")).toContainText("Say which one");
  await enter(page, { "eyes.0": "raiders" });
  await act(page, "next");
  await expect(page.locator("[name=ruby_at_start][value=raiders]")).toBeChecked();
  await expect(verdict(page)).toHaveText("Nothing entered yet");
  await enter(page, { "eyes.0": "guardians", "eyes.1": "guardians" });
  await act(page, "next");
  await expect(page.locator("[name=act_2_winner][value=guardians]")).toBeChecked();
  await open(page, "en/les-yeux-de-l-idole/acte-1/");
  await enter(page, { "eyes.0": "guardians" });
  await act(page, "next");
  await expect(page.locator("[name=ruby_at_start][value=guardians]")).toBeChecked();
  await expect(page.locator("score-sheet .notices")).toContainText("was corrected");
  await expect(verdict(page)).toContainText("Guardians");
  await enter(page, { "eyes.0": "raiders", "eyes.1": "raiders" });
  await act(page, "next");
  await expect(page.locator("[name=act_2_winner][value=raiders]")).toBeChecked();
  expect(await stored(page, "game")).toHaveLength(3);
});

test("a game outlives edits of its scenario, and a new name for its folder", async ({ page, server }, info) => {
  const content = join(info.outputDir, "content");
  const edit = (name, from, to) => writeFileSync(join(content, name), readFileSync(join(content, name), "utf8").replace(from, to));
  let release = 0;
  const publish = () => {
    server.sites[base] = join(info.outputDir, `site-${release++}`);
    scenarium(["build", "--content", content, "--out", server.sites[base], "--base-url", base]);
  };
  await page.route("**/*", (route) => route.continue()); // turns the browser's cache off
  scenarium(["new", "club/hills", "--content", content]);
  edit("club/hills/scenario.yaml", /\nexamples:[\s\S]*/, "\n");
  cpSync(join(content, "club/hills/scenario.yaml"), join(info.outputDir, "first.yaml"));
  publish();
  await open(page, "en/club/hills/");
  await unfold(page);
  await enter(page, { "hills.0": "a", "hills.2": "b", "overrides.pv-1.a": 5 });
  const link = await sharedLink(page);

  edit("club/hills/scenario.yaml", "\nscore:\n", "\nscore:\n  - {track: pv, points: 2, text: For turning up}\n");
  edit("club/hills/en.md", "---\n", "---\naliases: [hills]\n");
  renameSync(join(content, "club/hills"), join(content, "club/heights"));
  publish();
  for (const address of [link, "en/club/hills/"]) {
    await page.goto("en/");
    await page.goto(address);
    await expect(page).toHaveURL(/club\/heights/);
    await expect(total(page, "a.pv")).toHaveText("7");
    await expect(control(page, "overrides.pv-2.a")).toHaveValue("5");
  }

  edit("club/heights/scenario.yaml", "fact: hills.2, ", "");
  edit("club/heights/scenario.yaml", "kind: control, count: 3", "kind: control, count: 2");
  edit("club/heights/scenario.yaml", /per: held\(hills\)\n.*/, "when: held(hills) == 2\n    text: Hold both");
  publish();
  await page.reload();
  await press(page, "Remove the extra ones");
  await expect(page.locator("score-sheet .notices")).toContainText("no longer has");
  await press(page, "Remove this entry");
  await expect(total(page, "a.pv")).toHaveText("2");
});

test("each army that is pasted is kept, even just before leaving", async ({ page }) => {
  await open(page, position);
  await unfold(page);
  await enter(page, { "armies.a.text": "Troupes :\nTroll (grande), 60\nGardes x3, 25\nTotal : 135 PA" });
  await expect(page.locator('[data-army="a"] tbody tr')).toHaveText(["Troll1602", "Gardes3251"]);
  await act(page, "new");
  await expect(page.locator('[data-army="a"] [data-kept]')).toHaveValue("");
  await enter(page, { "armies.a.text": "Wolf, 40\nWolf chief, 90, Character" });
  await page.goto("en/control/");
  expect(await stored(page, "army")).toHaveLength(2);
  await page.locator("[data-kept]").first().selectOption({ index: 1 });
  await page.locator('[data-troop="a Troll"]').click();
  await act(page, "clear");
  await act(page, "undo");
  await expect(page.locator(".fighters:visible output")).toContainText("A has control");
});

test("dice and rounds do not carry over", async ({ page }) => {
  await open(page, `en/${pack}/partie-de-peche/`);
  await unfold(page);
  await enter(page, { round: 2, "aids.search.facts.first_power": 1, "aids.search.facts.second_power": 1 });
  await enter(page, { "aids.search.dice.0": 6, "aids.search.dice.1": 6 });
  await page.locator('[name="aids.search.dice.0"][value="6"]').click();
  await expect(page.locator('[name="aids.search.dice.1"]:checked')).toHaveCount(0);
  const now = page.locator('[data-path="enemy_pond_round.a"] [data-do=now]');
  await now.click();
  await enter(page, { round: 8 });
  await page.keyboard.press("Tab");
  await expect(control(page, "round")).toHaveValue("6");
  await expect(page.locator('[name^="aids.search.dice"]:checked')).toHaveCount(0);
  await expect(now).toBeHidden();
  await expect(control(page, "enemy_pond_round.a")).toHaveValue("2");
});

test("only the private backup holds a secret, and a new reason needs new signatures", async ({ page }) => {
  await page.addInitScript(() => {
    const real = window.print;
    window.print = function () {
      document.title = this === undefined || this === window ? "printed" : real.call(this);
    };
  });
  await open(page, "en/les-yeux-de-l-idole/acte-2/");
  await unfold(page);
  await page.locator("[data-do=peek]").first().click();
  await page.locator(".secret textarea").first().fill("behind the idol");
  await enter(page, { "eyes.0": "raiders" });
  await page.goto("en/games/");
  expect(String(await downloaded(page, () => press(page, "Export")))).not.toContain("behind the idol");
  const [backup] = await Promise.all([page.waitForEvent("download"), act(page, "export-all")]);
  expect(backup.suggestedFilename()).toContain("private-backup");
  expect(readFileSync(await backup.path(), "utf8")).toContain("behind the idol");

  await open(page, position);
  await unfold(page);
  await enter(page, { "zones.0": "a", referee_note: "Late start" });
  await act(page, "card");
  await expect(page.locator("dialog")).toContainText("Late start");
  for (const box of await page.locator("dialog [type=checkbox]").all()) await box.check();
  await page.locator("dialog").getByRole("button", { name: "Print" }).click();
  await expect(page).toHaveTitle("printed");
  await page.keyboard.press("Escape");
  await enter(page, { referee_note: "Cheating" });
  await act(page, "card");
  await expect(page.locator("dialog [type=checkbox]:checked")).toHaveCount(0);
});

test("a backup brings every kind back, and says what it added", async ({ page }) => {
  await page.goto("en/");
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    JSON.parse(readFileSync(join(import.meta.dirname, "frozen/storage-v1.json"), "utf8")),
  );
  await page.goto("en/games/");
  const backup = await downloaded(page, () => act(page, "export-all"));
  await page.evaluate(() => localStorage.clear());
  await upload(page.locator("[type=file]"), "backup.json", backup);
  await expect(page.locator(".toasts")).toHaveText(/1\scampaign, \d\sgames?, 1\sarmy, 1\sdraft/);
  await upload(page.locator("[type=file]"), "backup.json", backup);
  await expect(page.locator(".toasts")).toContainText("Nothing new");
});

for (const [name, viewport] of Object.entries({
  "a laptop at 400%": { width: 320, height: 200 },
  "a phone at 200%": { width: 180, height: 370 },
})) {
  test(`on ${name}, nothing covers the page or scrolls sideways`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const address of [
      `en/${pack}/partie-de-peche/`,
      "fr/la-porte-de-l-enfer/bataille/",
      "fr/monconf/les-gemmes-de-puissance/",
      "fr/games/",
      "fr/catalogue/",
      "fr/",
    ]) {
      await page.goto(address);
      await unfold(page);
      const tooWide = (width) =>
        document.documentElement.scrollWidth > width &&
        [...document.querySelectorAll("body *")].findLast((e) => e.getBoundingClientRect().right > width)?.outerHTML;
      expect.soft(await page.evaluate(tooWide, viewport.width), address).toBe(false);
      expect(
        await page.locator(".board").evaluateAll((boards) => boards.filter((board) => getComputedStyle(board).position === "fixed").length),
      ).toBe(0);
    }
  });
}

test("the choices of the Devil's Tarot fit their fields at 360 px", async ({ page }) => {
  await open(page, `fr/${pack}/le-tarot-du-diable/`);
  const overflows = await page.locator("score-sheet form > .fact select").evaluateAll((fields) =>
    fields.flatMap((field) => {
      const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: getComputedStyle(field).font });
      return [...field.options].map(({ text }) => pen.measureText(text).width + 40 - field.clientWidth);
    }),
  );
  expect(overflows.length).toBeGreaterThan(5);
  expect(Math.max(...overflows)).toBeLessThan(0);
});
