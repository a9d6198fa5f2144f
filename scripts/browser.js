// The browser for the tests: one that is already here, for choice.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run, runTool } from "./project.js";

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

export function ensureBrowser() {
  if (findBrowser()) return;
  console.error("Installing Chromium for the browser tests…");
  // As root on Debian, as in a container, the system's package also brings the libraries that it needs.
  const debian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (debian && process.getuid?.() === 0) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium"], {
      env: { ...env, DEBIAN_FRONTEND: "noninteractive" },
    });
  } else {
    runTool("@playwright/test", "playwright", ["install", "--no-shell", "chromium"]);
  }
}
