import { scenarium } from "./build.ts";

// A second reckoning of the editor's sentences, from their words.

export const sides = ["a", "b"];
export const other = (side) => (side === "a" ? "b" : "a");
export const held = (now, side) => now.objectives.filter((holder) => holder === side).length;
const isDead = (fate) => fate === "killed" || fate === "returned";

/** How many times each sentence pays a side, by its words alone. */
export const meanings = {
  "for each objective held": (now, me) => held(now, me),
  "for holding the most objectives": (now, me) => held(now, me) > held(now, other(me)),
  "for holding enough objectives": (now, me) => held(now, me) >= 2,
  "for each thing counted": (now, me) => now.tally[me],
  "for counting the most": (now, me) => now.tally_2[me] > now.tally_2[other(me)],
  "for counting enough": (now, me) => now.tally_3[me] >= 2,
  "for a deed (yes or no)": (now, me) => now.deed[me],
  "for the enemy leader’s fate": (now, me) => isDead(now.leader[other(me)]),
  "for your own leader’s fate": (now, me) => ["alive", "returned"].includes(now.leader[me]),
};
export const atTheEnd = { "for being the first": ({ first_time: at }, me) => at[me] > 0 && (!at[other(me)] || at[me] < at[other(me)]) };
export const inPlay = {
  "for each objective taken from the enemy": (now, me, before) =>
    now.objectives.filter((holder, i) => holder === me && before?.objectives[i] === other(me)).length,
};

export function moment(below) {
  const each = (make) => ({ a: make(), b: make() });
  const count = () => each(() => below(4));
  const leader = each(() => ["alive", "routed", "fled", "killed", "returned"][below(5)]);
  const objectives = [0, 1, 2].map(() => ["a", "b", null][below(3)]);
  return { objectives, tally: count(), tally_2: count(), tally_3: count(), deed: each(() => below(2) > 0), leader };
}

/** Clauses differ in worth, so that two that were swapped would show. */
export const worth = (rank) => rank * rank + 1;

export const pay = (sentences, now, side, before) =>
  Object.values(sentences).reduce((sum, times, rank) => sum + (times ? worth(rank) * times(now, side, before) : 0), 0);

/** Turns a list of moments, or of lists of them, into the facts of a record. */
export function factsOf(moments) {
  const pick = (own, key) => (Array.isArray(own) ? own.map((inner) => pick(inner, key)) : own[key]);
  return Object.fromEntries(Object.keys(moments.flat()[0]).map((key) => [key, pick(moments, key)]));
}

export function scoredIn(folder, games) {
  const records = games.map((facts) => JSON.stringify({ scenario: "club/trial", facts })).join("\n");
  return scenarium(["score", "--json", "--content", folder], records).trim().split("\n").map(JSON.parse);
}
