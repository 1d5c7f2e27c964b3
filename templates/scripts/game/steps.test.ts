import assert from "node:assert/strict";
import { test } from "node:test";
import { afterAction, afterTravel } from "./steps.ts";

const step = (about, value) => ({ about, changes: [[about, value]] });

test("keystrokes in one field undo to what it held before the first", () => {
  const first = afterAction({ undo: [], redo: [] }, step("names.a", null));
  assert.deepEqual(afterAction(first, step("names.a", "N"), true).undo, [step("names.a", null)]);
  assert.equal(afterAction(first, step("names.b", null), true).undo.length, 2);
});

test("an action ends what could be redone", () => {
  const undone = afterTravel({ undo: [step("round", 1)], redo: [] }, "undo", step("round", 2));
  assert.deepEqual(undone, { undo: [], redo: [step("round", 2)] });
  assert.deepEqual(afterAction(undone, step("names.a", null)).redo, []);
});
