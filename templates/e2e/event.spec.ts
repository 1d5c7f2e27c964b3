import { audit } from "./support/audit.ts";
import { act, control, enter, expect, open, pack, readQR, test } from "./support/site.ts";

const day = `en/event/?scenarios=${pack}/fragments-de-lune,${pack}/brulez-les-tous&army_pa=400&tables=8`;

test("the kit packs, explains and scores the day that the address holds", async ({ page }) => {
  await page.goto(day);
  const fragments = page.locator(".packing tr", { hasText: /fragment|^Tokens/i });
  await expect(fragments).toHaveText([/1296$/, /1296$/]);
  await expect(page.locator(".printout .booklet-title")).toHaveCount(4);
  await expect(page.locator(".printout .callout.ruling").first()).toBeVisible();
  const sheets = page.locator(".printout > div > .blank-sheet");
  await expect(sheets).toHaveCount(16);
  await expect(sheets.last()).toContainText(/Round 2 · Table 8.*Signature.*Torchbearer/s);

  await enter(page, { army_pa: 250, tables: 2 });
  await expect(fragments).toHaveText([/918$/, /918$/]);
  await expect(page.locator(".printout [data-quantity=fragments_placed]").first()).toHaveText("9");
  await expect(page).toHaveURL(/army_pa=250&tables=2$/);
  await audit(page);
  await sheets
    .first()
    .locator(".qr")
    .evaluate((code) => code.style.setProperty("width", "240px"));
  await open(page, readQR(await sheets.first().locator(".qr").screenshot()));
  await expect(control(page, "army_pa")).toHaveValue("250");
});

test("a round's sheet has its mission's lines with their points, and its army size", async ({ page }) => {
  await page.goto("en/event/?scenarios=relay-nine/open-frequency,relay-nine/crossed-lines&missions=goal.loudest&tables=1");
  const [first, second] = [0, 1].map((i) => page.locator(".printout > div > .blank-sheet").nth(i));
  await expect(first.locator("[data-card]:visible")).toHaveText([/more relays than the enemy\s*3\sGround/, /3\sGround/]);
  await expect(second).toContainText(/75\scredits/);
  await page.goto(`en/event/?scenarios=${pack}/prise-de-position&army_pa=300&tables=1`);
  await expect(first).toContainText(/300\sAP/);
});

test("drawn rounds differ, and go into the address", async ({ page }) => {
  await page.goto("fr/event/");
  await act(page, "draw");
  await act(page, "add");
  await expect(page.locator(".printout > div > .blank-sheet")).toHaveCount(40);
  expect(new Set(new URL(page.url()).searchParams.get("scenarios").split(",")).size).toBe(5);
});

test("a wrong choice is named, and nothing is printed", async ({ page }) => {
  for (const [query, reason] of [
    ["scenarios=les-bombes,<b>lost", "this scenario: <b>lost"],
    ["scenarios=les-bombes&tables=0", "Tables: this must be a whole number"],
    ["scenarios=les-bombes&army_pa=4,5", "Army size"],
  ]) {
    await page.goto(`en/event/?${query}`);
    await expect(page.locator("[data-kit] .notices")).toContainText(reason);
    await expect(page.locator("[data-do=print]")).toBeDisabled();
  }
});
