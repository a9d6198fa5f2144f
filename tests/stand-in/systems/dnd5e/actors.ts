/** Source data for dnd5e actors, in 5.3's layout. The stand-in fills in the rest, and migrates it for 6.0. */
import { type Data, mergeObject } from "../../data.ts";

export interface Traits {
  gp?: number;
  coins?: Data;
  hp?: number;
  speed?: number;
  ac?: number;
  level?: number;
  /** Scores. */
  abilities?: Record<string, number>;
  /** 1 is proficient and 2 expert, by dnd5e's keys: `slt`, `card`. */
  skills?: Record<string, number>;
  tools?: Record<string, number>;
  saves?: string[];
  /** A formula added to every check and save: `+30` makes an outcome certain. */
  bonus?: string;
  /** Formulas added to single skills. */
  skillBonuses?: Record<string, string>;
  items?: Data[];
  effects?: Data[];
  flags?: Data;
  ownership?: Data;
  /** Anything else, by dotted path. */
  system?: Data;
}

/** The same for the same name, so that a test can refer to it. */
export const idOf = (name: string) =>
  name
    .replace(/[^A-Za-z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);

const each = <Value>(given: Record<string, Value> | undefined, shape: (value: Value) => Data) =>
  Object.fromEntries(Object.entries(given ?? {}).map(([key, value]) => [key, shape(value)]));

function creature(type: string, name: string, traits: Traits, own: Data): Data {
  const { gp = 0, hp = 20, speed = 30, ac = 12, bonus = "", items = [], effects = [], flags = {} } = traits;
  const system = [
    own,
    { abilities: each(traits.abilities, (value) => ({ value })) },
    Object.fromEntries((traits.saves ?? []).map((ability) => [`abilities.${ability}.proficient`, 1])),
    {
      skills: each(traits.skills, (value) => ({ value })),
      tools: each(traits.tools, (value) => ({ value })),
    },
    { skills: each(traits.skillBonuses, (check) => ({ bonuses: { check } })) },
    { currency: { gp, ...traits.coins }, "bonuses.abilities": { check: bonus, save: bonus } },
    { attributes: { hp: { value: hp, max: hp }, ac: { flat: ac }, movement: { walk: speed, units: "ft" } } },
    traits.system ?? {},
  ].reduce((merged: Data, layer) => mergeObject(merged, layer), {});
  return {
    _id: idOf(name),
    name,
    type,
    system,
    items,
    effects,
    flags,
    ownership: { default: 0, ...traits.ownership },
  };
}

export function hero(name: string, traits: Traits = {}): Data {
  const career = item("Adventurer", "class", { levels: traits.level ?? 1 });
  return creature(
    "character",
    name,
    { ...traits, items: [career, ...(traits.items ?? [])] },
    { "traits.weaponProf.value": ["sim"] },
  );
}

export function npc(name: string, traits: Traits = {}): Data {
  return creature("npc", name, traits, { "details.cr": traits.level ?? 1 });
}

export function group(name: string, members: Data[]): Data {
  return {
    _id: idOf(name),
    name,
    type: "group",
    system: { members: members.map(({ _id }) => ({ actor: _id })) },
  };
}

export function item(name: string, type = "loot", system: Data = {}): Data {
  return { _id: idOf(name), name, type, system };
}

interface Arms {
  damage?: string;
  type?: string;
  /** Normal and long. Without it, a melee weapon. */
  range?: [number, number];
  units?: string;
  bonus?: string;
  equipped?: boolean;
  gp?: number;
}

export function weapon(name: string, arms: Arms = {}): Data {
  const {
    damage = "1d6",
    type = "piercing",
    range,
    units = "ft",
    bonus = "",
    equipped = true,
    gp = 1,
  } = arms;
  return item(name, "weapon", {
    type: { value: range ? "simpleR" : "simpleM", baseItem: name.toLowerCase() },
    equipped,
    price: { value: gp, denomination: "gp" },
    range: { value: range?.[0] ?? null, long: range?.[1] ?? null, reach: null, units },
    damage: { base: { custom: { enabled: true, formula: damage }, types: [type] } },
    activities: {
      attack0000000000: { type: "attack", attack: { ability: "", bonus }, range: { override: false } },
    },
  });
}

/** An effect that adds each value to its path. */
export function effect(name: string, adds: Data): Data {
  return {
    _id: idOf(name),
    name,
    changes: Object.entries(adds).map(([key, value]) => ({ key, mode: 2, value })),
  };
}
