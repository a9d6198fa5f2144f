/** The attacks that an actor can make at will, for the server to roll. */

import type { Attack, Bonus } from "../../generated/index.ts";
import { named } from "../sheets.ts";
import { bonusesIn, mean } from "./formulas.ts";
import { inFeet } from "./names.ts";
import type { Actor5e, AttackActivity, Item5e, Parts } from "./shapes.ts";

const MOST_ATTACKS = 50;
const TOUCH = 5;

/** Weapons in hand (or all, where none is marked so) and cantrips. Spells that cost a slot are rolled on the sheet. */
export function readAttacks(actor: Actor5e): Attack[] {
  const weapons = actor.items.contents.filter((item) => item.type === "weapon" && item.system.quantity !== 0);
  const inHand = actor.type === "npc" ? [] : weapons.filter((item) => item.system.equipped);
  const cantrips = actor.items.contents.filter((item) => item.type === "spell" && item.system.level === 0);
  return [...(inHand.length ? inHand : weapons), ...cantrips].flatMap(attackOf).slice(0, MOST_ATTACKS);
}

function attackOf(item: Item5e): Attack[] {
  const activity = item.system.activities?.getByType("attack").find(({ canUse }) => canUse);
  const damage = activity?.getDamageConfig().rolls ?? [];
  if (!activity || !damage[0]) return [];
  const { near, far } = distances(activity);
  return [
    {
      name: named(item.name),
      bonus: Math.floor(sum(terms(activity.getAttackData()))),
      damage: asOneBonus(damage.flatMap(terms)),
      damage_type: damage[0].options.type || "bludgeoning",
      range: near ?? TOUCH,
      long_range: far ?? 0,
    },
  ];
}

/** In feet. `far` is the long range, where there is one; `ranged` is false for reach alone. */
export function distances({ item, range: own }: AttackActivity): {
  near: number | null;
  far: number | null;
  ranged: boolean;
} {
  const weapon = item.type === "weapon" && !own.override;
  const range = (weapon && item.system.range) || own;
  const shot = inFeet(range.value, range.units);
  const near = shot ?? inFeet(range.reach, range.units) ?? (weapon || range.units === "touch" ? TOUCH : null);
  const far = inFeet(range.long, range.units);
  return { near, far: far === near ? null : far, ranged: near === null || (shot ?? 0) > TOUCH };
}

function terms({ parts = [], data = {} }: Parts): Bonus[] {
  return parts.flatMap((part) => bonusesIn(part, data, "damage"));
}

function sum(bonuses: Bonus[]): number {
  return bonuses.reduce((total, bonus) => total + mean(bonus), 0);
}

/** The server rolls one kind of die for damage, so any other kind counts as its mean. */
function asOneBonus(bonuses: Bonus[]): Bonus {
  const faces = bonuses.find(({ count }) => count > 0)?.faces ?? 1;
  const rolled = bonuses.filter((bonus) => bonus.count > 0 && bonus.faces === faces);
  return {
    label: "damage",
    flat: Math.floor(sum(bonuses) - sum(rolled)),
    count: rolled.reduce((total, { count }) => total + count, 0),
    faces,
  };
}
