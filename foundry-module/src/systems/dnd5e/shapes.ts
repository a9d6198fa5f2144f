/** What we use of dnd5e. All of it is the same in 5.3 and 6.0. */

import type { Purse } from "../coins.ts";
import type { OwnedItem, SystemActor, Update } from "../documents.ts";
import type { Ability } from "../sheets.ts";

/** A formula in parts such as `@mod`, with the values that they name. */
export interface Parts {
  parts?: string[];
  data?: Update;
}

export interface RollOptions {
  advantage?: boolean;
  disadvantage?: boolean;
  advantageMode?: number;
  minimum?: number | null;
  reliableTalent?: boolean;
  halflingLucky?: boolean;
}

export interface D20Roll {
  data: Update;
  options: RollOptions;
}

/** What a roll's hooks are told of the whole roll. */
export interface Process {
  subject?: Actor5e;
  hookNames: string[];
  skill?: string;
  tool?: string;
  ability?: string;
  advantage?: boolean;
  disadvantage?: boolean;
  rolls: Parts[];
  /** Marks a roll that we only want built, and takes it. */
  cityJaunt?: (roll: D20Roll, process: Process) => void;
}

interface Range {
  value?: number | null;
  long?: number | null;
  reach?: number | null;
  units?: string | null;
}

export interface AttackActivity {
  actor: Actor5e | null;
  item: Item5e;
  canUse: boolean;
  range: Range & { override: boolean };
  getAttackData(): Parts;
  getDamageConfig(): { rolls: (Parts & { options: { type?: string } })[] };
}

export interface Item5e
  extends OwnedItem<{
    type?: { value: string; baseItem?: string };
    level?: number;
    quantity?: number;
    equipped?: boolean;
    identified?: boolean;
    price?: { value: number; denomination: string };
    range?: Range;
    activities?: { getByType(type: "attack"): AttackActivity[] };
  }> {
  identifier: string;
}

export interface EffectChange {
  key: string;
  type?: string;
  value: unknown;
}

export interface Effect5e {
  name: string;
  parent: { documentName: string; name: string };
  /** Foundry 13 keeps an effect's changes here, and 14 in `system`. */
  changes: EffectChange[];
  system?: { changes?: EffectChange[] };
}

type Trait = { value: Set<string> };
type Trained = { value: number; total: number; ability: string };
type Roller = (config: Update, dialog: Update, message: Update) => Promise<unknown>;

interface Creature {
  abilities: Record<Ability, { mod: number; save: { value: number } }>;
  skills: Record<string, Trained | undefined>;
  tools: Record<string, Trained | undefined>;
  currency: Purse;
  traits: { dr: Trait; di: Trait; dv: Trait; ci: Trait; weaponProf?: Trait };
  attributes: {
    prof: number | null;
    exhaustion: number;
    ac: { value: number | null };
    init: { ability: string };
    hp: { value: number; temp: number | null; effectiveMax: number };
    movement: { speed: number; units: string | null; ignoredDifficultTerrain: Set<string> };
  };
  /** Groups only. */
  members?: { actor: Actor5e | null }[];
}

export interface Actor5e extends SystemActor<Creature, Item5e> {
  statuses: Set<string>;
  appliedEffects: Effect5e[];
  concentration: { items: Set<Item5e> };
  rollSkill: Roller;
  rollToolCheck: Roller;
  rollAbilityCheck: Roller;
  rollSavingThrow: Roller;
  getInitiativeRollConfig(): Parts & { options: RollOptions };
  applyDamage(damages: { value: number; type: string }[], options: Update): Promise<unknown>;
  toggleStatusEffect(id: string, options: { active: boolean }): Promise<unknown>;
}

interface Globals {
  CONFIG: {
    DND5E: {
      tools: Record<string, { ability: string; id: string }>;
      damageTypes: Update;
      currencies: Record<string, { conversion: number } | undefined>;
      movementUnits: Record<string, { conversion: number } | undefined>;
    };
    Dice: {
      BasicRoll: {
        new (formula: string): { evaluateSync(options: Update): { total: number } };
        replaceFormulaData(formula: string, data: Update, options: { missing: string }): string;
      };
    };
  };
  dnd5e: {
    settings: { rulesVersion: "modern" | "legacy" };
    dataModels: {
      fields: { AdvantageModeField: { combineFields(model: unknown, paths: string[]): RollOptions } };
    };
  };
}

export const globals = globalThis as unknown as Globals;
