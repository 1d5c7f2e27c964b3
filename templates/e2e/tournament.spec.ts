import { readFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "./support/audit.ts";
import { base, scenarium, smallSite } from "./support/build.ts";
import { act, downloaded, enter, expect, forgiveFailedRequests, open, pack, press, readQR, test, upload } from "./support/site.ts";

test.use({ viewport: { width: 1280, height: 900 } });

const rounds = ["prise-de-position", "les-bombes", "partie-de-peche", "fragments-de-lune"].map((name) => `${pack}/${name}`).join();
const roster = ["North\tLyon", "South\tLyon", "East\tMetz", "West\tMetz", "Élan", "Heron", "Ibex", "Lynx", "=1+1"];
const dialog = (page) => page.locator("dialog[open]").last();
const tab = (page, name) => page.locator(".tournament nav").getByRole("link", { name }).click();
const games = (page) => page.locator(".tables > li[data-status]");

async function start(page, players, day = `scenarios=${rounds}&tables=5`) {
  await page.goto(`en/event/?${day}`);
  await page.getByLabel("Name of the tournament").fill("Spring Cup");
  await press(page, "Start");
  await press(page, "Paste a list");
  await dialog(page).locator("textarea").fill(players.join("\r\n"));
  await dialog(page).getByRole("button", { name: "Sign in" }).click();
  await expect(page.locator("[data-view] h2")).toHaveText(`${players.length} players in round 1`);
}

async function pair(page, round) {
  await tab(page, `Round ${round}`);
  await press(page, `Pair round ${round}`);
  await expect(games(page).first()).toBeVisible();
}

async function type(page, table, first, second) {
  await press(page, `Result, table ${table}`);
  const others = Array(2 * ((await dialog(page).locator("input[data-number]").count()) - 2))
    .fill("Tab")
    .map((key, i) => (i % 2 ? "0" : key));
  for (const key of [String(first), "Tab", String(second), ...others, "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: `Correct, table ${table}` })).toBeVisible();
}

async function typeTheRest(page) {
  for (const number of await page.locator("[data-status=playing] .table-number").allTextContents()) {
    const table = Number(number.replace("Table ", ""));
    await type(page, table, table % 4, 1);
  }
}

async function exported(page) {
  await act(page, "export");
  await expect(dialog(page)).toContainText("become public");
  return String(await downloaded(page, () => press(page, "Download")));
}

/** Plays the first table on a phone, from its sheet's QR code, and gives a screenshot of the phone and its link. */
async function playOnAPhone(page, phone, holder) {
  await page.getByRole("link", { name: "Print" }).click();
  const code = page.locator(".printout > div > .blank-sheet .qr").first();
  await code.evaluate((element) => element.style.setProperty("width", "300px"));
  await phone.setViewportSize({ width: 360, height: 740 });
  await open(phone, readQR(await code.screenshot()));
  await page.getByRole("link", { name: "Back" }).click();
  await enter(phone, { "zones.0": holder, "pa_lost.a": 90, "pa_lost.b": 140 });
  await act(phone, "card");
  await expect(phone.getByLabel("signs this result")).toHaveCount(2);
  for (const box of await phone.getByLabel("signs this result").all()) await box.check();
  await expect(dialog(phone).locator(".qr")).toBeInViewport();
  return { picture: await phone.screenshot(), link: await phone.getByLabel("Link for the desk").inputValue() };
}

/** The camera sees the picture a little askew, on a grey ground. */
function holdUpToCamera(page, picture) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 960 });
    const context = canvas.getContext("2d");
    context.fillStyle = "#777";
    context.fillRect(0, 0, 1280, 960);
    context.rotate(0.08);
    const film = canvas.captureStream(10);
    setInterval(() => film.active && context.drawImage(image, 450, 0, image.width * 1.2, image.height * 1.2), 100);
    navigator.mediaDevices.getUserMedia = async () => film;
  }, picture.toString("base64"));
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("nine players play four rounds, with a result read by the camera", async ({ page, context, server, noise }) => {
    test.slow();
    await page.goto("en/credits/");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
    server.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

    await start(page, roster);
    await pair(page, 1);
    const phone = await context.newPage();
    const { picture } = await playOnAPhone(page, phone, "a");
    await expect(dialog(phone)).toContainText("Goal-Average");
    await phone.close();
    await holdUpToCamera(page, picture);
    await press(page, "Read the codes");
    await expect(dialog(page)).toContainText(/table 1 .*1 – 0, winner.*Recorded/);
    await page.keyboard.press("Escape");
    await expect(page.locator("[data-view]")).toContainText("Tables still playing: 2, 3, 4");
    await typeTheRest(page);
    await expect(page.getByRole("button", { name: "Export now" })).toBeVisible();
    for (const round of [2, 3, 4]) {
      await pair(page, round);
      await typeTheRest(page);
    }

    await page.reload();
    await tab(page, "Standings");
    await audit(page);
    const file = await exported(page);
    const event = JSON.parse(file);
    const met = event.rounds.flatMap((round) => round.games.map(({ players }) => Object.values(players).sort().join()));
    expect(new Set(met).size).toBe(16);
    expect(new Set(event.rounds.map(({ bye }) => bye)).size).toBe(4);
    const { standings } = JSON.parse(scenarium(["tournament", "standings", "-", "--json"], file));
    const shown = await page
      .locator(".standings tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
    expect(shown.map(([rank, , ...figures]) => [rank, ...figures].map((text) => Number(text.replace("−", "-"))))).toEqual(
      standings.map(({ rank, figures }) => [rank, ...figures]),
    );
    expect(standings.map(({ figures }) => figures[1]).sort((a, b) => a - b)).toEqual([-50, 0, 0, 0, 0, 0, 0, 0, 50]);
    await press(page, "CSV");
    expect(String(await downloaded(page, () => dialog(page).getByRole("button", { name: "Standings" }).click()))).toContain("'=1+1");
    forgiveFailedRequests(noise);
  });

  test("12 players of any game play two rounds and a cut, and find their tables on their phones", async ({
    page,
    context,
    server,
    noise,
  }, info) => {
    test.slow();
    server.sites[base] = smallSite(info.outputDir, "Cup");
    await page.goto("en/credits/");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
    server.stop();
    const names = Array.from({ length: 12 }, (_, i) => `Player ${String.fromCharCode(65 + (i % 8))}${"aeio"[i >> 3]}n`);
    await start(page, names, "scenarios=-,-&tables=6");
    await act(page, "settings");
    await dialog(page).getByLabel("Top cut").selectOption("4");
    await press(page, "Save");
    for (const round of [1, 2, 3, 4]) {
      await pair(page, round);
      await page.locator('[data-result="1"]').focus();
      for (let table = 1; table <= 6; table++) {
        await expect(page.locator(`[data-result="${table}"]`), "Enter goes on to the next table").toBeFocused();
        for (const key of ["Enter", String(2 + (table % 7)), "Tab", "1", "Enter"]) await page.keyboard.press(key);
      }
      await expect(page.locator("[data-view]")).toContainText("All the results are in");
    }
    await page.getByRole("link", { name: "Large screen" }).click();
    const phone = await context.newPage();
    await phone.goto(readQR(await page.locator(".notice-code .qr").screenshot()));
    const champion = await page
      .locator(".large-screen li", { has: page.locator(".table-number", { hasText: /^1$/ }) })
      .first()
      .locator("span b")
      .textContent();
    await phone.getByLabel("Your name").selectOption(champion);
    await expect(phone.locator(".my-table")).toContainText(/Table\s*1\D/);
    await page.getByRole("link", { name: "Back" }).click();
    await tab(page, "Standings");
    await press(page, "Prize");
    await dialog(page).getByLabel("Name of the prize").fill("Best painted");
    await press(page, "Save");
    await expect(page.locator(".podium li")).toContainText(["1", "2", "Best painted"]);
    await audit(page);
    forgiveFailedRequests(noise);
  });
});

