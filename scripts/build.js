// Builds the Foundry module and the web page into the Python package, which serves them.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error It ships no types.
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { strToU8, zipSync } from "fflate";
import { build, transformWithEsbuild } from "vite";
import { readText, root, version, web } from "./project.js";
import { nested, readStrings, stringsPlugin } from "./strings.js";

const source = join(root, "foundry-module", "src");
const template = JSON.parse(readText("foundry-module/module.json"));

/**
 * Foundry names hooks after the classes that extend its own. Keeping every name would add 7 KB, gzipped.
 * @type {import("vite").Plugin}
 */
const keepClassNames = {
  name: "keep-class-names",
  transform: (code, id) =>
    /\bextends foundry\./.test(code)
      ? transformWithEsbuild(code, id, { loader: "js", keepNames: true })
      : null,
};

/** @type {import("vite").InlineConfig} */
const common = {
  configFile: false,
  logLevel: "warn",
  plugins: [stringsPlugin, keepClassNames],
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
};
// A lower target would let Vite rewrite CSS that every browser fit for Foundry 13 understands.
const target = ["chrome123", "firefox127", "safari17.5"];
const options = { target, assetsInlineLimit: Number.POSITIVE_INFINITY, reportCompressedSize: false };

/** @returns {Promise<Record<string, Uint8Array>>} */
async function bundleModule() {
  const built = await build({
    ...common,
    root,
    build: {
      ...options,
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      rollupOptions: {
        input: join(source, "foundry", "main.ts"),
        output: {
          inlineDynamicImports: true,
          entryFileNames: "city-jaunt.js",
          assetFileNames: "city-jaunt[extname]",
        },
      },
    },
  });
  return Object.fromEntries(
    /** @type {import("vite").Rollup.RollupOutput} */ (built).output.map((file) => {
      const body = file.type === "chunk" ? file.code : file.source;
      return [file.fileName, typeof body === "string" ? strToU8(body) : body];
    }),
  );
}

/** Foundry reads a compendium as a LevelDB folder, which its makers' tool compiles. */
async function compilePacks() {
  const scratch = mkdtempSync(join(tmpdir(), "jaunt-packs-"));
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const { path } of template.packs ?? []) {
    await compilePack(join(root, "foundry-module", path), join(scratch, path));
    for (const name of readdirSync(join(scratch, path))) {
      if (!/^(LOCK|LOG)/.test(name)) files[`${path}/${name}`] = readFileSync(join(scratch, path, name));
    }
  }
  rmSync(scratch, { recursive: true });
  return files;
}

const manifest = JSON.stringify({ ...template, version }, null, 2);
const files = {
  "module.json": strToU8(manifest),
  "lang/en.json": strToU8(JSON.stringify({ JAUNT: nested(readStrings()) }, null, "\t")),
  LICENSE: strToU8(readText("LICENSE")),
  ...(await compilePacks()),
  ...(await bundleModule()),
};

// The stamp that lets `npm start` skip this build goes too, or it could vouch for other sources.
rmSync(web, { recursive: true, force: true });
mkdirSync(web, { recursive: true });
await build({
  ...common,
  root: join(source, "page"),
  base: "./",
  build: { ...options, outDir: join(web, "page"), emptyOutDir: true, modulePreload: { polyfill: false } },
});
writeFileSync(join(web, "module.json"), manifest);
// A fixed date gives the same zip for the same source.
writeFileSync(join(web, "module.zip"), zipSync(files, { mtime: new Date(2020, 0, 1) }));
