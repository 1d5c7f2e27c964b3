import { audit } from "./support/audit.ts";
import { scenarium } from "./support/build.ts";
import { act, control, enter, expect, open, press, stored, test, total, unfold } from "./support/site.ts";

const masts = "en/relay-nine/three-masts/";
const savedGame = async (page) => JSON.parse((await stored(page, "game"))[0]).game;

test("a game is played round by round, and an earlier round is corrected", async ({ page }) => {
  await open(page, `${masts}#calculator`);
  await enter(page, { "relays.0.0": "a" });
  await act(page, "next-round");
  await expect(control(page, "relays.0.0").first()).toBeHidden();
  await expect(page.locator('[name="relays.1.0"][value=a]'), "a holder keeps a relay").toBeChecked();
  await page.locator('[data-holder="relays.2"]').click();
  await page.locator("[data-do=next-round]").dblclick();
  await expect(page.locator("[data-round-number]")).toHaveText("3");
  await expect(page.locator('[data-holder="relays.1"]')).not.toHaveClass(/side-/);
  await audit(page);
  await press(page, "Round 2");
  await expect(page.locator('[data-holder="relays.2"]')).toHaveClass("side-1");
  await enter(page, { "relays.1.2": "b" });
  const game = await savedGame(page);
  expect(game.facts.relays[1][2]).toBe("b");
  await expect(total(page, "a.ground"), "relay 1 for three rounds").toHaveText("3");
  const { headline } = JSON.parse(scenarium(["score", "--json"], JSON.stringify(game)));
  await expect(page.locator(".board [data-headline]")).toHaveText([String(headline.a), String(headline.b)]);
  await page.reload();
  await press(page, "Round 3");
  await press(page, "Remove round 3");
  expect((await savedGame(page)).facts.relays).toHaveLength(2);
});

test("a new round shows the names that the players gave", async ({ page }) => {
  await open(page, `${masts}#calculator`);
  await unfold(page);
  await enter(page, { "names.a": "Ana" });
  await act(page, "next-round");
  await expect(page.locator(".round-entries:visible [data-name=a]").first()).toHaveText("Ana");
});

test("a round's objectives and flags fit one screen, above the scoreboard", async ({ page }) => {
  await open(page, masts);
  await page.locator(".by-round").evaluate((section) => section.scrollIntoView());
  const [entries, board] = [await page.locator(".round-entries").boundingBox(), await page.locator(".board").boundingBox()];
  expect(entries.y).toBeGreaterThan(0);
  expect(entries.y + entries.height).toBeLessThan(board.y);
});

test("a list of rounds from the first release opens at its last round, under the same names", async ({ page }) => {
  const scenario = "monconf/les-gemmes-de-puissance";
  await page.goto("en/");
  const game = { version: 1, scenario, facts: { gems_home: { a: [1, 2], b: [0, 1] } } };
  await page.evaluate((saved) => localStorage.setItem("scenarium:/club/:game:old", saved), JSON.stringify({ version: 1, game }));
  await open(page, `en/${scenario}/?game=old`);
  await expect(control(page, "gems_home.a.1")).toBeVisible();
  await expect(control(page, "gems_home.a.0")).toHaveValue("1");
  await expect(total(page, "a.pv")).toHaveText("3");
});

test("absent sides leave the form, the scoreboard and the map", async ({ page }) => {
  await open(page, "en/relay-nine/the-keeper/");
  await page.locator("[data-plays=east]").uncheck();
  await expect(page.locator(".board [data-side]:visible")).toHaveCount(3);
  await expect(page.locator(".spread .side-4:visible")).toHaveCount(0);
});

test("no winner is named while a secret that scores is hidden", async ({ page }) => {
  await open(page, "en/relay-nine/sealed-bid/");
  await unfold(page);
  await page.locator("[data-do=peek]").first().click();
  await page.locator(".secret select").first().selectOption({ index: 2 });
  await enter(page, { "depots.0": "a" });
  await expect(page.locator(".board .verdict")).toHaveText("A secret is still to be revealed");
  await page.locator("[data-do=reveal]").first().click();
  await expect(page.locator(".board .verdict")).toContainText("Player");
});

test("a map fills the screen, turns, and still takes taps", async ({ page }) => {
  await open(page, "en/confrontation-2007/les-bombes/");
  await act(page, "enlarge");
  await act(page, "turn");
  await page.locator('[data-holder="bombs.0"]').click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".enlarged")).toHaveCount(0);
  await expect(total(page, "a.pv")).toHaveText("1");
});
