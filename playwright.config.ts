import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.js";

/** These specs run in the stand-in for Foundry, once as each version. */
const inFoundry = "**/*.foundry.spec.ts";

/** These rewrite the pictures in docs/, or take timings, so each runs only under its own `npm run`. */
const onRequest = [
  { name: "screenshots", testMatch: "**/*.screenshots.ts" },
  { name: "waits", testMatch: "**/*.waits.ts", workers: 1, timeout: 900_000 },
].map((project) => ({ ...project, use: { foundryVersion: 14 as const } }));

export default defineConfig<{ foundryVersion: 13 | 14 }>({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { actionTimeout: 30_000, launchOptions: { executablePath: findBrowser() } },
  projects: [
    { name: "page", testMatch: "**/*.spec.ts", testIgnore: inFoundry },
    { name: "foundry-13", testMatch: inFoundry, use: { foundryVersion: 13 } },
    { name: "foundry-14", testMatch: inFoundry, use: { foundryVersion: 14 } },
    ...onRequest.filter(({ name }) => name === process.env.JAUNT_PROJECT),
  ],
});
