import { setTimeout } from "node:timers/promises";
import { test as bare, expect } from "@playwright/test";
import { base, builtSite } from "./support/build.ts";
import { engines } from "./support/engines.ts";
import { serve } from "./support/server.ts";

// The main journeys, in the engines that the other suites do not use.

/** Brings a control to the middle of the window, and gives a point on it: `across` is 0 at its left and 1 at its right. */
function pointOn({ selector, text, across }) {
  const control = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text) && one.getClientRects().length);
  control?.scrollIntoView({ block: "center", behavior: "instant" });
  const box = control?.getBoundingClientRect();
  return box ? [Math.round(box.left + box.width * across), Math.round(box.top + box.height / 2)] : null;
}

function noteErrors() {
  window.errors ??= [];
  window.onerror = (message) => window.errors.push(message);
  window.onunhandledrejection = ({ reason }) => window.errors.push(String(reason));
}

const test = bare.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  reader: async ({}, use, { project }) => {
    const server = await serve({ [base]: builtSite });
    const engine = await engines[project.name]();
    const errors = [];
    const collectErrors = async () => errors.push(...(await engine.run(() => window.errors ?? [])));
    const arrive = async (move) => {
      await collectErrors();
      await move();
      await engine.run(noteErrors);
    };
    const read = (selector) =>
      engine.run((selector) => {
        const found = document.querySelector(selector);
        return found?.value ?? found?.textContent ?? "";
      }, selector);
    await use({
      server,
      read,
      type: engine.type,
      go: (path) => arrive(() => engine.visit(new URL(path, server.origin + base).href)),
      reload: () => arrive(engine.reload),
      sees: (selector, wanted) => expect.poll(() => read(selector), { timeout: 60_000 }).toMatch(wanted),
      tap: async (selector, { text = "", across = 0.5 } = {}) => {
        const point = () => engine.run(pointOn, { selector, text, across });
        await expect.poll(point, { message: selector }).not.toBeNull();
        await setTimeout(300); // Firefox aims a click by what it has painted, which follows a scroll
        await engine.clickAt(...(await point()));
      },
    });
    await collectErrors();
    await engine.close();
    server.stop();
    expect(errors).toEqual([]);
  },
});

const position = "en/confrontation-2007/prise-de-position/";

test("a game is scored, kept, undone and shared", async ({ reader: { go, reload, read, tap, sees } }) => {
  await go(position);
  await tap('[name="zones.0"][value=a]');
  await sees('[data-score="a.pv"]', /^1$/);
  await tap('[data-holder="zones.1"]');
  await sees('[data-score="a.pv"]', /^2$/);
  await reload();
  await sees('[data-score="a.pv"]', /^2$/);
  await tap("[data-do=share]:enabled"); // the last score shows before the rules have arrived
  await sees("dialog input", /#/);
  const link = await read("dialog input");
  await reload();
  await sees('[data-score="a.pv"]', /^2$/);
  await tap("[data-do=undo]:enabled");
  await sees('[data-score="a.pv"]', /^1$/);
  await go("en/games/");
  await go(link);
  await sees('[data-score="a.pv"]', /^2$/);
});

test("typing after a click left of a number replaces it", async ({ reader: { go, tap, type, sees } }) => {
  await go("en/confrontation-2007/partie-de-peche/");
  await sees('[data-score="a.pv"]', /^0$/);
  await tap('[name="diamonds.a"]', { across: 0.1 });
  await type("1");
  await sees('[name="diamonds.a"]', /^1$/);
});

test("search and scoring work with the server stopped", async ({ reader: { server, go, tap, type, sees } }) => {
  await go("en/");
  await sees("[data-offline-state]", /Ready/);
  server.stop();
  await go("fr/");
  await tap("[type=search]");
  await type("telporteurs");
  await sees("[data-results] a", /Téléporteurs/i);
  await go(position);
  await tap('[name="zones.0"][value=b]');
  await sees('[data-score="b.pv"]', /^1$/);
});

test("the playground previews and scores a draft", async ({ reader: { go, tap, sees } }) => {
  await go("en/playground/");
  await sees(".preview h1", /\w/);
  await tap(".preview .holder [value=a]");
  await sees(".preview .verdict", /Player A/);
});

test("a campaign starts, and the organiser's kit is made", async ({ reader: { go, tap, sees } }) => {
  await go("en/la-porte-de-l-enfer/campagne/");
  await tap("button", { text: "Start" });
  await tap("button", { text: "Nobody moves" });
  await sees("campaign-desk h2", /Day 1: Reinforcements/);
  await go("en/event/?scenarios=confrontation-2007/fragments-de-lune&army_pa=400&tables=8");
  await sees(".packing td:last-child", /^96$/);
});
