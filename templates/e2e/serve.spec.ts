import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scenarium } from "./support/build.ts";
import { startServe } from "./support/live.ts";
import { expect, test } from "./support/site.ts";

test("serve reloads a saved page, and shows an error over the last good one", async ({ page }, info) => {
  const content = join(info.outputDir, "content");
  scenarium(["new", "club/ford", "--content", content]);
  const { address, stop } = await startServe(content);
  try {
    await page.goto(`${address}en/club/ford/`);
    const file = join(content, "club/ford/en.md");
    const text = readFileSync(file, "utf8");
    writeFileSync(file, `${text}\nFresh words.\n`);
    await expect(page.locator("article")).toContainText("Fresh words.");
    writeFileSync(file, `${text}\n{{size lakes}}\n`);
    await expect(page.locator(".toasts")).toContainText(/en\.md:\d+:\d+: .*lakes/);
    await expect(page.locator("article")).toContainText("Fresh words.");
    await page.close();
  } finally {
    stop();
  }
});
