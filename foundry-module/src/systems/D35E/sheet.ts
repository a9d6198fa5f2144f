/** A D35E actor as the server's sheet. D35E stores its totals, so they are taken as they stand. */

import type { Check, Sheet } from "../../generated/index.ts";
import { priced } from "../coins.ts";
import { purseOf } from "../edits.ts";
import { ABILITIES, type Ability, byAbility, flat, plainCheck, points } from "../sheets.ts";
import type { Belonging } from "../system.ts";
import type { Actor35, Skill } from "./shapes.ts";
import { listSkills, SAVES, TAVERN_SETS } from "./skills.ts";

const GOODS = ["weapon", "equipment", "consumable", "loot", "valuable"];

export function readSheet(actor: Actor35): Sheet {
  const { abilities, attributes, currency } = actor.system;
  const modifier = (ability: Ability) => abilities[ability]?.mod ?? 0;
  const ranksIn = (skill: Skill) => Math.floor(skill.rank ?? 0);
  const totalOf = (skill: Skill) => Math.floor(skill.mod ?? ranksIn(skill) + modifier(skill.ability));
  const check = (ability: Ability, total: number, ranks = 0): Check => {
    const rest = [flat("ranks", ranks), flat("sheet-bonus", total - ranks - modifier(ability))];
    return plainCheck([flat(ability, modifier(ability)), ...rest.filter((bonus) => bonus.flat)]);
  };

  const checks: Record<string, Check> = { initiative: check("dex", attributes.init.total) };
  for (const ability of ABILITIES) {
    const bare = modifier(ability) + (abilities[ability].checkMod ?? 0) - (attributes.energyDrain ?? 0);
    const save = SAVES[ability];
    checks[ability] = check(ability, bare);
    checks[`${ability}-save`] = save
      ? plainCheck([flat(`${save}-save`, attributes.savingThrows[save].total)])
      : check(ability, bare);
  }
  const ranks: Record<string, number> = {};
  const tools = new Set<string>();
  const bestLast = listSkills(actor).sort((a, b) => totalOf(a.skill) - totalOf(b.skill));
  for (const { skill, keys } of bestLast) {
    for (const key of keys.filter((key) => !TAVERN_SETS.includes(key))) {
      checks[key] = check(skill.ability, totalOf(skill), ranksIn(skill));
      if (ranksIn(skill)) ranks[key] = Math.max(ranks[key] ?? 0, points(ranksIn(skill)));
    }
    for (const set of keys.filter((key) => TAVERN_SETS.includes(key))) {
      tools.add(set);
      const training = totalOf(skill) - modifier(skill.ability);
      for (const ability of ABILITIES)
        checks[`${set}:${ability}`] = check(ability, training + modifier(ability), ranksIn(skill));
    }
  }
  return {
    checks,
    abilities: byAbility(modifier),
    proficiency: 0,
    tools: [...tools],
    ranks,
    edition: "3.5",
    purse: purseOf(actor, currency),
    speed: points(attributes.speed.land.total),
    hp: points(attributes.hp.value + (attributes.hp.temp ?? 0)),
    armour_class: attributes.ac.normal.total,
    exhaustion: weariness(actor),
    prone: attributes.conditions.prone === true,
    bonus_dash: false,
    sure_footed: false,
    resistant: [],
    immune: [],
    vulnerable: [],
    attacks: [],
  };
}

/** 3.5 has two levels: fatigued, then exhausted. */
export function weariness(actor: Actor35): number {
  const { fatigued, exhausted } = actor.system.attributes.conditions;
  return exhausted ? 2 : Number(fatigued === true);
}

export function belongings(actor: Actor35): Belonging[] {
  return actor.items.contents
    .filter(({ type, system }) => GOODS.includes(type) && system.quantity !== 0)
    .map(({ id, name, system: { price = 0, quantity = 1, identified, unidentified } }) => ({
      id,
      name: (identified === false && unidentified?.name) || name,
      copper: identified === false ? 0 : priced(price * quantity, "gp"),
    }));
}
