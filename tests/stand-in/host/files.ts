/** What the stand-in serves: its own client, and the module out of its zip. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { strFromU8, unzipSync } from "fflate";
import type { Data, Setup } from "../data.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const TYPES: Record<string, string> = {
  "": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};
export const typeOf = (path: string) => TYPES[extname(path)] ?? "application/octet-stream";

const PORTRAIT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" width="512" height="512">
<path fill="#56606e" d="M0 0h8v8H0z"/><g fill="#d9d2c2"><circle cx="4" cy="3" r="1.6"/><circle cx="4" cy="8" r="3"/></g></svg>`;

const clients = new Map<string, Uint8Array>();

/** A system that has no stand-in gets none, as an unsupported one would. */
function client(system: string): Uint8Array {
  const installer = existsSync(here(`../systems/${system}/index.ts`))
    ? `import install from "./systems/${system}/index.ts";`
    : "const install = () => {};";
  const built =
    clients.get(system) ??
    buildSync({
      stdin: {
        contents: `import { boot } from "./client/boot.ts"; ${installer} boot(install);`,
        resolveDir: here(".."),
      },
      bundle: true,
      format: "esm",
      keepNames: true,
      target: "es2022",
      write: false,
    }).outputFiles[0]?.contents;
  clients.set(system, built as Uint8Array);
  return built as Uint8Array;
}

/** Module styles go in the `modules` layer, above core's and the system's, unless they ask otherwise. */
function page(manifest: Data): string {
  const styles = (manifest.styles ?? []).map((style: string | Data) => {
    const { src, layer = "modules" } = typeof style === "string" ? { src: style } : style;
    return `@import "modules/${manifest.id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Foundry stand-in</title>
<link rel="icon" href="icons/svg/mystery-man.svg">
<style>@layer elements, applications, system, modules; @import "stand-in.css"; ${styles.join(" ")}</style>
<script src="pixi.js"></script><script src="socket.io/socket.io.js"></script>
<script type="module" src="stand-in.js"></script></head><body class="vtt game"></body></html>`;
}

/** Read from the packs' sources, since the zip has them as LevelDB folders. One that it lacks is left out. */
function compendiumOf(manifest: Data, zipped: string[]): Data {
  const packs = (manifest.packs ?? []).filter(({ path }: Data) => zipped.includes(`${path}/CURRENT`));
  const entries = packs.flatMap(({ name, path, type }: Data) => {
    const folder = here(`../../../foundry-module/${path}`);
    const sources = readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
    return sources.map((source) => [`Compendium.${manifest.id}.${name}.${type}.${source._id}`, source]);
  });
  return Object.fromEntries(entries);
}

export function gather(zip: Uint8Array, setup: Setup) {
  const unzipped = unzipSync(zip);
  const manifest: Data = JSON.parse(strFromU8(unzipped["module.json"] as Uint8Array));
  const files = new Map<string, string | Uint8Array>([
    ["game", page(manifest)],
    ["detached", page(manifest).replace(/<script.*<\/script>/gs, "")],
    ["stand-in.js", client(setup.system.id)],
    ["stand-in.css", readFileSync(here("../client/stand-in.css"))],
    ["pixi.js", readFileSync(here("../../../node_modules/pixi.js/dist/pixi.min.js"))],
    ["icons/svg/mystery-man.svg", PORTRAIT],
  ]);
  for (const [path, bytes] of Object.entries(unzipped)) files.set(`modules/${manifest.id}/${path}`, bytes);
  return { manifest, files, compendium: compendiumOf(manifest, Object.keys(unzipped)) };
}
