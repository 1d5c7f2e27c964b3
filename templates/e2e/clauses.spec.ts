import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { clauseAt, ways, writeClause } from "../scripts/playground/clauses.ts";
import { follow } from "../scripts/playground/follow.ts";
import { addFact, setCount } from "../scripts/playground/objectives.ts";
import { Sheet } from "../scripts/playground/sheet.ts";
import { addClause } from "../scripts/playground/writing.ts";
import { factsOf, inPlay, meanings, moment, pay, scoredIn, sides, worth } from "./support/sentences.ts";
import { seeded } from "./support/site.ts";

// What the editor's forms write must score as it reads, at each pace. These need the command, but no browser.

const sentences = { ...meanings, ...inPlay };

/** Writes every sentence as the forms do, one change at a time, and gives each game's points. */
function pointsOf(folder, pace, games) {
  let data = { rounds: 6, control: "none", tracks: { pv: { label: "VP" } } };
  const change = (make) => {
    const sheet = new Sheet(data, null);
    const made = make(sheet);
    follow(new Sheet(data, null), sheet);
    data = sheet.get("");
    return made;
  };
  change((sheet) => setCount(sheet, addFact(sheet, "control"), 3));
  for (const [rank, words] of Object.keys(sentences).entries()) {
    const way = ways.find((own) => own.words.en === words);
    const path = change((sheet) => addClause(sheet, "score", way));
    change((sheet) => sheet.set(`${path}.points`, worth(rank)));
    change((sheet) => writeClause(sheet, path, { ...clauseAt(sheet, path), ...pace }));
  }
  const page = join(folder, "club/trial");
  mkdirSync(page, { recursive: true });
  writeFileSync(join(page, "index.md"), "# Trial");
  writeFileSync(join(page, "scenario.yaml"), JSON.stringify({ ...data, map: undefined }, null, 1));
  return scoredIn(folder, games.map(factsOf)).map((result) => sides.map((side) => result.sides[side].pv));
}

test("each sentence in each round from round 2", () => {
  const below = seeded(2);
  const games = Array.from({ length: 100 }, () => Array.from({ length: 1 + below(5) }, () => moment(below)));
  const sum = (rounds, side) => rounds.reduce((all, now, i) => all + (i ? pay(sentences, now, side, rounds[i - 1]) : 0), 0);
  expect(pointsOf(test.info().outputDir, { from: 2 }, games)).toEqual(games.map((rounds) => sides.map((side) => sum(rounds, side))));
});

test("each sentence at the end of a side's own turn", () => {
  const below = seeded(3);
  const games = Array.from({ length: 100 }, () => Array.from({ length: 1 + below(4) }, () => [moment(below), moment(below)]));
  const sum = (turns, side) =>
    turns.reduce((all, now, i) => all + (sides[i % 2] === side ? pay(sentences, now, side, turns[i - 1]) : 0), 0);
  expect(pointsOf(test.info().outputDir, { from: 1, byTurn: true }, games)).toEqual(
    games.map((rounds) => sides.map((side) => sum(rounds.flat(), side))),
  );
});
