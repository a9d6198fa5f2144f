// The English of both sides, gathered from the strings.json beside each piece of code.
import { filesIn, readText } from "./project.js";

/**
 * @param {[path: string, text: string][]} files
 * @returns {Record<string, string>}
 */
export function mergeStrings(files) {
  /** @type {Map<string, string>} */
  const homes = new Map();
  for (const [path, text] of files) {
    // Keys are found in the text, because JSON.parse would keep the last of two and say nothing.
    for (const [, key = "", colon] of text.matchAll(/"((?:[^"\\]|\\.)*)"(\s*:)?/g)) {
      if (!colon) continue;
      if (homes.has(key)) throw new Error(`The string "${key}" is in both ${homes.get(key)} and ${path}.`);
      homes.set(key, path);
    }
  }
  for (const [key, path] of homes) {
    for (const { index } of key.matchAll(/\./g)) {
      const prefix = key.slice(0, index);
      if (homes.has(prefix)) {
        throw new Error(
          `Foundry nests keys at dots, so "${prefix}" (${homes.get(prefix)}) and "${key}" (${path}) clash.`,
        );
      }
    }
  }
  return Object.assign({}, ...files.map(([path, text]) => parse(path, text)));
}

/** @type {(path: string, text: string) => object} */
function parse(path, text) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${path} is not valid JSON.`, { cause });
  }
}

export function readStrings() {
  const paths = ["server/jaunt", "foundry-module/src"].flatMap(filesIn);
  return mergeStrings(
    paths.filter((path) => path.endsWith("/strings.json")).map((path) => [path, readText(path)]),
  );
}

/**
 * Nested at the dots, as Foundry's own language files are.
 * @param {Record<string, string>} strings
 */
export function nested(strings) {
  const top = Object.create(null);
  for (const [key, text] of Object.entries(strings)) {
    const path = key.split(".");
    let group = top;
    for (const name of path.slice(0, -1)) group = group[name] ??= Object.create(null);
    group[path[path.length - 1]] = text;
  }
  return top;
}

/** @type {import("vite").Plugin} */
export const stringsPlugin = {
  name: "strings",
  resolveId: (id) => (id === "virtual:strings" ? `\0${id}` : null),
  load: (id) => (id === "\0virtual:strings" ? `export default ${JSON.stringify(readStrings())};` : null),
};
