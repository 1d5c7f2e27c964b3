import { defineConfig } from "@playwright/test";

const quiet = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"];
// A page lives a few seconds here, too few to repay optimising its code or collecting often.
const shortLived = "--js-flags=--liftoff-only --no-opt --single-threaded-gc --wasm-lazy-validation --min-semi-space-size=32";
const launchOptions = { executablePath: process.env.CHROMIUM, args: quiet };
const use = {
  launchOptions,
  viewport: { width: 360, height: 740 },
  locale: "en-GB",
  actionTimeout: Number(process.env.PATIENCE ?? 40_000),
  // Storing the whole site would slow every test. Those about offline use allow it.
  serviceWorkers: "block",
} as const;

export default defineConfig({
  globalSetup: "./support/build.ts",
  outputDir: "../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3, // a test spends part of its time waiting, so two cores keep three busy
  timeout: 180_000,
  expect: { timeout: Number(process.env.PATIENCE ?? 40_000) },
  reporter: "list",
  projects: [
    { name: "chromium", testMatch: "*.spec.ts", use: { ...use, launchOptions: { ...launchOptions, args: [...quiet, shortLived] } } },
    { name: "firefox", testMatch: "browsers.ts" },
    { name: "webkit", testMatch: "browsers.ts" },
    { name: "bench", testMatch: "*bench.ts", use, fullyParallel: false, workers: 1 },
  ],
});
