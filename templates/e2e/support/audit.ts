import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const axe = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** For a test that audits many pages: the browser then compiles axe-core once. */
export const prepareAudits = (page) => page.addInitScript(axe);

/**
 * Checks the page as it stands: axe-core, sideways scrolling, and the size of what takes a tap. Colours are checked in
 * both themes; they are all that differs between the two.
 */
export async function audit(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe);
  const found = await page.evaluate(async () => {
    const root = document.documentElement;
    const faults = [];
    // A control that is half under a sticky bar is not too small.
    const top = scrollY;
    scrollTo({ top: 0, behavior: "instant" });
    for (const [i, theme] of ["light", "dark"].entries()) {
      root.dataset.theme = theme;
      const options = i ? { runOnly: ["color-contrast", "link-in-text-block"] } : { rules: { "target-size": { enabled: true } } };
      const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false, preload: false, ...options });
      faults.push(...violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html.slice(0, 200)}`));
    }
    root.dataset.theme = "";
    if (root.scrollWidth > root.clientWidth) faults.push(`${root.scrollWidth} px wide`);
    for (const control of document.querySelectorAll("button, .button, input, select, textarea, summary")) {
      const { width, height } = (control.type === "checkbox" ? control.closest("label") : control).getBoundingClientRect();
      if (control.checkVisibility() && Math.min(width, height) < 43.9)
        faults.push(`${width} × ${height}: ${control.outerHTML.slice(0, 120)}`);
    }
    scrollTo({ top, behavior: "instant" });
    return faults;
  });
  expect.soft(found, page.url()).toEqual([]);
}