test("two tabs that save at the same moment lose nothing", async ({ page, context }) => {
  await start(page, roster.slice(0, 6), "scenarios=-&tables=3");
  await pair(page, 1);
  const other = await context.newPage();
  await other.goto(page.url());
  for (const [table, own] of [page, other].entries()) {
    await press(own, `Result, table ${table + 1}`);
    for (const key of ["2", "Tab", "1"]) await own.keyboard.press(key);
  }
  const at = Date.now() + 300;
  const save = (time) =>
    new Promise((done) => setTimeout(() => done(document.querySelector("dialog form").requestSubmit()), time - Date.now()));
  await Promise.all([page, other].map((own) => own.evaluate(save, at)));
  await act(page, "settings");
  await dialog(page).getByLabel("Name of the tournament").fill("Summer Cup");
  await type(other, 3, 0, 0);
  await press(page, "Save");
  await other.reload();
  await expect(other.locator(".tournament h1")).toHaveText("Summer Cup");
  await expect(other.locator("[data-status=typed]")).toHaveCount(3);
});

test("a code counts once, is refused in another round or event, and a second one asks", async ({ page, context }) => {
  await start(page, roster.slice(0, 4));
  await pair(page, 1);
  const phone = await context.newPage();
  const first = await playOnAPhone(page, phone, "a");
  const second = await playOnAPhone(page, phone, "b");
  const paste = async (link) => {
    await page.getByLabel("paste the players’ link").fill(link);
    await page.keyboard.press("Enter");
  };
  await press(page, "Read the codes");
  await paste(first.link);
  await expect(dialog(page)).toContainText("Recorded.");
  await paste(first.link);
  await expect(dialog(page)).toContainText("already recorded");
  await paste(second.link);
  await expect(dialog(page)).toContainText("already has a different result: 1 – 0");
  await page.getByLabel("Reason for the correction").fill("Wrong zone");
  await press(page, "Take this code");
  await page.keyboard.press("Escape");
  await expect(games(page).first()).toContainText("0 – 1");
  await act(page, "undo");
  await expect(games(page).first()).toContainText("1 – 0");

  await pair(page, 2);
  await press(page, "Read the codes");
  await paste(first.link);
  await expect(dialog(page)).toContainText("for round 1, not round 2");
  await start(page, roster.slice(0, 2));
  await pair(page, 1);
  await press(page, "Read the codes");
  await paste(first.link);
  await expect(dialog(page)).toContainText("from another tournament");
});

