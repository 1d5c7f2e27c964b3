import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scenarium } from "./support/build.ts";
import { control, expect, open, pack, test, total, unfold, upload } from "./support/site.ts";

// What users stored with version 1 must open whole for ever. Add samples for a new version; never edit these.

const pathOf = (name) => fileURLToPath(new URL(`frozen/${name}`, import.meta.url));
const frozen = (name) => readFileSync(pathOf(name));

async function expectTheGame(page) {
  await expect(total(page, "a.pv")).toHaveText("2");
  await expect(total(page, "a.bonus")).toHaveText("40");
  await expect(control(page, "names.b")).toHaveValue("Gobelins");
  await expect(control(page, "ponds.0.fighters.0.pa")).toHaveValue("25");
  await unfold(page);
  await expect(page.locator('[name="aids.search.dice.1"][value="2"]')).toBeChecked();
}

async function expectTheCampaign(page) {
  await expect(page.locator("campaign-desk h2")).toHaveText("Day 2: Orders");
  await expect(page.locator(".chip")).toHaveText(["B 520", "C 200", "C 300", "A 120"]);
  await expect(page.locator(".chip.hiding")).toHaveText("A 120");
}

test("a version 1 link opens", async ({ page }) => {
  await open(page, String(frozen("link-v1.txt")).trim());
  await expectTheGame(page);
});

for (const [name, armies] of [
  ["game-v1.json", 0],
  ["backup-v1.json", 1],
]) {
  test(`${name} is imported`, async ({ page }) => {
    await page.goto("en/games/");
    await upload(page.locator("[type=file]"), name, frozen(name));
    await expect(page.locator("[data-games] a")).toHaveCount(1);
    await expect(page.locator("[data-armies] pre")).toHaveCount(armies);
    await page.locator("[data-games] a").click();
    await expectTheGame(page);
  });
}

test("the command scores a version 1 game", () => {
  expect(JSON.parse(scenarium(["score", "--json", pathOf("game-v1.json")])).sides).toEqual({
    a: { pv: 2, bonus: 40 },
    b: { pv: 0, bonus: 0 },
  });
});

test("a version 1 campaign file and draft archive open", async ({ page }) => {
  await page.goto("en/la-porte-de-l-enfer/campagne/");
  await expect(page.locator("[data-offline-state]")).not.toBeEmpty();
  await upload(page.locator("[type=file]"), "campaign.json", frozen("campaign-v1.json"));
  await expectTheCampaign(page);
  await page.goto("en/playground/");
  await expect(page.locator(".preview h1")).toBeVisible();
  await upload(control(page, "archive"), "draft.zip", frozen("draft-v1.zip"));
  await expect(page.locator(".preview h1")).toHaveText("The Ford");
});

test("version 1 storage gives back its game, undo, army, campaign and draft", async ({ page }) => {
  await page.goto("en/");
  await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(frozen("storage-v1.json")));
  await open(page, `en/${pack}/partie-de-peche/`);
  await expectTheGame(page);
  await page.locator("[data-do=undo]").click();
  await expect(total(page, "a.bonus")).toHaveText("20");
  await page.locator('[data-army="b"] [data-kept]').selectOption({ index: 1 });
  await expect(page.locator('[data-army="b"] [data-summary]')).toHaveText(/4 figures, 155\sAP. Commander: Capitaine/);
  await page.goto("en/la-porte-de-l-enfer/campagne/");
  await expectTheCampaign(page);
  await page.goto("en/playground/");
  await expect(page.locator(".preview h1")).toHaveText("The Ford");
});

test("a version 1 backup of every kind gives back its rounds, override, campaign, tournament and draft", async ({ page }) => {
  await page.goto("en/games/");
  await upload(page.locator("[type=file]"), "backup.json", frozen("backup-v1-every-kind.json"));
  await page.getByRole("link", { name: "Three Masts" }).click();
  await expect(total(page, "a.vp")).toHaveText("7");
  await expect(page.locator('[name="relays.1.2"][value=b]')).toBeChecked();
  await page.goBack();
  await page.getByRole("link", { name: "Spring Cup" }).click();
  await expect(page.locator(".tournament nav")).toContainText("Round 2");
  await page.goto("en/la-porte-de-l-enfer/campagne/");
  await expectTheCampaign(page);
  await page.goto("en/playground/");
  await expect(page.locator(".preview h1")).toHaveText("The Old Quarry");
});
