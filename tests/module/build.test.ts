import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { version, web } from "../../scripts/project.js";
import { mergeStrings } from "../../scripts/strings.js";

describe("strings", () => {
  const merged = (...texts: string[]) => mergeStrings(texts.map((text, n) => [`file-${n}`, text]));

  test("files are merged, whatever their texts hold", () => {
    expect(merged('{"a.b": "Say \\"a.c\\": twice"}', '{"a.c": "a.b"}')).toEqual({
      "a.b": 'Say "a.c": twice',
      "a.c": "a.b",
    });
  });

  test("a key given twice fails, in two files or in one", () => {
    expect(() => merged('{"a.b": "x"}', '{"a.b": "y"}')).toThrow("file-0 and file-1");
    expect(() => merged('{"a.b": "x", "a.b": "y"}')).toThrow("file-0 and file-0");
  });

  test("a key that is a dotted prefix of another fails", () => {
    expect(() => merged('{"a.b.c": "x"}', '{"a.b": "y"}')).toThrow("nests keys");
  });
});

describe("the built module", () => {
  const files = unzipSync(readFileSync(join(web, "module.zip")));
  const manifest = JSON.parse(strFromU8(files["module.json"]));

  test("holds every file that its manifest names", () => {
    const languages = manifest.languages.map(({ path }: any) => path);
    const packs = manifest.packs.map(({ path }: any) => `${path}/CURRENT`);
    for (const path of [
      ...manifest.esmodules,
      ...manifest.styles,
      ...languages,
      ...packs,
      manifest.license,
    ]) {
      expect(files[path]?.length, path).toBeGreaterThan(0);
    }
  });

  test("has the server's strings, nested under JAUNT", () => {
    expect(JSON.parse(strFromU8(files["lang/en.json"])).JAUNT.word.dex).toBe("Dexterity");
  });

  test("has the server's version", () => {
    expect(manifest.version).toBe(version);
  });

  test("keeps the names of the classes that Foundry names hooks after", () => {
    expect(strFromU8(files[manifest.esmodules[0]])).toContain('"CityJauntWindow"');
  });

  test("gives a browser under 150 KB to load, gzipped", () => {
    const loaded = [...manifest.esmodules, ...manifest.styles, "lang/en.json"];
    expect(loaded.reduce((sum, path) => sum + gzipSync(files[path]).length, 0)).toBeLessThan(150_000);
  });
});
