import { test as bare, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { base, builtSite } from "./support/build.ts";
import { serve } from "./support/server.ts";

// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
const test = bare.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const server = await serve({ [base]: builtSite });
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 900 });
    const text = (selector) => page.$eval(selector, (element) => element.textContent).catch(() => "");
    await use({
      page,
      server,
      go: (path) => page.goto(server.origin + base + path),
      tap: (selector) => page.locator(selector).click(),
      sees: (selector, wanted) => expect.poll(() => text(selector), { timeout: 60_000 }).toMatch(wanted),
    });
    await browser.close();
    server.stop();
    expect(errors).toEqual([]);
  },
});

const position = "en/confrontation-2007/prise-de-position/";

test("a game is scored, kept, undone and shared", async ({ firefox: { page, go, tap, sees } }) => {
  await go(position);
  await tap('[name="zones.0"][value=a]');
  await tap('[data-holder="zones.1"]');
  await sees('[data-score="a.pv"]', /^2$/);
  await page.reload();
  await sees('[data-score="a.pv"]', /^2$/);
  await tap("[data-do=share]");
  await page.waitForSelector(".qr");
  const link = await page.$eval("dialog input", ({ value }) => value);
  await page.keyboard.press("Escape");
  await tap("[data-do=undo]");
  await sees('[data-score="a.pv"]', /^1$/);
  await go("en/games/");
  await page.goto(link);
  await sees('[data-score="a.pv"]', /^2$/);
});

test("search and scoring work with the server stopped", async ({ firefox: { page, server, go, tap, sees } }) => {
  await go("en/");
  await sees("[data-offline-state]", /Ready/);
  server.stop();
  await go("fr/");
  await page.type("[type=search]", "telporteurs");
  await sees("[data-results] a", /Téléporteurs/i);
  await go(position);
  await tap('[name="zones.0"][value=b]');
  await sees('[data-score="b.pv"]', /^1$/);
});

test("the playground previews a draft and points at an error", async ({ firefox: { page, go, tap, sees } }) => {
  await go("en/playground/");
  await sees(".preview h1", /Three Hills/);
  await tap(".preview .holder [value=a]");
  await sees(".preview .verdict", /Player A/);
  await tap('[value="pack.yaml"]');
  await page.type("[name=text]", "rouns: 5");
  await sees(".problems", /Did you mean “rounds”/);
});

test("a campaign starts, and the organiser's kit is made", async ({ firefox: { go, tap, sees } }) => {
  await go("en/la-porte-de-l-enfer/campagne/");
  await sees("[data-offline-state]", /./);
  await tap("button::-p-text(Start)");
  await tap("button::-p-text(Nobody moves)");
  await sees("campaign-desk h2", /Day 1: Reinforcements/);
  await go("en/event/?scenarios=confrontation-2007/fragments-de-lune&army_pa=400&tables=8");
  await sees(".packing td:last-child", /^96$/);
});
