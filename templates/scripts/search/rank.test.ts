import { expect, test } from "@playwright/test";
import { rank } from "./rank.ts";

const manifest = { pages: Array(20).fill(""), titleLengths: "13".padEnd(20, "2") };
const word = (...postings) => [{ quality: 1, postings }];
const order = (...typed) => rank(typed, manifest).map(({ page }) => page);

test("a rare word outweighs a common one that is said often", () => {
  const common = word(...Array.from({ length: 15 }, (_, page) => [page, 7]));
  expect(order(common, word([19, 1]))[0]).toBe(19);
});

test("a title that is the word comes before one that has it, and that before a text", () => {
  expect(order(word([0, 32], [1, 32 + 7], [2, 8 + 7]))).toEqual([0, 1, 2]);
});
