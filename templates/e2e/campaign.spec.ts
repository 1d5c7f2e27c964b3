import { audit } from "./support/audit.ts";
import { act, control, downloaded, enter, expect, press, stored, test, unfold, upload } from "./support/site.ts";

const address = "en/la-porte-de-l-enfer/campagne/";
const heading = (page) => page.locator("campaign-desk h2");
const task = (page, text) => page.locator(".task", { hasText: text });

async function setUp(page) {
  await page.goto(address);
  await expect(page.locator("[data-offline-state]")).not.toBeEmpty();
}

async function order(page, from, to, pa) {
  const form = task(page, from).filter({ has: page.locator("summary", { hasText: from }) });
  await form.locator("summary").click();
  await form.getByRole("combobox").selectOption(to);
  if (pa) await form.getByLabel("AP", { exact: true }).fill(String(pa));
  await form.getByRole("button").click();
}

test("a referee plays a day: orders, a battle in its calculator, a retreat, reinforcements and a bulletin", async ({ page }) => {
  await setUp(page);
  await task(page, "Invaders").getByRole("combobox").selectOption("Southern Jungle");
  await task(page, "Yakûsa").getByRole("combobox").selectOption("Haunted Jungle");
  await press(page, "Start");
  await order(page, "Southern Jungle", "Haunted Jungle", 501);
  await expect(page.locator(".refusal")).toHaveText(/Only 500\sAP are left/);
  await task(page, "Invaders").getByLabel("AP", { exact: true }).fill("400");
  await task(page, "Invaders").getByRole("button").click();
  await audit(page);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const paper = await page.locator("campaign-desk").innerText();
  expect(paper).toContain("Southern Jungle");
  expect(paper).not.toMatch(/→|[145]00/);
  await page.emulateMedia({ media: null });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await press(page, "Bulletin");
  await expect(page.locator("dialog")).not.toContainText(/→|500/);
  await page.keyboard.press("Escape");
  await press(page, "Reveal the orders");
  await expect(task(page, "Haunted Jungle")).toContainText(/Garrison.*arrival from Southern Jungle/);

  await press(page, "Open the calculator");
  await expect(control(page, "surviving_pa.c")).toHaveValue("400");
  await expect(control(page, "aids.events.facts.territory")).toHaveValue("haunted");
  await enter(page, { "surviving_pa.a": 150, "surviving_pa.c": 300, "zones.0": "c" });
  await expect(page.locator(".verdict")).toContainText("Invaders");
  await page.locator("[data-campaign]").click();
  await expect(page.getByRole("checkbox", { name: "Invaders" })).toBeChecked();
  await page.getByLabel("Killed Outright: Tobo-Mahta").check();
  await audit(page);
  await press(page, "Record the battle");
  await expect(heading(page)).toHaveText("Day 1: Retreats");
  await expect(page.getByRole("button", { name: /→/ })).toHaveText(["→ Ash Pits", "→ Valley of Barrows", "→ Howling Cliffs"]);
  await press(page, "→ Howling Cliffs");

  await task(page, "Janos").getByLabel("Janos").selectOption("3");
  await task(page, "Janos").getByLabel("Lo’nua").selectOption("4");
  await task(page, "Yakûsa").getByRole("button", { name: "Roll" }).click();
  await audit(page);
  for (const faction of ["Yakûsa", "Invaders", "Janos"]) await task(page, faction).getByRole("button", { name: "Receive" }).click();
  await press(page, "End the day");
  await expect(task(page, "Janos")).toContainText(/520\sAP/);
  const file = await downloaded(page, () => press(page, "Export the campaign"));
  await press(page, "Bulletin");
  await expect(page.locator("dialog")).toContainText("Battle — Haunted Jungle. Winner: Invaders.");
  await audit(page);

  await page.evaluate(() => localStorage.clear());
  await setUp(page);
  await upload(page.locator("[type=file]"), "campaign.json", file);
  await expect(heading(page)).toHaveText("Day 2: Orders");
  await order(page, "Howling Cliffs", "Haunted Jungle");
  await press(page, "Reveal the orders");
  await press(page, "Open the calculator");
  await expect(control(page, "aids.events.facts.monster")).toHaveValue("spent");
});

