import { defineConfig } from "@playwright/test";

// The tests beside the scripts need no browser and no built site.
export default defineConfig({ testDir: "scripts", testMatch: "*.test.ts", forbidOnly: Boolean(process.env.CI), reporter: "dot" });
