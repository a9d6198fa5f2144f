/** Source data for D35E actors. The system stores its totals, so they are given here. */
import { type Data, mergeObject } from "../../data.ts";
import { idOf } from "../dnd5e/actors.ts";

const SKILLS = {
  blc: "dex",
  blf: "cha",
  clm: "str",
  coc: "con",
  dip: "cha",
  jmp: "str",
  prf: "cha",
  pro: "wis",
  sen: "wis",
  slt: "dex",
  spt: "wis",
  tmb: "dex",
};

/** `system` is merged over an average person's, by dotted path. */
export function person(name: string, system: Data = {}, rest: Data = {}): Data {
  const average = {
    abilities: Object.fromEntries(
      ["str", "dex", "con", "int", "wis", "cha"].map((key) => [key, { mod: 0, checkMod: 0 }]),
    ),
    skills: Object.fromEntries(
      Object.entries(SKILLS).map(([key, ability]) => [key, { ability, rank: 0, mod: 0 }]),
    ),
    currency: { pp: 0, gp: 0, sp: 0, cp: 0 },
    attributes: {
      hp: { value: 20, max: 20, temp: 0 },
      ac: { normal: { total: 10 } },
      init: { total: 0 },
      speed: { land: { total: 30 } },
      savingThrows: { fort: { total: 0 }, ref: { total: 0 }, will: { total: 0 } },
      conditions: { prone: false, fatigued: false, exhausted: false },
    },
  };
  return { _id: idOf(name), name, type: "character", system: mergeObject(average, system), ...rest };
}
