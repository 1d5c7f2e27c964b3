import { expect, test } from "@playwright/test";
import { lookalikes, readRoster } from "./roster.ts";

const zoe = { name: "Zoé", club: "Lyon, Est", army: "Lions" };

test("a roster reads the same however it was copied or saved", () => {
  for (const pasted of [
    "Zoé\tLyon, Est\tLions",
    '\ufeffZoe\u0301,"Lyon, Est",Lions\r\n\r\n',
    " Zoé ; Lyon,  Est ; Lions\r",
    "ARMÉE;Nom;Club\nLions;Zoé;Lyon, Est",
  ])
    expect(readRoster(pasted), pasted).toEqual([zoe]);
});

test("names that differ only by accents, case or a hyphen are queried", () => {
  const newcomers = readRoster("ZOE\nJean-Luc\njean luc\nZoey");
  expect(lookalikes(["Zoé"], newcomers)).toEqual(["Zoé", undefined, "Jean-Luc", undefined]);
});
