import { expect, test } from "@playwright/test";
import { readSteps, takeStep, withStep } from "./steps.ts";

const typing = (value) => ({ about: "kills.a", changes: [["facts.kills.a", value]] });

test("a step that is taken back gives the record as it was", () => {
  const before = { facts: { zones: ["a"] } };
  const changes = [
    ["facts.zones.0", null],
    ["facts.zones.2", "b"],
  ];
  const { record, back } = takeStep(before, { about: "zones", changes });
  expect(record).toEqual({ facts: { zones: [null, null, "b"] } });
  expect(takeStep(record, back).record).toEqual(before);
});

test("the digits of one number are undone together", () => {
  const one = takeStep({}, typing("1"));
  const twelve = takeStep(one.record, typing("12"));
  const steps = withStep([one.back], twelve.back, true);
  expect(steps).toHaveLength(1);
  expect(takeStep(twelve.record, steps[0]).record).toEqual({});
  expect(withStep([one.back], twelve.back, false)).toHaveLength(2);
});

test("a damaged history is dropped whole", () => {
  expect(readSteps([typing(1)])).toHaveLength(1);
  expect(readSteps([typing(1), { about: "x", changes: [[1]] }])).toEqual([]);
});
