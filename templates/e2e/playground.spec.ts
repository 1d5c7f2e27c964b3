import { readFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "./support/audit.ts";
import { repository } from "./support/build.ts";
import { openPlayground, startBlank, textOf } from "./support/playground.ts";
import { control, downloaded, enter, expect, open, pack, press, stored, test, total, upload } from "./support/site.ts";

test.use({ viewport: { width: 1280, height: 900 } });

const picture = (size) => readFileSync(join(repository, `templates/icons/icon-${size}.png`));

test("images of one name both stay, through a reload, another tab, an archive and an undone deletion", async ({ page, context }) => {
  const other = await context.newPage();
  const images = page.locator(".preview img");
  await openPlayground(page);
  await openPlayground(other);
  await upload(control(page, "image"), "Plan de l’île.PNG", picture(192));
  await expect(images).toHaveCount(1);
  await upload(control(page, "image"), "Plan de l’île.PNG", picture(512));
  await expect(other.locator(".preview img")).toHaveCount(2);
  await page.getByRole("button", { name: "Delete" }).dblclick();
  await page.locator(".toasts").getByRole("button", { name: "Undo", exact: true }).click();
  await expect(images).toHaveCount(2);

  await upload(control(page, "archive"), "draft.zip", await downloaded(page, () => press(page, "Download")));
  await expect(page.locator("[name=draft] option")).toHaveCount(3);
  await page.reload();
  await expect(images).toHaveCount(2);
  await page.getByRole("button", { name: /^Remove.*plan-de-l-ile.png/ }).click();
  await expect(images).toHaveCount(1);
  expect(await textOf(page, "fr.md")).not.toContain("plan-de-l-ile.png");
  expect(await stored(page, "game")).toEqual([]);
});

test("a draft sent as a link opens playable, once", async ({ page }) => {
  await openPlayground(page);
  await page.getByLabel("Title (English)").fill("Sent");
  await press(page, "Send");
  const link = await page.locator("dialog input").inputValue();
  await page.evaluate(() => localStorage.clear());
  for (let i = 0; i < 2; i++) {
    await page.goto("en/");
    await openPlayground(page, link);
  }
  await expect(page.locator("[name=draft] option")).toHaveText([/^Sent/]);
  await page.locator(".holder [value=a]").first().check();
  await expect(total(page, "a.pv")).toHaveText("1");
});

test("undo never wipes what another tab wrote since", async ({ page, context }) => {
  const other = await context.newPage();
  await openPlayground(page);
  await openPlayground(other);
  await press(page, "+ Piece");
  await expect(other.getByLabel("Quantity")).toHaveCount(2);
  await other.getByLabel("Rounds", { exact: true }).fill("9");
  await expect(page.getByLabel("Rounds", { exact: true })).toHaveValue("9");
  await press(page, "Undo the change");
  await expect(page.locator(".toasts")).toContainText("Another tab");
  expect(await textOf(page, "scenario.yaml")).toContain("rounds: 9");
});

test("an error points at its line, in the reader's language, while the last good preview stays", async ({ page }) => {
  await openPlayground(page, "fr/playground/");
  const sheet = await textOf(page, "scenario.yaml");
  await enter(page, { text: sheet.replace("\nscore:", "\nscrore:") });
  await enter(page, { file: "en.md" });
  await page.locator(".problems summary").click();
  const problem = page.locator(".problems button", { hasText: "scrore" });
  await expect(problem).toContainText(/Vouliez-vous dire «\sscore\s»/);
  await expect(page.locator(".preview[data-stale] h1")).toBeVisible();
  await audit(page);
  await problem.click();
  expect(await control(page, "text").evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd))).toMatch(/^scrore:/);
  await expect(page.locator(".numbered .faulty").first()).toContainText("Vouliez-vous");
  await press(page, "Télécharger");
  await expect(page.locator("dialog")).toContainText("scrore");
});

test("a scenario page starts a draft, and alone loads no editor", async ({ page, server }) => {
  await open(page, `en/${pack}/partie-de-peche/`);
  expect(server.sent.filter(({ path }) => path.includes("editor"))).toEqual([]);
  await page.getByRole("link", { name: "Start from this one" }).click();
  await enter(page, { "diamonds.b": 2 });
  await expect(page.locator(".verdict")).toHaveText("Winner: Player B");
  await expect(page.locator(".problems li")).toHaveCount(0);
  await page.reload();
  await expect(page.locator("[name=draft] option")).toHaveCount(1);
  await audit(page);
});

test("text in a draft never runs", async ({ page }) => {
  await openPlayground(page);
  const run = "window.ran=1";
  await upload(control(page, "image"), "a.svg", `<svg xmlns="http://www.w3.org/2000/svg" onload="${run}"><script>${run}</script></svg>`);
  await expect(page.locator(".preview img")).toHaveCount(1);
  await enter(page, { view: "files", file: "scenario.yaml" });
  await enter(page, {
    text: `facts: {n: {kind: count, each: true, label: "</script><img src=x onerror=${run}>"}}\nscore: [{track: pv, per: n, text: "<b>x"}]`,
  });
  await enter(page, { file: "fr.md", text: "# Piège" });
  await enter(page, { file: "en.md" });
  await enter(page, {
    text: `---\ntitle: <i>Trap</i>\n---\n<script>${run}</script>\n\n[go](javascript:${run}) <img src=x onerror="${run}"> ![](a.svg)`,
  });
  await expect(page.locator(".preview h1")).toHaveText("<i>Trap</i>");
  await expect(page.locator(".preview :is([onerror], script:not([type]), a[href^=javascript])")).toHaveCount(0);
  await expect(page.locator(".preview img")).toHaveCount(1);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("a deleted draft comes back, and a wrong archive loses nothing", async ({ page }) => {
  await openPlayground(page);
  await startBlank(page, "Mine");
  await press(page, "Delete");
  await expect(page.locator(".preview h1")).not.toHaveText("Mine");
  await page.locator(".toasts").getByRole("button", { name: "Undo", exact: true }).click();
  await upload(control(page, "archive"), "draft.zip", "not an archive");
  await expect(page.locator(".toasts")).toContainText("not a readable zip");
  expect((await stored(page, "draft")).join()).toContain("title: Mine");
});

test("a draft follows another tab, but never goes back to what full storage last held", async ({ page, context }) => {
  const other = await context.newPage();
  await openPlayground(page);
  await openPlayground(other);
  await enter(page, { view: "files" });
  await enter(other, { view: "files", text: "# Theirs" });
  await expect(control(page, "text")).toHaveValue("# Theirs");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await enter(page, { text: "# Mine" });
  await expect(page.locator(".toasts")).toContainText("Nothing is being saved");
  await page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
  await expect(control(page, "text")).toHaveValue("# Mine");
});
