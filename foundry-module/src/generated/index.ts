// Generated from the server's classes by `npm run schemas`. Do not edit.
// `Sheet` has every field, as the server sends it. `SheetInput` may leave out those with defaults.
export type * from "./inputs";
export type * from "./messages";

export const PROTOCOL = 1;
