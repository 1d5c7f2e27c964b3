import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { fold, keyWords, oneSlip, singular, wordPattern } from "./fold.ts";

test("words fold as they do in the index", () => {
  const table = readFileSync(new URL("../../../cmd/internal/typeset/testdata/words.tsv", import.meta.url), "utf8");
  for (const line of table.trim().split("\n")) {
    const [typed, folded] = line.split("\t");
    expect(typed.match(wordPattern).map(fold).join(" "), typed).toBe(folded);
  }
});

test("both numbers of a word meet, and other words do not", () => {
  for (const pair of ["pond ponds", "army armies", "cheval chevaux", "torch torches", "mare mares", "joyau joyaux"]) {
    const [one, many] = pair.split(" ").map(singular);
    expect(many, pair).toBe(one);
  }
  expect(singular("pass")).not.toBe(singular("pas"));
});

test("one slip is forgiven, and two are not", () => {
  for (const typed of ["bridg", "briddge", "brodge", "birdge"]) expect(oneSlip(typed, "bridge"), typed).toBe(true);
  for (const typed of ["brid", "birdeg", "fridges"]) expect(oneSlip(typed, "bridge"), typed).toBe(false);
});

test("small words count only when there is nothing else", () => {
  expect(keyWords("celui où on brûle les maisons")).toEqual(["brule", "maisons"]);
  expect(keyWords("the one")).toEqual(["the", "one"]);
});
