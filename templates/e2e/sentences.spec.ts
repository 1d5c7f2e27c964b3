import { join } from "node:path";
import { scenarium } from "./support/build.ts";
import { addClause, downloadInto, entry, fill, openPlayground, startBlank, textOf } from "./support/playground.ts";
import { atTheEnd, factsOf, held, meanings, moment, other, pay, scoredIn, sides, worth } from "./support/sentences.ts";
import { enter, expect, press, seeded, test, total } from "./support/site.ts";

// A scenario that the forms wrote must score as its sentences read.

test.use({ viewport: { width: 1280, height: 800 } });

async function start(page) {
  await openPlayground(page);
  await startBlank(page, "Trial");
  await press(page, "+ Objective");
  await fill(entry(page, "Objective"), { "How many": 3 });
}

async function write(page, sentences) {
  for (const [rank, words] of Object.keys(sentences).entries()) await addClause(page, { Points: worth(rank), "What for": words });
}

async function scored(page, folder, games) {
  await expect(page.locator(".problems")).toBeHidden();
  await downloadInto(page, folder);
  return scoredIn(folder, games);
}

test("each sentence at the end of the game, and again after things are moved, renamed and removed", async ({ page }, info) => {
  const sentences = { ...meanings, ...atTheEnd };
  const below = seeded(1);
  await start(page);
  await write(page, sentences);
  await page.getByText("Kinds of points").click();
  await press(page, "+ Kind of points");
  const games = Array.from({ length: 100 }, () => ({ ...moment(below), first_time: { a: below(4), b: below(4) } }));
  const check = async (folder) => {
    const sheet = await textOf(page, "scenario.yaml");
    await enter(page, { view: "scenario" });
    const asked = games.map((game) => Object.fromEntries(Object.entries(game).filter(([fact]) => sheet.includes(`  ${fact}:`))));
    const results = await scored(page, join(info.outputDir, folder), asked);
    const points = games.map((game) => sides.map((side) => pay(sentences, game, side)));
    expect(results.map((result) => sides.map((side) => result.sides[side].pv))).toEqual(points);
    expect(results.map(({ winner }) => winner)).toEqual(points.map(([a, b]) => (a === b ? null : a > b ? "a" : "b")));
  };
  await check("first");

  const pickFrom = async (found) => found.nth(below(await found.count()));
  await page.getByText("Kinds of points").click();
  await page.locator('[data-path="tracks.bonus"]').getByRole("button", { name: "Move up" }).click();
  for (let step = 0; step < 14; step++) {
    const kind = below(5);
    if (kind < 3) await (await pickFrom(page.locator('.desk [aria-label^="Move"]:enabled:visible'))).click();
    else if (kind === 3) await (await pickFrom(page.getByLabel("Name (English)"))).fill(`Name ${step}`);
    else {
      const clause = await pickFrom(page.getByRole("group", { name: /^Clause/ }));
      sentences[await clause.getByLabel("What for").locator(":checked").textContent()] = undefined;
      await clause.getByRole("button", { name: "Remove", exact: true }).click();
    }
  }
  await check("shuffled");
});

test("a way to win ends the game, comes before the points, and leaves them to decide otherwise", async ({ page }, info) => {
  await start(page);
  await addClause(page, { When: "each round" });
  await press(page, "+ A tie-break");
  await press(page, "+ A winning threshold");
  await press(page, "+ The leader’s death");
  await page.getByText("Choices", { exact: true }).click();
  await page.getByRole("button", { name: "Remove this choice" }).last().click();
  await expect(page.locator(".outcome li")).toHaveText([/first side to hold/, /leader is killed\.$/, /most VP/, /holds the most/, /draw/]);
  const below = seeded(4);
  const round = () => ({ objectives: moment(below).objectives, leader: { a: below(12) ? "alive" : "killed", b: "alive" } });
  const games = Array.from({ length: 200 }, () => Array.from({ length: 1 + below(5) }, round));
  const winsAtOnce = (now) => sides.find((side) => held(now, side) === 3) ?? (now.leader.a === "killed" ? "b" : undefined);
  const winnerOf = (rounds) => {
    const ahead = (of) => sides.find((side) => of(side) > of(other(side)));
    const points = (side) => rounds.reduce((sum, now) => sum + held(now, side), 0);
    return rounds.map(winsAtOnce).find(Boolean) ?? ahead(points) ?? ahead((side) => held(rounds.at(-1), side)) ?? null;
  };
  expect((await scored(page, info.outputDir, games.map(factsOf))).map(({ winner }) => winner)).toEqual(games.map(winnerOf));
});

test("a first scenario takes at most 15 steps, and two deeds have a box each", async ({ page }, info) => {
  await openPlayground(page);
  const desk = page.locator(".desk");
  const steps = [
    () => press(page, "New"),
    () => press(page, "Blank page"),
    () => page.getByLabel("Title (English)").fill("Trial"),
    () => press(page, "+ Objective"),
    () => fill(entry(page, "Objective"), { "How many": "trois" }),
    () => press(page, "+ Way to score"),
    () => fill(entry(page, "Clause 1"), { When: "each round" }),
    () => fill(entry(page, "Clause 1"), { "From round": 2 }),
    () => press(page, "+ The leader’s death"),
    () => enter(page, { view: "map" }),
    () => fill(desk, { Deployment: "Short edges" }),
    () => press(page, "+ Wood"),
    () => downloadInto(page, info.outputDir),
  ];
  for (const step of steps) await step();
  await expect(page.locator(".drawing-board")).toBeInViewport({ ratio: 1 });
  await expect(entry(page, "Selected object").getByLabel("From the left")).toBeInViewport();
  const game = { scenario: "club/trial", facts: { objectives: [0, 1].map(() => ["a", "a", "b"]) } };
  expect(JSON.parse(scenarium(["score", "--json", "--content", info.outputDir], JSON.stringify(game))).headline).toEqual({ a: 2, b: 1 });

  await enter(page, { view: "scenario" });
  for (const words of ["Burn the mill", "Steal the flag"])
    await addClause(page, { "What for": "for a deed (yes or no)", "On the page (English)": words });
  await page.locator(".preview .fact", { hasText: "Burn the mill" }).getByRole("checkbox").first().check();
  await expect(total(page, "a.pv")).toHaveText("1");
  await fill(entry(page, "Clause 1"), { When: "at the end of its own turn" });
  await expect(page.locator(".preview [data-turn=a]")).toBeVisible();
});

test("a deck of six cards is made, tried and printed without the files", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await start(page);
  await press(page, "+ Cards in hand");
  for (let i = 0; i < 4; i++) await press(page, "+ Card");
  await fill(entry(page, "Card 6"), { Points: "3 points", "Text (English)": "Cross the river." });
  await page.locator('.preview [data-secret$=" a"] select').selectOption({ label: "Card 6" });
  await page.locator(".preview [data-do=score_card]").click();
  await expect(total(page, "a.pv")).toHaveText("3");
  await page.locator("[data-do=print-deck]").click();
  await expect(page.locator("dialog .cut-outs > li")).toHaveCount(6);
});
