import { expect, test } from "@playwright/test";
import { afterAction, afterTravel } from "./steps.ts";

const step = (about, value) => ({ about, changes: [[about, value]] });

test("keystrokes in one field undo to what it held before the first", () => {
  const first = afterAction({ undo: [], redo: [] }, step("names.a", null));
  expect(afterAction(first, step("names.a", "N"), true).undo).toEqual([step("names.a", null)]);
  expect(afterAction(first, step("names.b", null), true).undo).toHaveLength(2);
});

test("an action ends what could be redone", () => {
  const undone = afterTravel({ undo: [step("round", 1)], redo: [] }, "undo", step("round", 2));
  expect(undone).toEqual({ undo: [], redo: [step("round", 2)] });
  expect(afterAction(undone, step("names.a", null)).redo).toEqual([]);
});
