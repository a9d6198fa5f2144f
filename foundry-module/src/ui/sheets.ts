import type { Seating, SheetInput } from "../generated";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;

/** A sheet on which every roll has the same bonus. */
export function sheetWithBonus(bonus: number): SheetInput {
  return { abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, bonus])), proficiency: 0 };
}

export function seatingOf(character: string, values: Partial<Seating> = {}): Seating {
  return { character, token: null, autopilot: false, persona: { style: "honest", always: [] }, ...values };
}