test("a battle that is corrected after it was recorded can correct the books", async ({ page }) => {
  await setUp(page);
  await task(page, "Invaders").getByRole("combobox").selectOption("Southern Jungle");
  await task(page, "Yakûsa").getByRole("combobox").selectOption("Haunted Jungle");
  await press(page, "Start");
  await order(page, "Southern Jungle", "Haunted Jungle", 400);
  await press(page, "Reveal the orders");
  await press(page, "Open the calculator");
  await enter(page, { "surviving_pa.a": 150, "surviving_pa.c": 300, "zones.0": "c" });
  await expect(page.locator(".verdict")).toContainText("Invaders");
  const battle = page.url();
  await page.locator("[data-campaign]").click();
  await expect(page.getByRole("checkbox", { name: "Invaders" })).toBeChecked();
  await press(page, "Record the battle");
  await expect(page.locator(".chip", { hasText: "C 300" })).toBeVisible();
  await page.goto(battle);
  await enter(page, { "surviving_pa.c": 250 });
  await expect(page.locator(".board")).toHaveAttribute("data-state", "ready");
  await page.goto(address);
  await press(page, "Correct the books");
  await expect(page.locator(".chip", { hasText: "C 250" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Correct the books" })).toBeHidden();
});

test("steps are undone and redone, across reloads and tabs", async ({ page, context }) => {
  await setUp(page);
  await press(page, "Start");
  await press(page, "Nobody moves");
  const other = await context.newPage();
  await other.goto(address);
  await expect(heading(other)).toHaveText("Day 1: Reinforcements");
  await press(other, "Undo");
  await expect(heading(page)).toHaveText("Day 1: Orders");
  await page.reload();
  await press(page, "Redo");
  await expect(heading(other)).toHaveText("Day 1: Reinforcements");
  expect(await stored(page, "campaign")).toHaveLength(1);
});

test("the referee changes borders, beaches and tables", async ({ page }) => {
  await setUp(page);
  await task(page, "Invaders").getByRole("combobox").selectOption("Ash Pits");
  await press(page, "Start");
  await expect(page.locator(".refusal")).toContainText("Ash Pits has no beach to land on.");
  const group = (name) => page.getByRole("group", { name });
  await page.getByText("Borders, beaches and tables").click();
  await group(/^Beaches/)
    .getByLabel("Ash Pits")
    .check();
  await audit(page);
  await press(page, "Start");
  await page.getByText("Borders, beaches and tables").click();
  await group("Borders: Mount Zoukhoï").getByLabel("Howling Cliffs").check();
  await group("Yakûsa rebels: AP by die face").getByLabel("6").fill("75");
  await press(page, "Change the island");
  await expect(task(page, "Janos").locator("option")).toHaveText(["Ash Pits", "Howling Cliffs"]);
  await press(page, "Nobody moves");
  await expect(task(page, "Yakûsa").locator("option").last()).toHaveText(/75\sAP/);
});

test("a file with a broken log keeps its good part, and a wrong file is refused", async ({ page }) => {
  await setUp(page);
  await press(page, "Start");
  const record = JSON.parse(await downloaded(page, () => page.locator("[data-view] > .actions").getByText("Export").click()));
  const file = page.locator("[type=file]");
  for (const [data, reason] of [
    [{ scenario: "a/b" }, "not a campaign"],
    [{ ...record, version: 2 }, "newer version"],
    [{ ...record, factions: [] }, "at least two"],
    [{ ...record, name: "<b>Spring</b>", log: [{ do: "march" }, { do: "march" }] }, "Action 2 of the log is refused"],
  ]) {
    await upload(file, "campaign.json", JSON.stringify(data));
    await expect(page.locator(".notice", { hasText: reason })).toBeVisible();
  }
  await expect(heading(page)).toHaveText("Day 1: Reinforcements");
  await expect(page.locator("[data-view] > .kicker")).toHaveText("<b>Spring</b>");
  expect(await stored(page, "campaign")).toHaveLength(2);
});

test("a battle stays tied to its campaign, and what is typed for it is never lost", async ({ page }) => {
  await setUp(page);
  await task(page, "Invaders").getByRole("combobox").selectOption("Southern Jungle");
  await task(page, "Yakûsa").getByRole("combobox").selectOption("Haunted Jungle");
  await press(page, "Start");
  await task(page, "Southern Jungle").filter({ hasText: "Invaders" }).locator("summary").click();
  await task(page, "Invaders").getByRole("combobox").selectOption("Haunted Jungle");
  await press(page, "Nobody moves");
  await expect(page.locator(".refusal")).toContainText("is not written");
  await task(page, "Invaders").getByRole("button").click();
  await press(page, "Reveal the orders");
  const survivors = page.getByLabel("Surviving AP");
  await survivors.first().fill("120");
  await page.getByRole("checkbox", { name: "Invaders" }).check();
  await press(page, "Record the battle");
  await expect(page.locator(".refusal")).toHaveText(/Invaders, Surviving AP: This value is required/);
  await press(page, "Undo");
  await press(page, "Redo");
  await expect(survivors.first()).toHaveValue("120");

  await press(page, "Open the calculator");
  await expect(page.locator(".which")).toContainText("Campaign, day 1, Haunted Jungle");
  await expect(page.locator(".board [data-side]:visible")).toHaveCount(2);
  await unfold(page);
  await enter(page, { "aids.events.dice.0": 3 });
  await page.locator("[data-campaign]").click();
  await expect(task(page, "Haunted Jungle")).toContainText("You can also enter the result here");
  await expect(survivors.first()).toHaveValue("120");
  await press(page, "Open the calculator");
  await enter(page, { "zones.0": "a" });
  await act(page, "new");
  await enter(page, { "zones.0": "c" });
  await page.locator("[data-campaign]").click();

  await expect(page.locator("[data-view]")).toContainText(/Last exported: never.*Safari/);
  const file = await downloaded(page, () => page.locator("[data-command=export]").click());
  await expect(page.locator("[data-view]")).not.toContainText("never");
  await page.evaluate(() => localStorage.clear());
  await setUp(page);
  await upload(page.locator("[type=file]"), "campaign.json", file);
  await expect(task(page, "This is the calculator’s result")).toContainText("Haunted Jungle");
  await expect(page.getByRole("checkbox", { name: "Invaders" })).toBeChecked();
});
