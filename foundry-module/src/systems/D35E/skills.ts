/** Which 3.5 skill or save answers each key that a game asks for. */

import { type Ability, GAMING_SETS } from "../sheets.ts";
import type { Actor35, Save, Skill } from "./shapes.ts";

/** Of several, the best counts. A skill with specialities brings those too. */
const STANDARD: Record<string, string[]> = {
  bluff: ["blf"],
  concentration: ["coc"],
  diplomacy: ["dip"],
  perform: ["prf"],
  "sense-motive": ["sen"],
  "sleight-of-hand": ["slt"],
  spot: ["spt"],
  // Chases and gambling ask in 5e's words.
  acrobatics: ["blc", "tmb"],
  "animal-handling": ["han"],
  arcana: ["kar"],
  athletics: ["clm", "jmp"],
  deception: ["blf"],
  history: ["khi", "klo"],
  insight: ["sen"],
  intimidation: ["int"],
  investigation: ["src"],
  medicine: ["hea"],
  nature: ["kna"],
  perception: ["spt"],
  performance: ["prf"],
  persuasion: ["dip"],
  religion: ["kre"],
  stealth: ["hid", "mos"],
  survival: ["sur"],
};

/** 3.5 has no Strength save: keeping one's feet is a Strength check. */
export const SAVES: Partial<Record<Ability, Save>> = {
  dex: "ref",
  con: "fort",
  int: "will",
  wis: "will",
  cha: "will",
};

export interface Listed {
  /** As `rollSkill` takes it: `blf`, or `prf.subSkills.prf1`. */
  id: string;
  skill: Skill;
  /** The keys that it can answer; a gaming set's is its bare name. */
  keys: string[];
}

export function listSkills(actor: Actor35): Listed[] {
  return Object.entries(actor.system.skills).flatMap(([id, skill]) => {
    if (!skill) return [];
    const keys = Object.keys(STANDARD).filter((key) => STANDARD[key]?.includes(id));
    const specialities = Object.entries(skill.subSkills ?? {}).flatMap(([tag, sub]) =>
      sub
        ? [{ id: `${id}.subSkills.${tag}`, skill: sub, keys: [...keys, ...byName(sub, skill.name ?? "")] }]
        : [],
    );
    // Tumble is the one alternative above that cannot be tried untrained.
    const usable = id !== "tmb" || skill.rank;
    return [{ id, skill, keys: usable ? [...keys, ...byName(skill, "")] : [] }, ...specialities];
  });
}

/** A custom skill's tag says nothing, so it is found by its name. These all need training (F1). */
function byName({ name, rank }: Skill, parent: string): string[] {
  if (!name || !rank) return [];
  const letters = `${parent}${name}`.toLowerCase().replace(/[^a-z0-9]/g, "");
  if (/(five|5)bends/.test(letters))
    return [letters.startsWith("know") ? "knowledge-five-bends" : "five-bends"];
  return letters.includes("gambl") ? TAVERN_SETS : [];
}

/** Profession (gambler) stands for training in each. */
export const TAVERN_SETS = GAMING_SETS.filter((set) => set !== "five-bends");
