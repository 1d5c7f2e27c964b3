import { act, control, enter, expect, open, pack, position, press, test, total, unfold } from "./support/site.ts";

test("a tap on the map passes an objective on, shown by pattern", async ({ page }) => {
  await open(page, position);
  const zone = page.locator('[data-holder="zones.1"]');
  const fill = () => zone.evaluate((shape) => getComputedStyle(shape.firstElementChild).fill);
  await zone.click();
  await expect(total(page, "a.pv")).toHaveText("1");
  expect(await fill()).toContain("#side_1");
  await zone.press("Enter");
  await expect(total(page, "b.pv")).toHaveText("1");
  expect(await fill()).toContain("#side_2");
  await expect(page.locator(".board [role=status]")).toContainText("Winner: Player B");
});

test("the army size changes the text and the map", async ({ page }) => {
  await open(page, `en/${pack}/fragments-de-lune/`);
  await page.locator("[data-mirror=army_pa]").fill("250");
  await expect(page.locator(".prose [data-quantity=fragments_placed]").first()).toHaveText("9");
  await expect(page.locator(".map > svg [data-spread] > *")).toHaveCount(9);
  await expect(control(page, "army_pa")).toHaveValue("250");
});

test("the round counter shows what is due, and fills in a first", async ({ page }) => {
  await open(page, `en/${pack}/enlevement/`);
  await page.locator(".during > summary").click();
  const first = await page.locator(".reminders").textContent();
  for (const _ of [1, 2]) await press(page, "More: Round");
  await expect(page.locator(".reminders")).not.toHaveText(first);
  await page.locator('[data-path="first_capture_round.b"] [data-do=now]').click();
  await expect(control(page, "first_capture_round.b")).toHaveValue("2");
});

test("a dice table takes a real die or rolls one, shows its odds and is undone", async ({ page }) => {
  await open(page, `en/${pack}/partie-de-peche/`);
  await unfold(page);
  const aid = page.locator('[data-path="aids.search"]');
  await enter(page, { "aids.search.facts.first_power": 2, "aids.search.facts.second_power": 3 });
  await expect(aid.locator(".odds")).toContainText("12/36");
  await enter(page, { "aids.search.dice.0": 3, "aids.search.dice.1": 3 });
  await expect(aid.locator("output")).toContainText("loser of the Tactical roll");
  await aid.locator("[data-do=pick-up]").click();
  await aid.locator("[data-do=roll]").click();
  await expect(aid.locator(".die :checked")).toHaveCount(2);
  const rolled = await aid.locator("output").textContent();
  await act(page, "undo");
  await expect(aid.locator(".die :checked")).toHaveCount(0);
  await act(page, "redo");
  await expect(aid.locator("output")).toHaveText(rolled);
});

test("3,7 is a number", async ({ page }) => {
  await open(page, `en/${pack}/les-bombes/`);
  await unfold(page);
  await enter(page, { "aids.blast.facts.distance": "3,7" });
  await expect(page.locator('[data-path="aids.blast"] output')).toHaveText("Damage roll with STR 7");
});

test("the screen is kept awake while the box is ticked", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  await open(page, position);
  await unfold(page);
  for (const held of [1, 0]) {
    await page.locator("[data-awake]").setChecked(held === 1);
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(held);
  }
});

test("each act sets up the next", async ({ page }) => {
  await open(page, "en/les-yeux-de-l-idole/acte-1/");
  await unfold(page);
  await enter(page, { eyes_out: 1, no_raiders_in_cave: true, "eyes.0": "raiders", "eyes.1": "guardians" });
  await act(page, "next");
  await expect(page.locator("[name=ruby_at_start][value=raiders]")).toBeChecked();
  await expect(page.locator("[name=emerald_at_start][value=guardians]")).toBeChecked();
  await enter(page, { "eyes.0": "guardians", "eyes.1": "guardians" });
  await expect(page.locator(".verdict")).toContainText("Guardians");
  await act(page, "next");
  await expect(page.locator("[name=act_2_winner][value=guardians]")).toBeChecked();
  await expect(page.locator("[name=ruby_at_start][value=guardians]")).toBeChecked();
  await expect(page.getByText(/Guardians: 300\sAP, deployed in the centre/i)).toBeVisible();
  await expect(page.locator("[data-quantity=raiders_pa]").first()).toHaveText("400");
  await expect(page.locator("[data-quantity=guardians_pa]").first()).toHaveText("300");
});
