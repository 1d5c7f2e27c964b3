import { expect, test } from "@playwright/test";
import { csvOf } from "./csv.ts";

test("a name never becomes a formula, and a number stays one", () => {
  const row = ["=1+1", " @x", 'The "Ox"', -1.5];
  expect(csvOf([row], false)).toBe(`\ufeff"'=1+1","' @x","The ""Ox""",-1.5\r\n`);
  expect(csvOf([["a", 1.5]], true)).toBe('\ufeff"a";1,5\r\n');
});
