// What `npm start`, `npm test` and their kin do. Each sets up what it needs, and passes its arguments on.
import { spawn } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inVenv, npm, python, root, run, runTool, web } from "./project.js";
import { setUp, setUpModule, unlessDone } from "./setup.js";

/** @typedef {(args: string[]) => unknown} Task */

/**
 * Runs `jaunt` where npm was typed, so that relative paths mean what they seem to.
 * @param {string[]} args
 */
function jaunt(args) {
  setUp({ dev: false });
  const child = spawn(inVenv("jaunt"), args, { stdio: "inherit", cwd: process.env.INIT_CWD });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) {
    // A Windows console gives Ctrl+C to the child by itself, and `kill` there is abrupt.
    process.on(signal, () => process.platform === "win32" || child.kill(signal));
  }
  child.on("exit", (code) => process.exit(code ?? 1));
}

/** @param {string[]} args */
async function playwright(args) {
  const { ensureBrowser } = await import("./browser.js");
  ensureBrowser();
  runTool("@playwright/test", "playwright", ["test", ...args]);
}

/**
 * A Playwright project that `npm test` leaves out.
 * @type {(project: string) => Task}
 */
const onRequest = (project) => (args) => {
  process.env.JAUNT_PROJECT = project;
  return playwright([`--project=${project}`, ...args]);
};

/** @param {string[]} args */
function soak(args) {
  run(process.execPath, ["tests/soak/soak.js", ...args]);
}

/** @type {Record<string, Task>} */
const suites = {
  server: (args) =>
    run(python, ["-m", "pytest", ...(args.length ? args : ["-n", "auto", "--maxprocesses=4"])]),
  module: (args) => runTool("vitest", "vitest", ["run", ...args]),
  browser: playwright,
};

/** @param {string[]} args */
async function test([first, ...rest]) {
  if (!first) {
    for (const suite of Object.values(suites)) await suite([]);
    return;
  }
  const path = first.replaceAll("\\", "/").match(/^(?:\.\/)?tests\/(\w+)/);
  const suite = suites[path?.[1] ?? first];
  if (!suite) {
    console.error("Name a suite (server, module, browser) or a path in one: npm test -- server -k undo");
    process.exit(2);
  }
  await suite(path ? [first, ...rest] : rest);
}

function lint() {
  run(inVenv("ruff"), ["check"]);
  run(inVenv("ruff"), ["format", "--check"]);
  run(inVenv("mypy"), []);
  run(inVenv("lint-imports"), ["--no-logo"]);
  runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  for (const project of ["tsconfig.json", "tsconfig.foundry.json", "tsconfig.scripts.json"]) {
    runTool("typescript", "tsc", ["-p", project]);
  }
  run(process.execPath, ["scripts/schemas.js", "--check"]);
}

/** @param {string[]} args */
async function release([address]) {
  const { strToU8, unzipSync, zipSync } = await import("fflate");
  const dist = join(root, "dist");
  rmSync(dist, { recursive: true, force: true });
  run(python, ["-m", "build", "--wheel", "--outdir", dist]);
  for (const name of ["module.json", "module.zip"]) copyFileSync(join(web, name), join(dist, name));
  if (address) {
    const urlOf = (/** @type {string} */ name) => new URL(name, address.replace(/\/?$/, "/")).href;
    const built = JSON.parse(readFileSync(join(web, "module.json"), "utf8"));
    const links = { manifest: urlOf("module.json"), download: urlOf("module.zip") };
    const manifest = strToU8(JSON.stringify({ ...built, ...links }, null, 2));
    const files = unzipSync(readFileSync(join(web, "module.zip")));
    writeFileSync(join(dist, "module.json"), manifest);
    writeFileSync(join(dist, "module.zip"), zipSync({ ...files, "module.json": manifest }));
  }
  console.log(`The wheel, module.zip and module.json are in ${dist}`);
}

/** @param {string[]} args */
function bench(args) {
  const lock = ["tests/bench/package-lock.json"];
  unlessDone("Installing boardgame.io", "tests/bench/node_modules/all.stamp", lock, () =>
    npm(["ci", "--loglevel=error", "--prefix", "tests/bench"], { stdio: ["ignore", 2, 2] }),
  );
  run(process.execPath, ["tests/bench/bench.js", ...args]);
}

/** @type {Record<string, Task>} */
const forUsers = {
  start: (args) => jaunt(["serve", ...args]),
  pair: (args) => jaunt(["pair", ...args]),
  jaunt,
  module: () => setUpModule(false),
};

/** @type {Record<string, Task>} */
const forDevelopers = {
  setup: () => {},
  test,
  lint,
  release,
  soak,
  bench,
  evening: (args) => playwright(["evening", ...args]),
  screenshots: onRequest("screenshots"),
  waits: onRequest("waits"),
};

const [name = "", ...args] = process.argv.slice(2);
if (name in forDevelopers) setUp({ dev: true });
await (forUsers[name] ?? forDevelopers[name])(args);
