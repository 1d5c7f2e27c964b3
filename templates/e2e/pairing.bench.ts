import { Swiss } from "tournament-pairings";
import { scenarium } from "./support/build.ts";
import { expect, pack, seeded, test, upload } from "./support/site.ts";

const scenario = `${pack}/prise-de-position`;
const roundsFor = (size) => Math.max(4, Math.ceil(Math.log2(size)));

function newEvent(seed, size, rounds) {
  const players = Array.from({ length: size }, (_, i) => ({ id: `p${i}`, name: `Player ${i}` }));
  return { version: 1, seed, tables: size >> 1, players, rounds: Array.from({ length: rounds }, () => ({ scenario })) };
}

function pairOurs(events) {
  const input = events.map((event) => JSON.stringify(event)).join("\n");
  return scenarium(["tournament", "pair", "-", "--json"], input).trim().split("\n").map(JSON.parse);
}

const gamesOf = (rounds, id) => rounds.flatMap(({ games = [] }) => games.filter(({ players }) => players.a === id || players.b === id));
const sideOf = (game, id) => (game.players.a === id ? "a" : "b");
const opponentOf = (game, id) => game.players[game.players.a === id ? "b" : "a"];
const byesOf = (rounds, id) => rounds.filter(({ bye }) => bye === id).length;
const pointsOf = (rounds, id) => gamesOf(rounds, id).reduce((sum, game) => sum + game.totals[sideOf(game, id)].pv, 2 * byesOf(rounds, id));

function pairTheirs(event, at) {
  const past = event.rounds.slice(0, at);
  const players = event.players
    .filter(({ from = 1, until = 99 }) => from <= at + 1 && at + 1 <= until)
    .map(({ id }) => ({
      id,
      score: pointsOf(past, id),
      avoid: gamesOf(past, id).map((game) => opponentOf(game, id)),
      receivedBye: byesOf(past, id) > 0,
    }));
  const round = { scenario, games: [] };
  for (const { match, player1, player2 } of Swiss(players, at + 1)) {
    if (player1 && player2) round.games.push({ table: match, players: { a: player1, b: player2 } });
    else round.bye = player1 ?? player2;
  }
  return { ...event, rounds: event.rounds.with(at, round) };
}

function count(totals, event, at) {
  const past = event.rounds.slice(0, at);
  const { games, bye } = event.rounds[at];
  if (bye && byesOf(past, bye)) totals.repeatedByes++;
  for (const { table, players } of games) {
    totals.games++;
    if (gamesOf(past, players.a).some((game) => opponentOf(game, players.a) === players.b)) totals.rematches++;
    totals.squaredGaps += (pointsOf(past, players.a) - pointsOf(past, players.b)) ** 2;
    totals.repeatedTables += [players.a, players.b].filter((id) => gamesOf(past, id).some((game) => game.table === table)).length;
  }
}

function play(round, random) {
  for (const game of round.games) game.totals = { a: { pv: random(4) }, b: { pv: random(4) } };
}

// Both tools pair each round from the same history, so that they are given the same problem.
test("1,000 events of 8 to 64 players, beside tournament-pairings", () => {
  test.setTimeout(900_000);
  const random = seeded(1);
  let events = Array.from({ length: 1000 }, (_, seed) => {
    const size = 8 + random(57);
    const event = newEvent(seed, size, roundsFor(size));
    if (seed % 3 === 0) event.players[0].from = 2;
    if (seed % 4 === 0) event.players[1].until = 2;
    return event;
  });
  const blank = { games: 0, rematches: 0, repeatedByes: 0, squaredGaps: 0, repeatedTables: 0 };
  const totals = { Scenarium: { ...blank }, "tournament-pairings": { ...blank } };
  for (let at = 0; events.length; at++) {
    for (const event of events) count(totals["tournament-pairings"], pairTheirs(event, at), at);
    events = pairOurs(events);
    for (const event of events) {
      count(totals.Scenarium, event, at);
      play(event.rounds[at], random);
    }
    events = events.filter(({ rounds }) => rounds.length > at + 1);
  }
  console.table(totals);
});

for (const size of [256, 512]) {
  test(`pairing round 6 of ${size} players at the desk`, async ({ page }) => {
    const random = seeded(2);
    let event = newEvent(1, size, 6);
    for (let at = 0; at < 5; at++) {
      [event] = pairOurs([event]);
      play(event.rounds[at], random);
    }
    await page.goto("en/event/");
    await upload(page.locator("[data-tournaments] input[type=file]"), "cup.json", JSON.stringify(event));
    await page.locator(".tournament nav").getByRole("link", { name: "Round 6" }).click();
    const time = await page.getByRole("button", { name: "Pair round 6" }).evaluate(async (button) => {
      const start = performance.now();
      button.click();
      while (!document.querySelector(".tables > li")) await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    });
    await expect(page.locator(".tables > li[data-status]")).toHaveCount(size / 2);
    console.log(`Pairing ${size} players, from the tap to the tables laid out: ${time.toFixed(0)} ms`);
  });
}
