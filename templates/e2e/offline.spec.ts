import { randomBytes } from "node:crypto";
import { PNG } from "pngjs";
import { audit } from "./support/audit.ts";
import { base, smallSite } from "./support/build.ts";
import { act, downloaded, enter, expect, forgiveFailedRequests, open, position, press, sharedLink, test, total } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

const ready = (page) => expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });

/** With the HTTP cache emptied, only the service worker can answer. */
async function cutNetwork(page, server) {
  server.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Reports with a picture each, which no compression makes lighter than 1 MB. */
function reports(count) {
  const files = {
    "reports/index.md": "# Reports\n\n[The film](film.mp4) [The list](list.ros)",
    "reports/film.mp4": "0123456789",
    "reports/list.ros": "A list",
  };
  for (let i = 0; i < count; i++) {
    files[`reports/${i}.md`] = `# Report ${i}\n\n![A photo](${i}.png)`;
    files[`reports/${i}.png`] = PNG.sync.write({ width: 500, height: 500, data: randomBytes(1e6) }, { deflateLevel: 0, filterType: 0 });
  }
  return files;
}

const offlineState = (page) => page.locator("[data-offline-state]");

test("a large site stores what play needs, and the reader keeps the rest by pack", async ({ page, server, noise }, info) => {
  server.sites[base] = smallSite(info.outputDir, "Yesterday", base, reports(10));
  await page.goto("en/reports/1/");
  await ready(page);
  await expect(offlineState(page)).toHaveText("Part of the site works with no network, but not this page.");
  expect(server.sent.reduce((sum, { size }) => sum + size(), 0)).toBeLessThan(8e6);
  expect(server.sent.filter(({ path }) => /\.mp4|files\/[^1]/.test(path))).toEqual([]);

  server.paused = true;
  await open(page, "en/club/ford/");
  await expect(offlineState(page)).toContainText("this page included");
  await page.goto("en/reports/2/");
  await expect(page.locator("h1")).toHaveText("No network", { useInnerText: true });
  await press(page, "Choose what to keep offline");
  const [row, box] = [page.locator("dialog li", { hasText: "Reports" }), page.getByLabel("Reports")];
  await box.click();
  await expect(page.locator("dialog .refusal")).toHaveText("The download failed.");
  await expect(box).not.toBeChecked();

  server.paused = false;
  await expect(row).toContainText("10 MB");
  await box.click();
  await expect(row).toContainText("Kept");
  await audit(page);
  await page.goto("en/reports/");
  await ready(page);
  const film = await page.getByRole("link", { name: "The film" }).getAttribute("href");
  const bytes = (range) =>
    page.evaluate(([url, headers]) => fetch(url, { headers }).then(async (got) => [got.status, await got.text()]), [film, { range }]);
  await bytes("bytes=0-");
  const list = () => downloaded(page, () => page.getByRole("link", { name: "The list" }).click());
  await list();

  server.sites[base] = smallSite(info.outputDir, "Today", base, {
    ...reports(1),
    ...Object.fromEntries([2, 3, 4, 5, 6, 7].map((i) => [`other/${i}.md`, ""])),
  });
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
  await ready(page);
  await cutNetwork(page, server);
  expect(await bytes("bytes=2-4")).toEqual([206, "234"]);
  expect(String(await list())).toBe("A list");
  await page.goto("en/reports/0/");
  expect(await page.getByAltText("A photo").evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(500);
  forgiveFailedRequests(noise);
});

test("a reader who saves data gets only what play needs", async ({ page, server }, info) => {
  server.sites[base] = smallSite(info.outputDir, "Yesterday", base, reports(1));
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await open(page, "en/club/ford/");
  await expect(offlineState(page)).toHaveText("Part of the site works with no network, this page included.");
  expect(server.sent.filter(({ path }) => /reports|files\//.test(path))).toEqual([]);
});

test("an update that does not fit says so, and leaves the stored site whole", async ({ page, server, noise }, info) => {
  server.sites[base] = smallSite(info.outputDir, "Yesterday");
  await open(page, "en/club/ford/");
  await ready(page);
  const session = await page.context().newCDPSession(page);
  const { usage } = await session.send("Storage.getUsageAndQuota", { origin: server.origin });
  await session.send("Storage.overrideQuotaForOrigin", { origin: server.origin, quotaSize: usage + 1.5e6 });
  server.sites[base] = smallSite(info.outputDir, "Today", base, reports(3));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.locator(".toasts")).toContainText("could not be stored. This browser’s storage is full.");
  await cutNetwork(page, server);
  await open(page, "fr/club/ford/");
  await expect(offlineState(page)).toContainText("La nouvelle version du site n’a pas pu être enregistrée");
  await open(page, "en/club/ford/");
  await expect(page.locator(".prose").first()).toContainText("Yesterday");
  forgiveFailedRequests(noise);
});

test("after one visit to any page, the whole site works with the server stopped", async ({ page, server, noise }) => {
  await page.goto("en/credits/");
  await ready(page);
  await expect(page.locator("[data-offline-state]")).toContainText("Ready");
  expect(server.sent.filter(({ path }) => /editor-|starters/.test(path))).toEqual([]);
  await cutNetwork(page, server);

  await page.goto("fr/");
  await page.locator("[type=search]").fill("prise de position");
  await page.locator("[data-results] a").first().click();
  await enter(page, { "zones.0": "b" });
  await expect(total(page, "b.pv")).toHaveText("1");
  const link = await sharedLink(page);
  await page.evaluate(() => localStorage.clear());
  await open(page, position);
  await ready(page);
  await open(page, link);
  await expect(total(page, "b.pv")).toHaveText("1");
  await act(page, "share");
  await expect(page.locator(".qr")).toBeVisible();

  await open(page, "en/relay-nine/standing-orders/#calculator");
  await act(page, "deal");
  await page.locator("[data-do=score_card]").first().click();
  await page.reload();
  await expect(page.locator("[data-held].played")).toHaveCount(1);
  await page.goto("en/relay-nine/deck-orders/");
  await expect(page.locator(".cut-outs > li").first()).toBeVisible();

  await page.goto("en/event/?scenarios=confrontation-2007/les-bombes&tables=1");
  await expect(page.locator(".blank-sheet .qr")).toBeVisible();
  await page.goto("en/la-porte-de-l-enfer/campagne/");
  await ready(page);
  await press(page, "Start");
  await expect(page.locator("campaign-desk h2")).toHaveText("Day 1: Orders");
  expect((await page.goto("en/nowhere/")).status()).toBe(404);
  forgiveFailedRequests(noise);
});

test("the playground is stored on first use", async ({ page, server, noise }, info) => {
  server.sites[base] = smallSite(info.outputDir, "Yesterday");
  await page.goto("en/playground/");
  await ready(page);
  await cutNetwork(page, server);
  await page.goto("en/playground/?from=club/ford");
  await expect(page.locator(".preview .prose").first()).toContainText("Yesterday");
  forgiveFailedRequests(noise);
});

test("it installs as an app", async ({ page, server }, info) => {
  server.sites[base] = smallSite(info.outputDir, "Yesterday");
  await page.goto("en/");
  await ready(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ start_url: base, scope: base, display: "standalone" });
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new deployment waits until the player asks, and keeps the game", async ({ page, server }, info) => {
  server.sites[base] = smallSite(info.outputDir, "Yesterday");
  await open(page, "en/club/ford/");
  await ready(page);
  await page.locator(".holder [value=a]").first().check();
  const score = await page.locator(".totals").textContent();
  await page.evaluate(() => Object.assign(window, { untouched: true }));
  server.sites[base] = smallSite(info.outputDir, "Today");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.locator(".toasts")).toContainText("A new version");
  expect(await page.evaluate(() => window.untouched)).toBe(true);
  await page.reload();
  await expect(page.locator(".prose").first()).toContainText("Yesterday");
  await press(page, "Update");
  await expect(page.locator(".prose").first()).toContainText("Today");
  await expect(page.locator(".totals")).toHaveText(score);
});

test("two sites on one origin keep their games and their files apart", async ({ page, server, noise }, info) => {
  const paths = { Alpha: base, Beta: "/other/" };
  for (const [word, path] of Object.entries(paths)) {
    server.sites[path] = smallSite(info.outputDir, word, path);
    await open(page, `${path}en/club/ford/`);
    await ready(page);
    await expect(page.locator(".holder [value=a]").first()).not.toBeChecked();
    await page.locator(".holder [value=a]").first().check();
  }
  await cutNetwork(page, server);
  for (const [word, path] of Object.entries(paths)) {
    await open(page, `${path}en/club/ford/`);
    await expect(page.locator(".prose").first()).toContainText(word);
    await page.goto(`${path}en/games/`);
    await expect(page.locator("[data-games] a")).toHaveCount(1);
  }
  forgiveFailedRequests(noise);
});

for (const [fate, said] of Object.entries({ moved: "has moved", removed: "has been removed" })) {
  test(`a stored copy says that its site was ${fate}, and offers the export`, async ({ page, server, noise }, info) => {
    server.sites[base] = smallSite(info.outputDir, "Yesterday");
    await open(page, "en/club/ford/");
    await ready(page);
    await page.locator(".holder [value=a]").first().check();
    server.sites["/new/"] = server.sites[base];
    if (fate === "moved") server.sites[base] = { movedTo: "/new/" };
    else delete server.sites[base];
    await page.reload();
    await expect(page.locator("[data-offline-state]")).toContainText(said);
    await expect(page.getByRole("link", { name: "New address" })).toHaveCount(fate === "moved" ? 1 : 0);
    expect(String(await downloaded(page, () => press(page, "Export all")))).toContain("club/ford");
    noise.splice(0, noise.length, ...noise.filter((message) => !/behind a redirect/.test(message)));
    forgiveFailedRequests(noise);
  });
}
