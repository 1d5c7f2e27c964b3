import { readdirSync } from "node:fs";
import { join } from "node:path";
import { getDocumentProxy } from "unpdf";
import { repository } from "./support/build.ts";
import { expect, test } from "./support/site.ts";

const [top, bottom] = [799, 42]; // points from the foot of an A4 page, inside its margins
const leastFill = 0.3;

/** Gives each page's number as it is printed, and how far down its last line is. */
async function pagesOf(pdf) {
  const document = await getDocumentProxy(new Uint8Array(pdf));
  const pageAt = async (_, i) => {
    const words = (await (await document.getPage(i + 1)).getTextContent()).items.filter(({ str }) => str.trim());
    const heights = words.map(({ transform }) => transform[5]);
    const lowest = Math.min(...heights.filter((height) => height >= bottom));
    return { number: words.find((_, at) => heights[at] < bottom)?.str, fill: (top - lowest) / (top - bottom) };
  };
  return Promise.all(Array.from({ length: document.numPages }, pageAt));
}

for (const lang of ["fr", "en"]) {
  test(`every booklet has numbered pages, and none but its last is nearly blank (${lang})`, async ({ page }) => {
    test.slow();
    for (const pack of readdirSync(join(repository, "content")).filter((name) => !name.includes("."))) {
      await page.goto(`${lang}/booklet/?pack=${pack}`);
      await expect(page.locator("[data-do=print]")).toBeEnabled();
      const pages = await pagesOf(await page.pdf({ preferCSSPageSize: true }));
      expect
        .soft(
          pages.map(({ number }) => Number(number)),
          pack,
        )
        .toEqual(pages.map((_, i) => i + 1));
      const thin = pages.slice(0, -1).filter(({ fill }) => fill < leastFill);
      expect
        .soft(
          thin.map(({ number, fill }) => `page ${number}: ${Math.round(fill * 100)}%`),
          pack,
        )
        .toEqual([]);
    }
  });
}
