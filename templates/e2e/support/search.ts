/** Types each query in turn, and gives the address and title of each of its hits. The loop is in the page, as there are many. */
export function hitsFor(page, queries) {
  return page.evaluate(async (queries) => {
    const [field, panel] = ["[type=search]", ".hits"].map((part) => document.querySelector(part));
    const found = [];
    for (const query of queries) {
      panel.hidden = true;
      field.value = query;
      field.dispatchEvent(new Event("input"));
      await new Promise((resolve) => new MutationObserver(resolve).observe(panel, { attributeFilter: ["hidden"] }));
      found.push([...panel.querySelectorAll("a")].map((link) => ({ path: link.pathname, title: link.querySelector("b").textContent })));
    }
    return found;
  }, queries);
}
