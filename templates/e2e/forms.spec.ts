import { existsSync } from "node:fs";
import { join } from "node:path";
import { audit } from "./support/audit.ts";
import { scenarium } from "./support/build.ts";
import { addClause, centre, downloadInto, drag, entry, fill, openPlayground, startBlank, textOf } from "./support/playground.ts";
import { enter, expect, pack, press, seeded, test, total } from "./support/site.ts";

test.use({ viewport: { width: 1280, height: 900 } });

function scores(scenario, games, ...flags) {
  const records = games.map((facts) => JSON.stringify({ scenario, facts })).join("\n");
  return scenarium(["score", "--json", ...flags], records)
    .trim()
    .split("\n")
    .map(JSON.parse);
}

const listOf = (length, make) => Array.from({ length }, make);

test("Taking Position, rebuilt by forms and dragging, scores as the bundled one does", async ({ page }, info) => {
  await openPlayground(page);
  await startBlank(page, "Taking Position");
  await page.getByLabel("Title (French)").fill("Prise de position");
  await press(page, "+ Objective");
  await fill(entry(page, "Objective"), { "Name (English)": "Zone" });
  await fill(entry(page, "Zone"), { "Name (French) missing": "Zone" });
  await addClause(page, {});
  await page.getByText("Kinds of points").click();
  await press(page, "+ Kind of points");
  await addClause(page, { Points: 100, "Kind of points": "Bonus", "What for": "for the enemy leader’s fate" });
  await audit(page);

  await enter(page, { view: "map" });
  await fill(page.locator(".desk"), { Deployment: "Short edges", Object: "Zone 1" });
  await fill(entry(page, "Selected object"), { Kind: "Zone", Shape: "Rectangle" });
  await drag(page, await centre(page), [40, 30]);
  await drag(page, [36, 26], [30, 0]);
  await drag(page, [44, 34], [50, 60]);
  await press(page, "Duplicate");
  await drag(page, await centre(page), [60, 30]);
  await fill(page.locator(".desk"), { Object: "Zone 1" });
  await press(page, "Mirror ↔");
  await audit(page);

  await page.locator(".preview [data-holder]").first().click();
  await page.locator(".holder [value=a]").nth(1).check();
  await enter(page, { "leader.a": "killed" });
  await expect(total(page, "a.pv")).toHaveText("2");
  await expect(total(page, "b.bonus")).toHaveText("100");
  await expect(page.locator(".problems")).toBeHidden();
  const content = join(info.outputDir, "content");
  await downloadInto(page, content);
  scenarium(["build", "--content", content, "--out", join(info.outputDir, "site")]);
  expect(existsSync(join(info.outputDir, "site/en/club/prise-de-position/index.html"))).toBe(true);
  const sheet = await textOf(page, "scenario.yaml");
  for (const x of [40, 60, 80]) expect(sheet).toMatch(new RegExp(`at: \\[${x}, 30\\].*size: \\[20, 60\\]`));
  expect(sheet).toContain("edge: right, depth: 20");

  const random = seeded(1);
  const fate = () => ["alive", "routed", "fled", "killed", "returned"][random(5)];
  const games = listOf(200, () => [listOf(3, () => ["a", "b", null][random(3)]), { a: fate(), b: fate() }]);
  const gist = ({ outcome, winner, sides: { a, b } }) => [outcome, winner, a.pv, a.bonus, b.pv, b.bonus];
  const rebuilt = scores(
    "club/prise-de-position",
    games.map(([objectives, leader]) => ({ objectives, leader })),
    "--content",
    content,
  );
  const bundled = scores(
    `${pack}/prise-de-position`,
    games.map(([zones, commander]) => ({ zones, commander })),
  );
  expect(rebuilt.map(gist)).toEqual(bundled.map(gist));
});

test("Three Masts, rebuilt on a phone, gives the same VP round by round", async ({ page }, info) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPlayground(page);
  await startBlank(page, "Masts");
  await fill(page.locator(".desk"), { "Table length": 36, "Table width": 24, Unit: "inches", Rounds: 5 });
  await press(page, "+ Objective");
  await fill(entry(page, "Objective"), { "How many": 3 });
  const deed = "for a deed (yes or no)";
  await addClause(page, { When: "each round" });
  await addClause(page, { "What for": "for each objective taken from the enemy" });
  await addClause(page, { Points: 2, "What for": deed, When: "each round", "At most, in all": 6 });
  await addClause(page, { "What for": deed, When: "each round" });
  await addClause(page, { Points: -2, "What for": deed, When: "at the end" });
  await audit(page);
  await enter(page, { view: "map" });
  for (const [i, place] of [
    [16, 4],
    [18, 12],
    [20, 20],
  ].entries()) {
    await fill(page.locator(".desk"), { Object: `Objective ${i + 1}` });
    await drag(page, await centre(page), place);
    expect(await centre(page)).toEqual(place);
  }
  await audit(page);
  const content = join(info.outputDir, "content");
  await downloadInto(page, content);
  scenarium(["build", "--content", content, "--out", join(info.outputDir, "site")]);

  const random = seeded(2);
  const flags = () => ({ a: random(2) > 0, b: random(2) > 0 });
  const round = () => ({ holders: listOf(3, () => ["a", "b", null][random(3)]), message: flags(), raid: flags() });
  const games = listOf(200, () => ({ rounds: listOf(1 + random(5), round), lost: flags() }));
  const each = (rounds, key) => rounds.map((played) => played[key]);
  const rebuilt = games.map(({ rounds, lost }) => ({
    objectives: each(rounds, "holders"),
    deed: each(rounds, "message"),
    deed_2: each(rounds, "raid"),
    deed_3: lost,
  }));
  const bundled = games.map(({ rounds, lost }) => ({
    relays: each(rounds, "holders"),
    feats: rounds.map(({ message, raid }) => [message, raid]),
    leader_lost: lost,
  }));
  expect(scores("club/masts", rebuilt, "--content", content).map(({ sides }) => [sides.a.pv, sides.b.pv])).toEqual(
    scores("relay-nine/three-masts", bundled).map(({ sides }) => [sides.a.vp, sides.b.vp]),
  );
});

