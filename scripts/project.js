// Where things are, and how to run them, on any platform.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const web = join(root, "server", "jaunt", "web");

/** @param {string} name */
export function inVenv(name) {
  return process.platform === "win32"
    ? join(root, ".venv", "Scripts", `${name}.exe`)
    : join(root, ".venv", "bin", name);
}

export const python = inVenv("python");

/** @param {string} path */
export const readText = (path) => readFileSync(join(root, path), "utf8");

/**
 * Every file below a folder, by its path from the root, with forward slashes.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    )
    .sort();
}

/**
 * Runs a program in the root, and ends this one too if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error, stdout } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
  return String(stdout);
}

/**
 * Runs a tool from node_modules without a shell, which Windows would need for its `.cmd`.
 * @param {string} from the package
 * @param {string} command
 * @param {string[]} args
 */
export function runTool(from, command, args) {
  const { bin } = JSON.parse(readText(`node_modules/${from}/package.json`));
  run(process.execPath, [join(root, "node_modules", from, bin[command]), ...args]);
}

export const version = readText("pyproject.toml").match(/^version = "(.+)"/m)?.[1];

/**
 * Runs the npm that started this script.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error("Start this through npm, as in `npm start`.");
  run(process.execPath, [cli, ...args], options);
}
