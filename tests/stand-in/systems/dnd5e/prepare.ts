/** From an actor's source to its totals. Armour, encumbrance and most conditions are left out. */
import { CONFIG, type Data, type Loose, utils } from "../../client/index.ts";
import { ABILITIES, EXHAUSTION, isModern, isSix, moved } from "./config.ts";
import { simplifyBonus } from "./formulas.ts";
import { addMode } from "./modes.ts";

const { getProperty, setProperty, mergeObject } = utils;
const SETS = [
  "traits.dr.value",
  "traits.di.value",
  "traits.dv.value",
  "traits.ci.value",
  "attributes.movement.ignoredDifficultTerrain",
];

export function prepareCreature(actor: Loose): void {
  fillIn(actor);
  applyEffects(actor);
  applyConditions(actor);
  addUp(actor);
}

function fillIn(actor: Loose): void {
  const blank = {
    abilities: Object.fromEntries(Object.keys(ABILITIES).map((key) => [key, { value: 10, proficient: 0 }])),
    skills: Object.fromEntries(
      Object.entries<Data>(CONFIG.DND5E.skills).map(([key, { ability }]) => [key, { value: 0, ability }]),
    ),
    tools: {},
    currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
    attributes: { hp: { value: 0, temp: null }, ac: {}, init: { ability: "" }, movement: { units: null } },
  };
  actor.system = mergeObject(blank, actor.system);
  const { system } = actor;
  const { attributes } = system;
  for (const path of actor.type === "npc" ? SETS : [...SETS, "traits.weaponProf.value"]) {
    setProperty(system, path, new Set(getProperty(system, path)));
  }
  for (const [key, tool] of Object.entries<Data>(system.tools))
    tool.ability ??= CONFIG.DND5E.tools[key]?.ability ?? "int";
  const species = actor.itemTypes.race[0]?.system.movement;
  attributes.movement.walk = Number(attributes.movement.walk ?? species?.walk ?? 0);
  attributes.movement.units ??= species?.units ?? "ft";
  const levels = actor.itemTypes.class.reduce((sum: number, each: Data) => sum + each.system.levels, 0);
  attributes.prof = Math.floor((Math.max(1, levels || system.details?.cr || 0) + 7) / 4);
  migrate(system, "", system);
}

/** In 6.0 the old paths are gone, so that code which reads them fails here too. */
function migrate(holder: Data, prefix: string, system: Data): void {
  if (!isSix()) return;
  for (const [key, value] of Object.entries(holder)) {
    const path = prefix + key;
    if (value?.constructor === Object) migrate(value, `${path}.`, system);
    else if (moved(path) !== path) {
      delete holder[key];
      setProperty(system, moved(path), value);
    }
  }
}

function applyEffects(actor: Loose): void {
  for (const change of actor.appliedEffects.flatMap((effect: Data) => effect.changes)) {
    const [root = "", ...rest] = change.key.split(".");
    const path = moved(rest.join("."));
    if (root === "flags") setProperty(actor.flags, path, change.value === "true" || change.value);
    if (root !== "system" || ![2, "add"].includes(change.mode ?? change.type)) continue;
    const now = getProperty(actor.system, path);
    if (path.endsWith(".mode")) addMode(actor.system, path, Number(change.value));
    else if (now instanceof Set) now.add(change.value);
    else if (typeof now === "number")
      setProperty(actor.system, path, now + simplifyBonus(change.value, actor.getRollData()));
    else setProperty(actor.system, path, now ? `${now} + ${change.value}` : change.value);
  }
}

function applyConditions(actor: Loose): void {
  const { system } = actor;
  const effect = actor.effects.get(EXHAUSTION);
  const level = (isSix() ? effect?.system.level : effect?.flags.dnd5e?.exhaustionLevel) ?? 0;
  const legacy = isModern() ? 0 : level;
  system.attributes.exhaustion = level;
  for (const key of Object.keys(ABILITIES)) {
    if (legacy >= 1 || actor.statuses.has("poisoned"))
      addMode(system, `abilities.${key}.check.roll.mode`, -1);
    if (legacy >= 3) addMode(system, `abilities.${key}.save.roll.mode`, -1);
  }
  if (isSix() && isModern() && actor.flags.dnd5e?.remarkableAthlete)
    addMode(system, "skills.ath.roll.mode", 1);
  const { movement, hp } = system.attributes;
  const walk = getProperty(system, moved("attributes.movement.walk"));
  const slowed = (level - legacy) * (movement.units === "m" ? 1.5 : 5);
  const held = legacy >= 5 || actor.statuses.has("grappled");
  movement.speed = held ? 0 : Math.max(0, walk - slowed) / (legacy >= 2 ? 2 : 1);
  hp.effectiveMax = hp.max ?? actor._source.system.attributes.hp.value;
}

/** What proficiency adds to a check, with the features that change it. */
export function proficiency(actor: Loose, kind: string, ability: string, given = 0): number {
  const flags = actor.flags.dnd5e ?? {};
  const { prof } = actor.system.attributes;
  const times = kind === "tool" && given === 1 && flags.toolExpertise ? 2 : given;
  if (times >= 1 || kind === "save") return times * prof;
  if (!isModern() && flags.remarkableAthlete && ["str", "dex", "con"].includes(ability))
    return Math.ceil(prof / 2);
  return flags.jackOfAllTrades && (kind === "skill" || !isModern())
    ? Math.floor(prof / 2)
    : Math.floor(times * prof);
}

/** The formulas that add to a test, under 5.3's names for them. */
export function formulas(system: Data, kind: string, ability: string, key?: string): Data {
  const type = kind === "save" ? "save" : "check";
  const paths = {
    ...(key && {
      [`${key}Bonus`]: `${kind}s.${key}.bonuses.check`,
      [`${kind}Bonus`]: `bonuses.abilities.${kind}`,
    }),
    ...(kind === "initiative" && { initiativeBonus: "attributes.init.bonus" }),
    [`${ability}${type === "save" ? "Save" : "Check"}Bonus`]: `abilities.${ability}.bonuses.${type}`,
    [key ? "abilityCheckBonus" : `${type}Bonus`]: `bonuses.abilities.${type}`,
  };
  return Object.fromEntries(
    Object.entries(paths).map(([name, path]) => [name, getProperty(system, moved(path))]),
  );
}

function addUp(actor: Loose): void {
  const { system } = actor;
  const { abilities, attributes } = system;
  for (const ability of Object.values<Data>(abilities)) ability.mod = Math.floor((ability.value - 10) / 2);
  const data = actor.getRollData();
  const total = (kind: string, ability: string, times: number, key?: string) =>
    Object.values(formulas(system, kind, ability, key)).reduce(
      (sum, formula) => sum + simplifyBonus(formula, data),
      abilities[ability].mod +
        proficiency(actor, kind, ability, times) -
        (isSix() && isModern() ? 2 * attributes.exhaustion : 0),
    );
  for (const [key, ability] of Object.entries<Data>(abilities))
    setProperty(ability, "save.value", total("save", key, ability.proficient));
  for (const kind of ["skill", "tool"]) {
    for (const [key, each] of Object.entries<Data>(system[`${kind}s`]))
      each.total = total(kind, each.ability, each.value, key);
  }
  attributes.ac.value = attributes.ac.flat ?? 10 + abilities.dex.mod;
}
