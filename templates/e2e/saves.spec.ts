import { writeFileSync } from "node:fs";
import {
  act,
  control,
  downloaded,
  enter,
  expect,
  open,
  pack,
  position,
  press,
  stored,
  test,
  total,
  unfold,
  upload,
} from "./support/site.ts";

test("a game comes back after a closed tab and a change of language, with its undo", async ({ page, context }) => {
  await open(page, position);
  await enter(page, { "zones.0": "a", "zones.1": "a", "commander.a": "killed" });
  await page.close();
  const again = await context.newPage();
  await open(again, position);
  await again.locator("a.language").click();
  await expect(again.locator("html")).toHaveAttribute("lang", "fr");
  await expect(total(again, "a.pv")).toHaveText("2");
  await expect(total(again, "b.bonus")).toHaveText("100");
  await act(again, "undo");
  await expect(total(again, "b.bonus")).toHaveText("0");
  await act(again, "redo");
  await expect(total(again, "b.bonus")).toHaveText("100");
});

test("two tabs add to one game", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, position);
  await open(other, position);
  await enter(page, { "zones.0": "a" });
  await expect(other.locator(".toasts")).toContainText("another tab");
  await enter(other, { "zones.1": "a" });
  await expect(total(page, "a.pv")).toHaveText("2");
  const saves = await stored(page, "game");
  expect(saves).toHaveLength(1);
  for (let i = 0; i < 6; i++) {
    await open(other, position);
    expect(await stored(other, "game"), "looking at a game does not write it again").toEqual(saves);
  }
});

test("my games reopens, exports, deletes and imports, and names stay text", async ({ page }) => {
  const name = '<img src=x onerror="alert(1)">Zoé';
  await open(page, position);
  await unfold(page);
  await enter(page, { "names.a": name, "zones.0": "a" });
  await act(page, "new");
  await expect(total(page, "a.pv")).toHaveText("0");
  await page.goto("en/games/");
  const row = page.locator("[data-games] li", { hasText: name });
  await expect(row).toContainText("Zoé 1 – Player B 0");
  const file = await downloaded(page, () => act(page, "export-all"));
  await row.getByRole("button", { name: "Delete" }).click();
  await expect(row).toHaveCount(0);
  await upload(page.locator("[type=file]"), "games.json", `\ufeff${String(file).replaceAll("\n", "\r\n").normalize("NFD")}`);
  await row.getByRole("link").click();
  await expect(total(page, "a.pv")).toHaveText("1");
  await expect(page.locator(".verdict")).toContainText(name);
  await act(page, "card");
  await expect(page.locator("dialog .verdict")).toContainText(name);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a file that is not a game is refused with its reason", async ({ page }, info) => {
  await page.goto("en/games/");
  for (const [data, reason] of [
    ['{"scenario":', "not JSON"],
    ["[1]", "not a game"],
    ['{"version":2,"scenario":"a/b"}', "newer version"],
    [`{"scenario":"a/b","facts":${"[".repeat(50)}${"]".repeat(50)}}`, "too deeply"],
    [" ".repeat(41 * 2 ** 20), "over 40 MB"],
  ]) {
    const file = info.outputPath(`${reason}.json`); // a large one is slow to hand over in memory
    writeFileSync(file, data);
    await page.locator("[type=file]").setInputFiles(file);
    await expect(page.locator(".toasts")).toContainText(reason);
  }
  expect(await stored(page, "game")).toEqual([]);
});

test("a save that cannot be read is reported, kept and exported", async ({ page }) => {
  await open(page, position);
  await enter(page, { "zones.0": "a" });
  await page.evaluate(() =>
    localStorage.setItem(
      Object.keys(localStorage).find((key) => key.includes(":game:")),
      "{cut",
    ),
  );
  await open(page, position);
  await expect(page.locator(".toasts")).toContainText("cannot be read");
  await page.locator('[name="zones.0"][value=b]').dispatchEvent("click");
  await page.locator(".toasts").getByRole("link", { name: "My games" }).click();
  const row = page.locator("[data-games] li", { hasText: "cannot be read" });
  expect(String(await downloaded(page, () => row.getByRole("button", { name: "Export" }).click()))).toBe("{cut");
  expect(await stored(page, "game")).toHaveLength(2);
});

for (const [state, sabotage] of Object.entries({
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  },
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
})) {
  test(`${state} storage is said, and scoring goes on`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page, position);
    await enter(page, { "zones.0": "a" });
    await expect(page.locator(".toasts")).toContainText("Nothing is being saved");
    await press(page, "Close");
    await enter(page, { "zones.1": "a" });
    await expect(total(page, "a.pv")).toHaveText("2");
    await act(page, "undo");
    await expect(total(page, "a.pv")).toHaveText("1");
    await act(page, "new");
    await expect(page.locator(".toasts")).toContainText("The last one could not be saved");
    await press(page, "Go back to it");
    await expect(total(page, "a.pv")).toHaveText("1");
  });
}

test("an army is entered once, gives its Commander and is tapped onto objectives", async ({ page }) => {
  await open(page, position);
  await unfold(page);
  await enter(page, { "armies.a.text": "Guard, 25, medium, 3\r\n\r\nCaptain, 80, Character\nTroll, 60, large" });
  await expect(page.locator('[data-army="a"] [data-summary]')).toHaveText(/5 figures, 215\sAP. Commander: Captain/);
  await control(page, "armies.a.text").blur();
  await open(page, `en/${pack}/les-trois-ponts/`);
  await unfold(page);
  await page.locator('[data-army="b"] [data-kept]').selectOption({ index: 1 });
  await page.locator("[data-do=weigh]").first().click();
  await page.locator('[data-troop="b Troll"]').first().click();
  await page.locator(".fighter [name$=wound]").selectOption("serious");
  await expect(page.locator(".holder").first().locator("[value=b]")).toBeChecked();
  await expect(page.locator(".fighter [name$=power]")).toHaveValue("2");
});
