// Writes shared-schemas/ and the TypeScript types. With --check, fails if they have drifted instead.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compile } from "json-schema-to-typescript";
import { python, readText, root, run } from "./project.js";

const BANNER = "// Generated from the server's classes by `npm run schemas`. Do not edit.";

/**
 * @param {Record<string, any>} definitions
 * @param {string} suffix ends each type's name
 * @param {(field: string) => boolean} needed whether a field with a default must be there all the same
 */
function typesOf(definitions, suffix, needed) {
  // Naming a reference's type outright keeps the compiler from inventing `Line1` beside `Line`.
  const named = JSON.parse(JSON.stringify(definitions), (_, value) =>
    value?.$ref ? { tsType: value.$ref.split("/").pop() + suffix } : value,
  );
  const typed = Object.entries(named).map(([name, { type, required, not, ...schema }]) => {
    // A family is a plain union here, since its members' tags are required below.
    if (!schema.properties) return [name + suffix, not ? { ...schema, tsType: "never" } : schema];
    const fields = Object.keys(schema.properties).filter((key) => required.includes(key) || needed(key));
    return [name + suffix, { ...schema, type, required: fields }];
  });
  const anyOf = typed.map(([name]) => ({ $ref: `#/definitions/${name}` }));
  return compile({ anyOf, definitions: Object.fromEntries(typed) }, `Anything${suffix}`, {
    bannerComment: BANNER,
    ignoreMinAndMaxItems: true,
  });
}

const printed = run(python, ["-m", "scripts.schemas"], {
  stdio: ["ignore", "pipe", "inherit"],
  maxBuffer: 2 ** 26,
});
const { protocol, schemas } = JSON.parse(printed);
const [sent, received] = [schemas["to-server"].definitions, schemas["from-server"].definitions];

/** @type {Record<string, string>} */
const files = {
  "foundry-module/src/generated/messages.ts": await typesOf({ ...sent, ...received }, "", () => true),
  "foundry-module/src/generated/inputs.ts": await typesOf(sent, "Input", (field) => field === "tag"),
  "foundry-module/src/generated/index.ts": `${BANNER}
// \`Sheet\` has every field, as the server sends it. \`SheetInput\` may leave out those with defaults.
export type * from "./inputs";
export type * from "./messages";

export const PROTOCOL = ${protocol};
`,
};
for (const [name, schema] of Object.entries(schemas)) {
  files[`shared-schemas/${name}.json`] = `${JSON.stringify(schema, null, 2)}\n`;
}

const stale = Object.entries(files).filter(
  ([path, text]) => !existsSync(join(root, path)) || readText(path) !== text,
);
if (process.argv.includes("--check") && stale.length) {
  console.error(`Run \`npm run schemas\`. These have drifted:\n${stale.map(([path]) => path).join("\n")}`);
  process.exit(1);
}
for (const [path, text] of stale) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
