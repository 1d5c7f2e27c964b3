import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { base, repository, smallSite } from "./support/build.ts";
import { startServe } from "./support/live.ts";
import { expect, open, position, scenarios, test } from "./support/site.ts";

// These print measurements. The size budgets are tests, in the other suites.

const share = (values, part) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * part)];
const say = (name, times) =>
  console.log(`${name}: median ${share(times, 0.5).toFixed(1)} ms, 95th percentile ${share(times, 0.95).toFixed(1)} ms`);

/** Gives the time of each of 21 taps, from the click to the end of layout, with the CPU slowed 4 times, and the same less the drawing. */
async function tapTimes(page, address, prepare) {
  const session = await page.context().newCDPSession(page);
  await open(page, `${address}#calculator`);
  await prepare?.();
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(async () => {
    const found = (selector) => [...document.querySelectorAll(`score-sheet .fact:not(.seats, details *) ${selector}`)].slice(0, 2);
    const targets = [found("[type=radio]"), found(".stepper button"), found("[type=checkbox]")].find(({ length }) => length);
    const [times, undrawn] = [[], []];
    for (let i = 0; i < 21; i++) {
      await new Promise((resolve) => setTimeout(resolve, 60));
      const start = performance.now();
      targets[i % targets.length].click();
      const acted = performance.now();
      await Promise.resolve(); // the screen is drawn once the click's own code is done
      const drawing = performance.now() - acted;
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      undrawn.push(times[i] - drawing);
    }
    return { times, undrawn };
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times;
}

test("tap to new score", async ({ page }) => {
  test.setTimeout(600_000);
  const all = [];
  for (const scenario of scenarios) all.push({ scenario, ...(await tapTimes(page, `en/${scenario}/`)) });
  say(
    `Tap, ${all.length} scenarios`,
    all.flatMap(({ times }) => times),
  );
  say(
    "First tap on a page",
    all.map(({ times }) => times[0]),
  );
  say(
    "The action and the layout alone, without drawing",
    all.flatMap(({ undrawn }) => undrawn),
  );
  const slowest = all.toSorted((a, b) => share(b.times, 0.5) - share(a.times, 0.5))[0];
  say(`Tap on the slowest, ${slowest.scenario}`, slowest.times);
});

test("tap on a page that only changes one figure, which is the least that a tap can take here", async ({ page }) => {
  const box = `<input type="radio" name="side" onclick="figure.firstChild.data++">`;
  const body = `<score-sheet><p class="board" id="figure">0</p><p class="fact">${box}${box}</p></score-sheet>`;
  await page.route("**/bare/", (route) => route.fulfill({ contentType: "text/html", body }));
  const all = [];
  for (let visit = 0; visit < 10; visit++) {
    all.push(...(await tapTimes(page, "bare/")).times);
    await page.goto("about:blank");
  }
  say("Tap on a bare page", all);
});

test("tap with a hand from a deck of 40", async ({ page, server }, info) => {
  const card = (i) => [`c${i}`, { label: `Card ${i}`, score: [{ when: `held(wells) > ${i % 3}`, points: 2, text: `Task ${i}` }] }];
  const cards = Object.fromEntries(Array.from({ length: 40 }, (_, i) => card(i)));
  const facts = { wells: { kind: "control", count: 3, per_round: true, label: "Well" } };
  const sheet = {
    rounds: 5,
    facts,
    score: [{ each_round: "held(wells)", text: "Wells" }],
    decks: { tasks: { label: "Tasks", each: true, hand: 2, cards } },
  };
  const files = { "club/deck/index.md": "# Deck", "club/deck/scenario.yaml": JSON.stringify(sheet, null, 1) };
  server.sites[base] = smallSite(info.outputDir, "Deck", base, files);
  const all = [];
  for (let game = 0; game < 10; game++) {
    const { times } = await tapTimes(page, "en/club/deck/", () => page.locator("[data-do=deal]").click());
    all.push(...times);
    await page.locator("[data-do=new]").click();
    await page.goto("about:blank");
  }
  say("Tap with 40 cards", all);
});

/** Gives the times, from the start of the navigation, at which a page shows and at which its calculator answers. */
async function firstScore(page, session, address = position) {
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(address);
  const times = await page.evaluate(() => Promise.all(window.moments));
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times;
}

function noteMoments() {
  const when = (selector) =>
    new Promise((resolve) => {
      const laidOut = () => document.body.getBoundingClientRect() && resolve(performance.now());
      const look = () => document.querySelector(selector) && requestAnimationFrame(laidOut);
      new MutationObserver(look).observe(document, { attributeFilter: ["data-state"], childList: true, subtree: true });
    });
  window.moments = location.pathname.includes("credits") ? [when("#page_end")] : [when("[data-score]"), when(".board[data-state=ready]")];
}

test("first score on a slow connection, and once the site is stored", async ({ browser, baseURL }) => {
  test.setTimeout(600_000);
  const [first, stored, text] = [[], [], []];
  for (let i = 0; i < 3; i++) {
    const context = await browser.newContext({ baseURL, viewport: { width: 360, height: 740 }, serviceWorkers: "allow" });
    await context.addInitScript(noteMoments);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
    first.push(await firstScore(page, session));
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 120_000 });
    await page.close();
    for (let visit = 0; visit < 14; visit++) {
      const later = await context.newPage();
      (visit % 2 ? text : stored).push(await firstScore(later, await context.newCDPSession(later), visit % 2 ? "en/credits/" : position));
      await later.close();
    }
    await context.close();
  }
  for (const [name, visits] of Object.entries({ "First visit": first, "Once stored": stored, "The credits page, stored": text }))
    for (const i of visits[0].keys())
      say(
        `${name}, ${i ? "answers" : "shows"}`,
        visits.map((times) => times[i]),
      );
});

for (const copies of [1, 10]) {
  test(`saved file to reloaded page, with the packs × ${copies}`, async ({ page }, info) => {
    const content = join(info.outputDir, "content");
    cpSync(join(repository, "content"), content, { recursive: true });
    for (const pack of readdirSync(content).filter((name) => !name.includes(".")))
      for (let copy = 1; copy < copies; copy++) cpSync(join(content, pack), join(content, `${pack}-${copy}`), { recursive: true });
    const file = join(content, "confrontation-2007/les-bombes/en.md");
    const text = readFileSync(file, "utf8");
    await page.waitForTimeout(2500); // serve reads again any file that is under two seconds old
    const { address, stop } = await startServe(content);
    try {
      await open(page, `${address}en/confrontation-2007/les-bombes/`);
      const times = [];
      for (let i = 0; i < 11; i++) {
        await page.waitForTimeout(1500);
        const saved = Date.now();
        writeFileSync(file, `${text}\nSave number ${i}.\n`);
        await expect(page.locator("article")).toContainText(`Save number ${i}.`);
        const parsed = () => performance.timeOrigin + performance.getEntriesByType("navigation")[0].domInteractive;
        times.push((await page.evaluate(parsed)) - saved);
      }
      say(`Reload × ${copies}`, times);
      await page.close();
    } finally {
      stop();
    }
  });
}
