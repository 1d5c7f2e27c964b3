import { expect, test } from "@playwright/test";
import { same, valueAt, withValue } from "./record.ts";

test("a path makes the lists and objects that it needs, and clearing it removes them", () => {
  const game = withValue(null, "zones.1.fighters.0.pa", 25);
  expect(game).toEqual({ zones: [null, { fighters: [{ pa: 25 }] }] });
  expect(valueAt(game, "zones.1.fighters.0.pa")).toBe(25);
  expect(withValue(game, "zones.1.fighters.0.pa", null)).toBeNull();
});

test("zero and false are entries, and what objects inherit is not", () => {
  expect(withValue(withValue(null, "kills.0", 0), "dusk", false)).toEqual({ kills: [0], dusk: false });
  expect(valueAt({}, "constructor")).toBeNull();
});

test("the order of keys does not make a different game", () => {
  expect(same({ a: 1, b: [{ c: 2, d: 3 }] }, { b: [{ d: 3, c: 2 }], a: 1 })).toBe(true);
  expect(same([1, 2], [2, 1])).toBe(false);
  expect(same({ a: 1, b: undefined }, { a: 1 })).toBe(true);
  for (const other of [{ a: 1, b: null }, {}, [1], null]) expect(same({ a: 1 }, other) || same(other, { a: 1 })).toBe(false);
});
