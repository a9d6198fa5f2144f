/** The server's names for what is on a sheet, and the bounds that it sets. */

import type { Bonus, Check } from "../generated/index.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const GAMING_SETS = ["talis", "darts", "billiards", "table-dice", "tiles", "five-bends"];

export function byAbility<Value>(value: (ability: Ability) => Value): Record<Ability, Value> {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, value(ability)])) as Record<Ability, Value>;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Hit points or feet. */
export function points(value: number | null | undefined): number {
  return clamp(Math.round(value ?? 0), 0, 100_000);
}

export function named(name: string): string {
  return [...name].slice(0, 120).join("") || "?";
}

export function flat(label: string, value: number): Bonus {
  return { label: named(label), flat: Math.trunc(value) || 0, count: 0, faces: 1 };
}

export function plainCheck(bonuses: Bonus[]): Check {
  return { bonuses, advantage: false, disadvantage: false, minimum: 1, lucky: false };
}

/** Whoever lacks a gaming set has only the bare ability to click for it. */
export function abilityKeys(ability: string): string[] {
  return [ability, ...GAMING_SETS.map((set) => `${set}:${ability}`)];
}

/** A game picks the ability, so a click on its tool stands for any. */
export function toolKeys(tool: string, clicked: string): string[] {
  return [...new Set([clicked, ...ABILITIES])].map((ability) => `${tool}:${ability}`);
}
