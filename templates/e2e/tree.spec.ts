import { audit } from "./support/audit.ts";
import { hitsFor } from "./support/search.ts";
import { expect, open, position, test } from "./support/site.ts";

const here = (page) => page.locator("nav[data-tree] [aria-current=page]");

test("on a phone the tree is a drawer, which the keyboard opens and Back closes", async ({ page }) => {
  await open(page, position.replace("en/", "fr/"));
  expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(60);
  await expect(here(page)).toBeHidden();
  await page.getByLabel("Menu").press("Enter");
  await expect(here(page)).toBeInViewport();
  await audit(page);
  await page.goBack();
  await expect(here(page)).toBeHidden();
  await expect(page).toHaveURL(/prise-de-position/);
  await page.getByLabel("Menu").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/catalogue/);
});

test("changing language keeps the place in a list", async ({ page }) => {
  for (const address of ["en/catalogue/", "en/confrontation-2007/"]) {
    await page.goto(address);
    const card = page.locator(".card").nth(20);
    await card.evaluate((element) => element.scrollIntoView());
    await page.locator("a.language").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(card).toBeInViewport();
  }
});

for (const [language, before] of Object.entries({ en: "I think it was the one called", fr: "je cherche le scénario" }))
  test(`a title wins after “${before}”, and Back keeps the query`, async ({ page }) => {
    await page.goto(`${language}/catalogue/`);
    const titles = await page.locator(".card a").allTextContents();
    expect(titles.length).toBeGreaterThan(50);
    const hits = await hitsFor(
      page,
      titles.map((title) => `${before} ${title}`),
    );
    for (const [i, title] of titles.entries()) expect(hits[i].slice(0, 3).map((hit) => hit.title)).toContain(title);
    await page.locator("[data-results] a").first().click();
    await page.goBack();
    await expect(page.locator("[type=search]")).toHaveValue(`${before} ${titles.at(-1)}`);
  });

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the drawer and the neighbours lead through the site", async ({ page }) => {
    await page.goto("en/relay-nine/rules/");
    await page.locator("a[rel=next]").click();
    await page.getByLabel("Menu").click();
    await expect(here(page)).toHaveText("Three Masts");
    await expect(here(page)).toBeVisible();
  });
});
