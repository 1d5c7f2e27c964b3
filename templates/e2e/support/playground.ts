import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { control, downloaded, enter, expect, press } from "./site.ts";

export async function openPlayground(page, address = "en/playground/") {
  await page.goto(address);
  await expect(page.locator(".preview h1")).toBeVisible();
}

export async function startBlank(page, title) {
  await press(page, "New");
  await press(page, "Blank page");
  await expect(page.getByLabel("Title (English)")).toHaveValue("");
  await page.getByLabel("Title (English)").fill(title);
  await expect(page.locator(".preview h1")).toHaveText(title);
}

export const entry = (page, name) => page.locator(".desk").getByRole("group", { name, exact: true });

/** Fills the blanks of a form by their labels. */
export async function fill(form, blanks) {
  for (const [label, value] of Object.entries(blanks)) {
    const field = form.getByRole("combobox", { name: label, exact: true }).or(form.getByRole("textbox", { name: label, exact: true }));
    if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption({ label: value });
    else {
      await field.fill(String(value));
      await form.page().keyboard.press("Tab");
    }
  }
}

export async function addClause(page, blanks) {
  await press(page, "+ Way to score");
  const clause = page.getByRole("group", { name: /^Clause/ }).last();
  await clause.getByText("Limits").click();
  await fill(clause, blanks);
}

/** Drags on the drawing board, between two places in the table's unit. */
export async function drag(page, from, to) {
  const board = page.locator(".drawing-board");
  await board.evaluate((surface) => surface.scrollIntoView({ block: "center" }));
  const onScreen = (place) =>
    board.evaluate((surface, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(surface.getScreenCTM());
      return [point.x, point.y];
    }, place);
  await page.mouse.move(...(await onScreen(from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(to)), { steps: 4 });
  await page.mouse.up();
}

/** Gives the centre of the object that is selected on the drawing board. */
export async function centre(page) {
  const figure = async (label) => Number(await entry(page, "Selected object").getByLabel(label).inputValue());
  return [await figure("From the left"), await figure("From the top")];
}

export async function textOf(page, file) {
  await enter(page, { view: "files", file });
  return control(page, "text").inputValue();
}

export async function downloadInto(page, folder) {
  const archive = await downloaded(page, () => press(page, "Download"));
  for (const [name, data] of Object.entries(unzipSync(archive))) {
    if (name.endsWith("/")) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return archive;
}
