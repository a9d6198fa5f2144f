/** What we use of D35E, as of its release 2.4.3. */

import type { Purse } from "../coins.ts";
import type { OwnedItem, SystemActor } from "../documents.ts";
import type { Ability } from "../sheets.ts";

export interface Skill {
  ability: Ability;
  rank: number | null;
  /** The total; null until D35E has first worked the actor out. */
  mod: number | null;
  name?: string;
  subSkills?: Record<string, Skill | null>;
}

export type Save = "fort" | "ref" | "will";

interface Creature {
  abilities: Record<Ability, { mod: number; checkMod?: number }>;
  skills: Record<string, Skill | null | undefined>;
  currency: Purse;
  attributes: {
    hp: { value: number; temp: number | null; max: number };
    ac: { normal: { total: number } };
    init: { total: number };
    speed: { land: { total: number } };
    savingThrows: Record<Save, { total: number }>;
    conditions: { prone?: boolean; fatigued?: boolean; exhausted?: boolean };
    energyDrain?: number | null;
  };
}

export type Actor35 = SystemActor<
  Creature,
  OwnedItem<{ price?: number; quantity?: number; identified?: boolean; unidentified?: { name?: string } }>
>;
