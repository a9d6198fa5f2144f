/** dnd5e's keys and units, and ours. */

import { MODULE } from "../documents.ts";
import { points } from "../sheets.ts";
import { globals } from "./shapes.ts";

export const SKILLS: Record<string, string> = {
  acr: "acrobatics",
  ani: "animal-handling",
  arc: "arcana",
  ath: "athletics",
  dec: "deception",
  his: "history",
  ins: "insight",
  itm: "intimidation",
  inv: "investigation",
  med: "medicine",
  nat: "nature",
  prc: "perception",
  prf: "performance",
  per: "persuasion",
  rel: "religion",
  slt: "sleight-of-hand",
  ste: "stealth",
  sur: "survival",
};

export function toolName(key: string): string {
  return key === "card" ? "talis" : key;
}

const item = (id: string) => `Compendium.${MODULE}.gaming-sets.Item.${id}`;

/** The gaming sets that dnd5e lacks. Its picker lists only tools that have a compendium item. */
export const NEW_TOOLS = {
  darts: { ability: "dex", id: item("cityJauntDarts00") },
  billiards: { ability: "dex", id: item("cityJauntBilliar") },
  "table-dice": { ability: "wis", id: item("cityJauntTableDi") },
  tiles: { ability: "int", id: item("cityJauntTiles00") },
  "five-bends": { ability: "cha", id: item("cityJauntFiveBen") },
};

/** Null for a unit that is no length, such as touch. */
export function inFeet(length: number | null | undefined, units: string | null | undefined): number | null {
  const unit = globals.CONFIG.DND5E.movementUnits[units || "ft"];
  return unit && length ? points(length * unit.conversion) : null;
}
