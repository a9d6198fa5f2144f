import { test as base } from "@playwright/test";
import { JauntServer } from "../wire/server.js";

export { JauntServer };

/** Gives each test a `server`, and fails the test if that logged a traceback. */
export const test = base.extend<{ server: JauntServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await JauntServer.start();
    await use(server);
    await server.stop();
  },
});
