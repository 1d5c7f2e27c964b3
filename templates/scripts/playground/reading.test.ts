import { expect, test } from "@playwright/test";
import { readDice, readFigure, readRoll, readWhole } from "./reading.ts";

test("a figure is read when it is clear", () => {
  expect(["2", "deux", "Two", "2 points", "2pts", "+2", "0,5", " ", "beaucoup", "1d6"].map(readFigure)).toEqual([
    ...[2, 2, 2, 2, 2, 2, 0.5, null],
    ...[undefined, undefined],
  ]);
  expect(readWhole("0,5")).toBeUndefined();
});

test("dice and their rows are read as players write them", () => {
  expect(["2d6", "D10", "six"].map(readDice)).toEqual([{ dice: 2, faces: 6 }, { dice: 1, faces: 10 }, undefined]);
  expect(["4+", "1 à 3", "2 or less", "6+", "5-2"].map((typed) => readRoll(typed, 1, 6))).toEqual(["4-6", "1-3", "1-2", 6, undefined]);
});
