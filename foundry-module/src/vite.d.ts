/// <reference types="vite/client" />

declare module "virtual:strings" {
  /** Every strings.json of both sides, merged. Keys lack the `JAUNT.` that lang/en.json gives them. */
  const strings: Record<string, string>;
  export default strings;
}
