import { act, allPages, expect, scenarios, seeded, stored, test, unfold } from "./support/site.ts";

// Every screen asks the rules, so a game has one verdict wherever it shows.

const relayNine = () => allPages().flatMap((address) => /^en\/(relay-nine\/(?!rules|deck-)[^/]+)\/$/.exec(address)?.[1] ?? []);
const shares = 3;

/**
 * Uses some of the form's own controls, among them secrets, teams, cards and the referee's overrides. A tap draws only
 * what it changes, so after each one the form is also drawn whole, and must stay as it was.
 */
function play(page, numbers) {
  return page.evaluate(async (numbers) => {
    const kinds = [
      ".fact [type=radio]",
      "[data-do=undo], [data-do=redo], [data-do=same-holders]", // these change controls that were not touched
      ".fact [type=checkbox], [data-do=more]",
      ".fact [type=radio]",
      ".fact select, .secret select",
      "[data-do=next-round], [data-do=deal], [data-do=draw-mission], [data-do=score_card]",
      "[data-do=peek], [data-do=reveal], [name=teams]",
      '[name^="overrides."][data-number]',
    ];
    const calculator = document.querySelector("score-sheet");
    const form = calculator.querySelector("form");
    const shown = () => form.innerHTML + [...form.elements].map(({ value, checked }) => [value, checked]);
    for (const [i, n] of numbers.entries()) {
      const found = document.querySelectorAll(`score-sheet :is(${kinds[i % kinds.length]}):enabled`);
      const control = found[n % found.length];
      if (control?.matches("select, [data-number]")) {
        control.value = control.options?.[n % control.options.length].value ?? n % 3;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      } else control?.click();
      await new Promise((resolve) => setTimeout(resolve));
      const partly = shown();
      calculator.setting = {};
      dispatchEvent(new StorageEvent("storage"));
      await Promise.resolve();
      if (!calculator.setting.mark || shown() !== partly) throw new Error(`The form is stale after ${control?.outerHTML}`);
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }, numbers);
}

for (let share = 0; share < shares; share++) {
  test(`the bar, the card, My games, a link's receiver and the desk agree (${share + 1} of ${shares})`, async ({ page, browser }) => {
    test.slow();
    const receiver = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    const below = seeded(share);
    const own = [...scenarios, ...relayNine()].filter((_, i) => i % shares === share);
    const bar = (tab) => tab.locator(".board:not([data-state=loading]) .verdict");
    const [verdicts, rounds, outcomes] = [new Map(), [], []];
    for (const scenario of own) {
      await page.goto(`en/${scenario}/`);
      await bar(page).waitFor();
      await unfold(page);
      await play(
        page,
        Array.from({ length: 11 + below(8) }, () => below(1000)),
      );
      const verdict = await bar(page).textContent();
      const { id, game, shown } = (await stored(page, "game")).map(JSON.parse).find((saved) => saved.game.scenario === scenario);
      verdicts.set(id, verdict);
      await act(page, "share");
      await receiver.goto(await page.locator("dialog input").inputValue());
      await expect(bar(receiver), scenario).toHaveText(verdict);
      await page.keyboard.press("Escape");
      if (!["final", "early"].includes(shown.verdict.state)) continue;
      await act(page, "card");
      await expect(page.locator("dialog .verdict"), scenario).toHaveText(verdict);
      const { sides, winner, outcome } = await page.locator("score-sheet").evaluate(({ open }) => open.rules.explain(open.game).result);
      if (Object.keys(sides).join() !== "a,b" || outcome === "undecided") continue;
      const { facts, cards, first, overrides, secrets } = game;
      const table = { table: 1, players: { a: "a", b: "b" }, facts: facts ?? {}, cards, first, overrides, secrets };
      rounds.push({ scenario, games: [table] });
      outcomes.push(winner ? `winner: ${winner}` : "draw");
    }
    const saved = JSON.stringify({ version: 1, event: { version: 2, players: [{ id: "a" }, { id: "b" }], rounds } });
    await page.evaluate((text) => localStorage.setItem("scenarium:/club/:tournament:t", text), saved);
    await page.goto("en/event/?tournament=t");
    expect(rounds.length).toBeGreaterThan(5);
    for (const [i, { scenario }] of rounds.entries()) {
      await page.locator(`.tournament nav a[href$="round-${i + 1}"]`).click();
      await expect(page.locator(`.tournament nav [aria-current]`)).toHaveText(new RegExp(`\\b${i + 1}\\b`));
      await expect(page.locator(".tables .outcome"), scenario).toContainText(outcomes[i]);
    }
    await page.goto("en/games/");
    for (const [id, verdict] of verdicts) await expect(page.locator(`li:has(a[href*="${id}"]) .verdict`)).toContainText(verdict);
  });
}
