/** What a system's stand-in builds on. */
import { deepClone, expandObject, getProperty, mergeObject, randomID, setProperty } from "../data.ts";
import { fromUuidSync } from "./document.ts";
import { standIn } from "./globals.ts";

export type { Data, Loose } from "../data.ts";
export { ApplicationV2 } from "./application.ts";
export { Collection } from "./collection.ts";
export { Roll, terms } from "./dice.ts";
export { ActiveEffect, Actor, ChatMessage, Item } from "./documents.ts";
export { button, CONFIG, el, game, Hooks, ui } from "./globals.ts";
export { ActorSheetV2, ApplicationV1Sheet } from "./sheets.ts";
export { strict } from "./strict.ts";

export const utils = {
  ...{ deepClone, expandObject, getProperty, mergeObject, randomID, setProperty, fromUuidSync },
  fromUuid: async (uuid: string) => standIn.compendium?.[uuid] ?? fromUuidSync(uuid),
  hasProperty: (object: object, path: string) => getProperty(object, path) !== undefined,
  escapeHTML: (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`),
  isNewerVersion: (a: string, b: string) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
};
