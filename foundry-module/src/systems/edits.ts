/** The edits that are the same in every system that we know. */

import type { Handover, Healing, Receipt } from "../generated/index.ts";
import { type Purse, transact, worth } from "./coins.ts";
import { MODULE, prepared, type SystemActor, type Update } from "./documents.ts";
import type { Once } from "./once.ts";
import { SheetError } from "./system.ts";

/**
 * Stat blocks come with no coin, and could never be dealt in. So an NPC's empty purse is bottomless (null),
 * unless it has been played with: one who has lost everything stays poor.
 */
export function purseOf(actor: SystemActor, purse: Purse): number | null {
  const copper = worth(purse);
  return copper || actor.type !== "npc" || actor.flags[MODULE]?.counted ? copper : null;
}

export function writeCoin(once: Once, purse: Purse, copper: number): Promise<Receipt> {
  const { counts, gained } = transact(purse, copper);
  const update = Object.entries(counts).map(([coin, count]) => [`system.currency.${coin}`, count]);
  return once.write({ ...Object.fromEntries(update), [`flags.${MODULE}.counted`]: true }, gained);
}

export interface HitPoints {
  value: number;
  temp: number | null;
}

export function hitPoints(value: number, temporary: number): Update {
  return { "system.attributes.hp.value": value, "system.attributes.hp.temp": temporary };
}

/** Adds to what the sheet shows now, so that a hand edit since the damage stands; never past the maximum. */
export function writeHealing(once: Once, hp: HitPoints, most: number, healing: Healing): Promise<Receipt> {
  const value = Math.max(hp.value, Math.min(most, hp.value + healing.hp));
  return once.write(hitPoints(value, (hp.temp ?? 0) + healing.temporary), hp.value - value);
}

/** The copy is made before the original goes, so that no failure loses the item. `loose` unequips it. */
export async function writeHandover(
  once: Once,
  { item: id, name, to }: Handover,
  loose: Update,
): Promise<Receipt> {
  const giver = once.actor;
  const found = (await fromUuid(to)) as Actor | null;
  const taker = (): SystemActor => {
    if (!found) throw new SheetError("gone", giver);
    return prepared(found);
  };
  return once.inSteps(
    () => {
      const renamed = giver.items.contents.find(
        (item) => item.flags[MODULE]?.was === id && item.name === name,
      );
      const item = renamed ?? giver.items.get(id);
      if (!item) throw new SheetError("no-item", giver);
      // Actors copied from one source share item ids, so the taker may have its own under this one.
      return { amount: 1, plan: { original: item.id, copy: taker().items.get(id) ? once.id : id } };
    },
    async ({ original, copy }) => {
      const item = giver.items.get(original);
      if (item && !taker().items.get(copy)) {
        const changes = { _id: copy, system: loose, flags: { [MODULE]: { was: copy === id ? null : id } } };
        await taker().createEmbeddedDocuments("Item", [foundry.utils.mergeObject(item.toObject(), changes)], {
          keepId: true,
        });
      }
      if (!taker().items.get(copy)) throw new SheetError("refused", taker());
      if (item) await giver.deleteEmbeddedDocuments("Item", [original]);
      if (giver.items.get(original)) throw new SheetError("refused", giver);
    },
  );
}
