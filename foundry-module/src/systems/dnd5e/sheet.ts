/** A prepared dnd5e actor as the server's sheet. */

import type { Sheet } from "../../generated/index.ts";
import { priced } from "../coins.ts";
import { purseOf } from "../edits.ts";
import { byAbility, points } from "../sheets.ts";
import type { Belonging } from "../system.ts";
import { readAttacks } from "./attacks.ts";
import { readChecks } from "./checks.ts";
import { inFeet } from "./names.ts";
import { type Actor5e, globals } from "./shapes.ts";

/** Features by identifier, which translation leaves alone. */
const BONUS_DASH = ["cunning-action", "step-of-the-wind", "monks-focus", "adrenaline-rush"];
const GOODS = ["weapon", "equipment", "consumable", "tool", "loot"];

export async function readSheet(actor: Actor5e): Promise<Sheet> {
  const rolls = await readChecks(actor);
  const { abilities, attributes, currency, traits } = actor.system;
  return {
    ...rolls,
    abilities: byAbility((ability) => abilities[ability].mod),
    proficiency: attributes.prof ?? 0,
    ranks: {},
    edition: globals.dnd5e.settings.rulesVersion === "legacy" ? "2014" : "2024",
    purse: purseOf(actor, currency),
    speed: inFeet(attributes.movement.speed, attributes.movement.units) ?? 0,
    hp: points(attributes.hp.value + (attributes.hp.temp ?? 0)),
    armour_class: attributes.ac.value ?? 10,
    exhaustion: attributes.exhaustion,
    prone: actor.statuses.has("prone"),
    bonus_dash: dashesAsBonus(actor),
    sure_footed:
      attributes.movement.ignoredDifficultTerrain.has("all") ||
      attributes.movement.ignoredDifficultTerrain.has("nonmagical"),
    resistant: damageTypes(traits.dr.value),
    immune: damageTypes(traits.di.value),
    vulnerable: damageTypes(traits.dv.value),
    attacks: readAttacks(actor),
  };
}

function dashesAsBonus(actor: Actor5e): boolean {
  return (
    actor.items.contents.some((item) => item.type === "feat" && BONUS_DASH.includes(item.identifier)) ||
    [...actor.concentration.items].some((item) => item.identifier === "expeditious-retreat")
  );
}

function damageTypes(listed: Set<string>): string[] {
  return listed.has("ALL") ? Object.keys(globals.CONFIG.DND5E.damageTypes) : [...listed];
}

/** Containers are left out, since their contents would not go with them. An unidentified item keeps its price secret. */
export function belongings(actor: Actor5e): Belonging[] {
  return actor.items.contents
    .filter(
      ({ type, system }) => GOODS.includes(type) && system.quantity !== 0 && system.type?.value !== "natural",
    )
    .map(({ id, name, system: { price, quantity = 1, identified } }) => ({
      id,
      name,
      copper: price && identified !== false ? priced(price.value * quantity, price.denomination) : 0,
    }));
}