test("an objective's fact, marks and piece keep in step, and one undo covers forms, map and files", async ({ page }) => {
  await openPlayground(page);
  const before = await textOf(page, "scenario.yaml");
  await enter(page, { view: "scenario" });
  await fill(entry(page, "Hill"), { "How many": 5 });
  await expect(page.locator(".preview [data-holder]")).toHaveCount(5);
  await expect(page.locator(".preview .holder")).toHaveCount(5);
  await expect(page.locator(".preview [data-piece]").first()).toHaveText("5");

  await enter(page, { view: "map" });
  await page.locator(".drawing-board").getByRole("button", { name: "Hill 2" }).focus();
  await page.keyboard.press("ArrowRight");
  expect(await centre(page)).toEqual([61, 30]);
  await page.keyboard.press("Delete");
  await expect(page.locator(".preview .holder")).toHaveCount(4);
  const english = await textOf(page, "en.md");
  await enter(page, { text: "# Other", file: "scenario.yaml" });
  for (let i = 0; i < 4; i++) await page.keyboard.press("Control+z");
  expect(await textOf(page, "scenario.yaml")).toBe(before);
  expect(await textOf(page, "en.md")).toBe(english);
});

test("an example that an edit makes wrong offers its new result, and the preview plays on", async ({ page }) => {
  await openPlayground(page);
  await page.locator(".holder [value=b]").first().check();
  await press(page, "Keep as an example");
  await fill(entry(page, "Clause 1"), { Points: 3 });
  await expect(total(page, "b.pv")).toHaveText("3");
  const renew = page.getByRole("button", { name: "Take the new result" });
  await expect(renew).toHaveCount(2);
  await renew.last().click();
  await expect(renew).toHaveCount(1);
  await renew.press("Enter");
  await expect(page.locator(".problems")).toBeHidden();
  expect(await textOf(page, "scenario.yaml")).toContain("b: {pv: 3");

  await press(page, "New game");
  await expect(total(page, "b.pv")).toHaveText("0");
  await page.locator(".holder [value=b]").first().check();
  await press(page, "New");
  await press(page, "Example");
  await expect(page.locator("[name=draft] option")).toHaveCount(2);
  await expect(total(page, "b.pv")).toHaveText("0");
});

test("a tried game is dropped when its entries would be misread", async ({ page }) => {
  await openPlayground(page);
  await page.locator(".holder [value=b]").first().check();
  await fill(entry(page, "Clause 1"), { When: "each round" });
  await expect(page.locator(".preview .by-round")).toBeVisible();
  await expect(total(page, "b.pv")).toHaveText("0");
  await expect(page.locator(".preview .refusal")).toHaveCount(0);
});

test("a copy is adapted without YAML, and says when its words or its map fall behind", async ({ page }) => {
  await openPlayground(page, "en/playground/?from=relay-nine/three-masts");
  await entry(page, "Relay").getByRole("button", { name: "Adapt to this scenario" }).click();
  await fill(entry(page, "Relay"), { "How many": 4 });
  await entry(page, "Clause 1").getByRole("button", { name: "Adapt to this scenario" }).click();
  await fill(entry(page, "Clause 1"), { "From round": 2 });
  await page
    .locator(".toasts")
    .getByRole("button", { name: /^Write/ })
    .click();
  await expect(page.locator(".preview")).toContainText("For each relay that you hold, each round from round 2");
  await fill(page.locator(".desk"), { "Table length": 72 });
  await press(page, "Spread them over this table");
  await expect(page.locator(".problems")).toBeHidden();
  expect(await textOf(page, "scenario.yaml")).toContain("at: [36, 12]");
  await expect(page.getByLabel("Pack folder")).toHaveValue("club-relay-nine");
});

test("two more ponds in a copy stand in line, and its text and pieces follow", async ({ page }) => {
  await openPlayground(page, `en/playground/?from=${pack}/partie-de-peche`);
  await fill(entry(page, "Ponds"), { "How many": 5 });
  await expect(page.locator(".preview .prose").first()).toContainText("Place 5 ponds");
  await expect(page.locator(".preview [data-piece]").first(), "two cards a pond").toHaveText("10");
  await expect(page.locator(".preview score-sheet")).toContainText("Pond 5");
  const middles = (marks) => marks.map((mark) => Math.round(mark.getBBox().y + mark.getBBox().height / 2));
  expect(new Set(await page.locator(".preview [data-holder]").evaluateAll(middles)).size).toBe(1);
  await fill(page.locator(".desk"), { Unit: "inches" });
  await page
    .locator(".toasts")
    .getByRole("button", { name: /^Convert/ })
    .click();
  await expect(page.locator(".desk").getByLabel("Table length")).toHaveValue(/^4[78]/);
});

test("a page left under the example's title is not downloaded unawares", async ({ page }) => {
  await openPlayground(page, "fr/playground/");
  await page.getByLabel("Titre (français)").fill("Le gué");
  await press(page, "Télécharger");
  await expect(page.locator("dialog")).toContainText("The Three Hills");
});
