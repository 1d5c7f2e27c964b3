import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const axe = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** For a test that audits many pages: the browser then compiles axe-core once. */
export const prepareAudits = (page) => page.addInitScript(axe);

/**
 * Checks the page as it stands: axe-core, sideways scrolling, and the size of what takes a tap. Colours are checked in
 * both themes; they are all that differs between the two. They and the spacing of links are slow to check, and follow from
 * the elements' classes. So a test of many pages can pass a set of the looks that it has met, which are then spared.
 */
export async function audit(page, met = new Set()) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe);
  const { faults, looks } = await page.evaluate(
    async (met) => {
      const root = document.documentElement;
      const nameOf = ({ localName, classList }) => [localName, ...classList].join(".");
      const lookOf = (element) => `${nameOf(element.parentElement.closest("[class], body"))} ${nameOf(element)}`;
      const worded = [...document.body.querySelectorAll(":not(svg *, script)")].filter(({ firstChild }) => firstChild?.nodeValue?.trim());
      const unmet = worded.filter((element) => !met.includes(lookOf(element)));
      const [faults, looks] = [[], unmet.map(lookOf)];
      const check = async (theme, parts, options) => {
        root.dataset.theme = theme;
        const { violations } = await window.axe.run(parts, { resultTypes: ["violations"], selectors: false, preload: false, ...options });
        faults.push(...violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html.slice(0, 200)}`));
      };
      // A control that is half under a sticky bar is not too small.
      const top = scrollY;
      scrollTo({ top: 0, behavior: "instant" });
      const colours = ["color-contrast", "link-in-text-block"];
      const slow = ["target-size", ...colours];
      const isFirst = met.length === 0;
      const parts = isFirst ? [root] : unmet.map((element) => element.closest("a") ?? element);
      await check("light", document, { rules: Object.fromEntries(slow.map((id) => [id, { enabled: isFirst }])) });
      if (!isFirst && parts.length) await check("light", parts, { runOnly: slow });
      if (parts.length) await check("dark", parts, { runOnly: colours });
      root.dataset.theme = "";
      if (root.scrollWidth > root.clientWidth) faults.push(`${root.scrollWidth} px wide`);
      for (const control of document.querySelectorAll("button, .button, input, select, textarea, summary")) {
        const { width, height } = (control.type === "checkbox" ? control.closest("label") : control).getBoundingClientRect();
        if (control.checkVisibility() && Math.min(width, height) < 43.9)
          faults.push(`${width} × ${height}: ${control.outerHTML.slice(0, 120)}`);
      }
      scrollTo({ top, behavior: "instant" });
      return { faults, looks };
    },
    [...met],
  );
  for (const look of looks) met.add(look);
  expect.soft(faults, page.url()).toEqual([]);
}
