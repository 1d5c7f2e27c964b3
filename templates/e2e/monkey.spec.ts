import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { base, command, repository } from "./support/build.ts";
import { expect, pack, seeded, test, written } from "./support/site.ts";

// Presses the real buttons of each screen in a seeded order, with double taps, Back, reloads and a second tab.

const screens = {
  objectives: [`en/${pack}/partie-de-peche/`, "en/games/"],
  secrets: [`fr/${pack}/le-tarot-du-diable/`, "fr/control/"],
  rounds: ["en/relay-nine/three-masts/", "en/monconf/les-gemmes-de-puissance/"],
  acts: ["fr/les-yeux-de-l-idole/acte-1/", "fr/games/"],
  campaign: ["en/la-porte-de-l-enfer/campagne/", "en/la-porte-de-l-enfer/bataille/"],
  tools: ["en/event/", "en/catalogue/"],
  desk: ["en/event/?tournament=cup&view=round-2", "en/event/?tournament=cup&view=standings", "en/event/?tournament=cup&view=players"],
  playground: ["en/playground/"],
};
const steps = Number(process.env.MONKEY_STEPS ?? 50);
const pressable =
  ":is(button, summary, input, select, textarea, [data-holder], a.button):not([href^=https], :disabled, [type=file], [readonly])";
const things = /:(game|army|campaign|draft|tournament):/;

const event = JSON.parse(readFileSync(new URL("frozen/event-v1.json", import.meta.url), "utf8"));
const tournament = { [`scenarium:${base}:tournament:cup`]: JSON.stringify({ version: 1, event }) };

const storage = (page) => page.evaluate(() => ({ ...localStorage }));

/** Marks one of the controls that can be reached, and says what it is. */
function pick(page, n) {
  return page.evaluate(
    ([selector, n]) => {
      for (const old of document.querySelectorAll("[data-picked]")) old.removeAttribute("data-picked");
      const roots =
        document.querySelector(".enlarged") ?? [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
      const found = [...roots.querySelectorAll(selector), ...document.querySelectorAll(".toasts button")].filter((control) =>
        control.checkVisibility(),
      );
      const middleOf = (control) => {
        control.scrollIntoView({ block: "center", behavior: "instant" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const isUncovered = (control) => {
        const top = document.elementFromPoint(...middleOf(control));
        return control.contains(top) || top?.closest("label")?.contains(control);
      };
      const start = n % found.length;
      const control = [...found.slice(start), ...found.slice(0, start)].find(isUncovered);
      if (!control) return undefined;
      control.setAttribute("data-picked", "");
      const options = [...(control.options ?? [])].map(({ value }) => value);
      return { type: control.type, options, label: control.getAttribute("aria-label") ?? control.textContent, point: middleOf(control) };
    },
    [pressable, n],
  );
}

async function use(page, { type, options, point }, below) {
  const control = page.locator("[data-picked]");
  const quick = { timeout: 700 };
  if (type === "select-one") await control.selectOption(options[below(options.length)], quick);
  else if (type === "text" || type === "textarea") await control.fill(["0", "1", "2", "3", "Guard, 25", ""][below(6)], quick);
  else await page.mouse.click(...point, { clickCount: below(4) ? 1 : 2 });
}

/** Gives the game on screen as it is stored, with the totals that are shown. */
async function shownGame(page) {
  await written(page);
  return page.evaluate(() => {
    const calculator = document.querySelector("score-sheet:not([data-preview])");
    const key = Object.keys(localStorage).find((key) => key.endsWith(`:game:${calculator?.open?.saved.id}`));
    const { state } = document.querySelector(".board")?.dataset ?? {};
    if (!key || state === "loading") return undefined;
    const totals = [...calculator.querySelectorAll("[data-score]")].map(({ dataset, textContent }) => [dataset.score, textContent]);
    return { game: JSON.parse(localStorage[key]).game, state, totals };
  });
}

for (const [i, [name, addresses]] of Object.entries(screens).entries()) {
  test(`random taps lose nothing and score as the command does: ${name}`, async ({ page, context }) => {
    test.setTimeout(steps * 3000);
    await context.addInitScript(() => Object.assign(window, { print() {} }));
    const below = seeded(Number(process.env.MONKEY_SEED ?? 1) * 100 + i);
    const tabs = [page, await context.newPage()];
    const visit = async (tab, address) => {
      await tab.goto(address);
      await expect(tab.locator(".board[data-state=loading]")).toHaveCount(0);
    };
    await page.goto("en/credits/");
    if (name === "desk") await page.evaluate((entries) => void Object.assign(localStorage, entries), tournament);
    for (const tab of tabs) await visit(tab, addresses[0]);
    const seen = [];
    let [tab, pressed] = [page, 0];
    for (let step = 0; step < steps; step++) {
      const before = await storage(tab).catch(() => ({}));
      const move = below(24);
      let label = "";
      if (move === 0) tab = tabs[1 - tabs.indexOf(tab)];
      else if (move === 1) await tab.reload();
      else if (move === 2) await tab.goBack();
      else if (move === 3) await visit(tab, addresses[below(addresses.length)]);
      else {
        const control = await pick(tab, below(10_000)).catch(() => undefined);
        label = control?.label ?? "";
        // A page that is leaving takes no tap.
        if (control)
          pressed += await use(tab, control, below).then(
            () => 1,
            () => 0,
          );
      }
      if (!tab.url().startsWith("http")) await visit(tab, addresses[0]);
      await tab.waitForLoadState();
      const after = await storage(tab).catch(() => before);
      const gone = Object.keys(before).filter((key) => things.test(key) && !(key in after));
      expect(gone.length, `step ${step}, “${label}”: ${gone}`).toBeLessThanOrEqual(/Delete|Supprimer/.test(label) ? 1 : 0);
      const shown = move > 3 && (await shownGame(tab).catch(() => undefined));
      if (shown) seen.push(shown);
    }
    expect(pressed).toBeGreaterThan(steps / 3);
    if (!seen.length) return;
    const input = seen.map(({ game }) => JSON.stringify(game)).join("\n");
    const { stdout } = spawnSync(command, ["score", "--json", "-"], { cwd: repository, input, encoding: "utf8" });
    for (const [n, line] of stdout.trim().split("\n").entries()) {
      const [{ game, state, totals }, { sides, refusal }] = [seen[n], JSON.parse(line)];
      expect(state, JSON.stringify(game)).toBe(refusal ? "stale" : "ready");
      for (const [path, text] of refusal ? [] : totals) {
        const [side, track] = path.split(".");
        if (sides[side]) expect(text, JSON.stringify(game)).toBe(String(sides[side][track]));
      }
    }
  });
}
