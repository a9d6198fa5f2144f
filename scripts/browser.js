// The browser for the tests: one that is already here, for choice.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const { env } = process;

export function findBrowser() {
  const names = ["chromium", "google-chrome-stable", "google-chrome", "chromium-browser"];
  const onPath = names.flatMap((name) =>
    (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  const onWindows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, "Google", "Chrome", "Application", "chrome.exe") : [],
  );
  const onMac = ["Google Chrome", "Chromium"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  return env.JAUNT_BROWSER ?? [chromium.executablePath(), ...onPath, ...onWindows, ...onMac].find(existsSync);
}
