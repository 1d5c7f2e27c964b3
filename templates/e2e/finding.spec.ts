import { readFileSync } from "node:fs";
import { base } from "./support/build.ts";
import { hitsFor } from "./support/search.ts";
import { act, enter, expect, open, pack, position, scenarios, test } from "./support/site.ts";

const queries = readFileSync(new URL("queries.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(2)
  .map((line) => line.split("\t"));

for (const language of ["fr", "en"]) {
  test(`each ${language} query finds its page first`, async ({ page }) => {
    await page.goto(`${language}/`);
    const rows = queries.filter(([lang]) => lang === language);
    expect(rows.length).toBeGreaterThan(20);
    const hits = await hitsFor(
      page,
      rows.map(([, , query]) => query),
    );
    for (const [i, [, , query, pages]] of rows.entries()) {
      expect
        .soft(
          pages.split(" ").map((path) => `${base}${language}/${path}/`),
          query,
        )
        .toContain(hits[i][0]?.path);
    }
  });
}

test("a first search downloads at most 60 kB", async ({ browser, server }) => {
  for (const query of ["telporteurs", "amulette zone bombe diamant figurine mare portail sentinelle victoire"]) {
    const page = await browser.newPage();
    await page.goto(`${server.origin}${base}fr/`);
    expect(server.sent.filter(({ path }) => path.includes("search"))).toEqual([]);
    expect((await hitsFor(page, [query]))[0].length).toBeGreaterThan(0);
    const size = server.sent.splice(0).reduce((sum, { path, size }) => sum + (path.includes("search") ? size() : 0), 0);
    console.log(`First search for "${query}": ${size} bytes`);
    expect(size).toBeLessThanOrEqual(60_000);
    await page.close();
  }
});

test("search works by keyboard, and a hit names its pack, marks the word and leads to the section", async ({ page }) => {
  await page.goto("fr/");
  await page.keyboard.press("/");
  await page.keyboard.type("guerilleros");
  const hit = page.locator("[data-results] a").first();
  await expect(hit.locator("mark").first()).toHaveText(/guérilleros/i);
  await expect(hit).toContainText("La Porte de l’enfer");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/factions\/#guerilleros$/);
});

test("the catalogue filters by its address, and draws from what is left", async ({ page }) => {
  await page.goto("en/catalogue/");
  const cards = page.locator(".card:visible");
  await expect(cards).toHaveCount(scenarios.length + 10); // Relay Nine has examples, but no cases
  await enter(page, { mechanic: "secrets" });
  await page.getByLabel("Tokens", { exact: true }).uncheck();
  const left = await cards.locator("a").evaluateAll((links) => links.map(({ href }) => href));
  expect(left.length).toBeLessThan(10);
  await expect(page).toHaveURL(/\?mechanic=secrets&without=token$/);
  await page.reload();
  await expect(cards).toHaveCount(left.length);
  await act(page, "draw");
  await page.waitForURL((url) => left.includes(url.href));
});

test("a term opens its rule in place, and the rule lists its scenarios", async ({ page }) => {
  await open(page, `fr/${pack}/prise-de-position/`);
  await page.locator("a.term", { hasText: "Commandeur" }).first().press("Enter");
  await expect(page.locator("dialog .prose")).toContainText("Personnage");
  await page.locator("dialog [data-rule]").click();
  await expect(page.locator(":target + .users")).toContainText("Prise de position");
});

test("the language switch keeps the section", async ({ page }) => {
  await open(page, `fr/${pack}/prise-de-position/#deploiement`);
  await page.locator("a.language").click();
  await expect(page).toHaveURL(`${position}#deployment`);
});

for (const [locale, lang] of [
  ["fr-BE", "fr"],
  ["de-DE", "en"],
]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`is led from the root to ${lang}`, async ({ page }) => {
      await page.goto("./", { waitUntil: "commit" });
      await expect(page).toHaveURL(`${lang}/`);
    });
  });
}
