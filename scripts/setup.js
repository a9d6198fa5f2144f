// Brings a fresh clone to life. Each step leaves a stamp of its inputs, and is skipped while they stand.
// Nothing here may import from node_modules, which may not exist yet.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, npm, python, root, run } from "./project.js";

/** Progress goes to standard error, so that a task's own output can be piped. */
const aside = /** @type {import("node:child_process").SpawnSyncOptions} */ ({ stdio: ["ignore", 2, 2] });

/**
 * @param {string} doing
 * @param {string} stamp its path, inside what the work makes
 * @param {string[]} inputs
 * @param {() => void} work
 */
export function unlessDone(doing, stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const path of inputs) hash.update(path).update(readFileSync(join(root, path)));
  const [digest, file] = [hash.digest("hex"), join(root, stamp)];
  if (existsSync(file) && readFileSync(file, "utf8") === digest) return;
  console.error(`${doing}…`);
  work();
  writeFileSync(file, digest);
}

/** @type {(command: string[], code: string) => boolean} */
const succeeds = ([program = "", ...args], code) =>
  spawnSync(program, [...args, "-c", code], { cwd: root }).status === 0;

function makeVenv() {
  const numbered = [14, 13, 12, 11].map((minor) => [`python3.${minor}`]);
  const [program, ...args] =
    [["python3"], ["python"], ["py", "-3"], ...numbered].find((command) =>
      succeeds(command, "import sys; sys.exit(sys.version_info < (3, 11))"),
    ) ?? [];
  if (!program) {
    console.error("City Jaunt needs Python 3.11 or later: https://www.python.org/downloads/");
    process.exit(1);
  }
  run(program, [...args, "-m", "venv", "--clear", ".venv"], aside);
}

/** @param {boolean} dev whether the tests' packages are wanted too */
function setUpPython(dev) {
  const lock = dev ? "requirements-dev.txt" : "requirements.txt";
  // A folder that was moved, or whose Python was upgraded away, still has its stamps.
  const here = "import jaunt, os; assert os.path.samefile(jaunt.__path__[0], 'server/jaunt')";
  if (!succeeds([python], here)) makeVenv();
  unlessDone("Installing Python packages", `.venv/${lock}.stamp`, [lock, "pyproject.toml"], () =>
    run(python, ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", lock, "-e", "."], aside),
  );
}

/** @param {boolean} dev */
export function setUpModule(dev) {
  // Once the tests' packages are there, they stay.
  const all = dev || existsSync(join(root, "node_modules", "all.stamp"));
  unlessDone(
    "Installing Node packages",
    `node_modules/${all ? "all" : "some"}.stamp`,
    ["package-lock.json"],
    () => npm(["ci", "--loglevel=error", all ? "--include=dev" : "--omit=dev"], aside),
  );
  const strings = filesIn("server/jaunt").filter((path) => path.endsWith("/strings.json"));
  const scripts = ["scripts/build.js", "scripts/strings.js", "package-lock.json", "pyproject.toml"];
  const sources = [...filesIn("foundry-module"), ...strings, ...scripts];
  unlessDone("Building the module and the page", "server/jaunt/web/build.stamp", sources, () =>
    run(process.execPath, ["scripts/build.js"], aside),
  );
}

/** @param {{dev: boolean}} wanted */
export function setUp({ dev }) {
  setUpPython(dev);
  setUpModule(dev);
}