test("players come and go, two tabs agree, and a correction leaves the pairings", async ({ page, context }) => {
  await start(page, roster.slice(0, 5));
  await page.getByLabel("Name", { exact: true }).fill("ELAN");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("“ELAN” is not “Élan”");
  await press(page, "Continue");
  await pair(page, 1);
  const other = await context.newPage();
  await other.goto(page.url());
  await type(other, 1, 3, 0);
  await expect(games(page).first()).toContainText("3 – 0");
  await expect(page.getByRole("button", { name: "Pair again" })).toBeHidden();
  await typeTheRest(page);

  await tab(page, "Players");
  await press(page, "Drop: North");
  await page.getByLabel("Name", { exact: true }).fill("Heron");
  await page.keyboard.press("Enter");
  await pair(page, 2);
  const paired = await page.locator(".tables").textContent();
  expect(paired).toContain("Heron");
  expect(paired).not.toContain("North");

  await tab(page, "Round 1");
  await press(page, "Correct, table 1");
  await dialog(page).getByLabel("Outcome").selectOption("forfeit a");
  await press(page, "Save");
  await expect(dialog(page).getByLabel("Reason for the correction")).toHaveAttribute("aria-invalid", "true");
  await dialog(page).getByLabel("Reason for the correction").fill("Illegal army");
  await page.keyboard.press("Enter");
  await expect(games(other).first()).toContainText("Forfeit");
  await page.goBack();
  await expect(page.locator(".tables")).toHaveText(paired);
});

for (const [name, title] of [
  ["event-v1.json", "Spring Cup"],
  ["event-v2.json", "Autumn Cup"],
]) {
  test(`${name} opens whole`, async ({ page }) => {
    const file = readFileSync(join(import.meta.dirname, "frozen", name), "utf8");
    await page.goto("fr/event/");
    await upload(page.locator("[data-tournaments] input[type=file]"), "cup.json", `\ufeff${file}`);
    await expect(page.locator(".tournament h1")).toHaveText(title);
    await expect(page.locator(".tournament nav")).toBeVisible();
    await act(page, "export");
    const { exported: _, ...event } = JSON.parse(await downloaded(page, () => press(page, "Télécharger")));
    expect(event).toEqual(JSON.parse(file));
  });
}

test("a correction starts from the recorded totals, and keeps the facts if nothing is changed", async ({ page, context }) => {
  await start(page, roster.slice(0, 4));
  await pair(page, 1);
  const { link } = await playOnAPhone(page, await context.newPage(), "a");
  await press(page, "Read the codes");
  await page.getByLabel("paste the players’ link").fill(link);
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("Recorded.");
  await page.keyboard.press("Escape");
  await press(page, "Correct, table 1");
  await press(page, "Save");
  await press(page, "Correct, table 1");
  await dialog(page).getByLabel(/^VP/).first().fill("3");
  await page.getByLabel("Reason for the correction").fill("Miscounted");
  await press(page, "Save");
  const [game] = JSON.parse(await exported(page)).rounds[0].games;
  expect(game.totals).toEqual({ a: { pv: 3, bonus: 0, pa_lost: 90 }, b: { pv: 0, bonus: 0, pa_lost: 140 } });
  expect(game.corrections).toHaveLength(1);
});

test("a latecomer plays the player who had the bye", async ({ page }) => {
  await start(page, ["North;Lyon", "South, Metz", "East"]);
  await pair(page, 1);
  await type(page, 1, 2, 1);
  await tab(page, "Players");
  await page.getByLabel("Name", { exact: true }).fill("West");
  await press(page, "Sign in");
  await tab(page, "Round 1");
  await page.getByRole("button", { name: "Play West" }).dblclick();
  await expect(games(page)).toHaveCount(2);
  const { players, rounds: played } = JSON.parse(await exported(page));
  expect(players.map(({ club, from = 1 }) => [club ?? "", from])).toEqual([
    ["Lyon", 1],
    ["Metz", 1],
    ["", 1],
    ["", 1],
  ]);
  expect(played[0].bye).toBeUndefined();
});

test("the room reads the mission that was fixed for a round", async ({ page }) => {
  await start(page, ["North", "South"], "scenarios=relay-nine/open-frequency&missions=goal.loudest&tables=1");
  await pair(page, 1);
  await page.goto(page.url().replace("round-1", "screen-1"));
  await expect(page.getByRole("heading", { name: /Open Frequency.*The Loudest Voice/ })).toBeVisible();
});
