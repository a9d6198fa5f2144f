/** Writing to a dnd5e actor. */

import type { Damage, Receipt } from "../../generated/index.ts";
import { on, type Update } from "../documents.ts";
import { writeCoin, writeHandover, writeHealing } from "../edits.ts";
import { Once } from "../once.ts";
import { clamp } from "../sheets.ts";
import { type SheetEdit, SheetError } from "../system.ts";
import type { Actor5e } from "./shapes.ts";

const MOST_EXHAUSTION = 6;
const EFFECT_HOOKS = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;
const EFFECT_WAIT_MS = 10_000;

export function write(actor: Actor5e, id: string, edit: SheetEdit): Promise<Receipt> {
  const once = new Once(actor, id);
  const { currency, attributes } = actor.system;
  switch (edit.tag) {
    case "coin":
      return writeCoin(once, currency, edit.copper);
    case "damage":
      return writeDamage(actor, once, edit);
    case "healing":
      return writeHealing(once, attributes.hp, attributes.hp.effectiveMax, edit);
    case "exhaustion":
      return writeExhaustion(actor, once, edit.levels);
    case "prone":
      return writeProne(actor, once, edit.prone);
    case "handover":
      return writeHandover(once, edit, { container: null, equipped: false, attuned: false });
  }
}

/** Let our damage add its record to dnd5e's own update. */
export function joinDamageUpdates(): void {
  on(
    "dnd5e.preApplyDamage",
    (
      _actor: Actor5e,
      _amount: number,
      updates: Update,
      options: { cityJaunt?: (updates: Update) => unknown },
    ) => {
      return options.cityJaunt?.(updates);
    },
  );
}

/** dnd5e applies resistances, thresholds and temporary hit points. */
function writeDamage(actor: Actor5e, once: Once, { amount, damage_type }: Damage): Promise<Receipt> {
  return once.through((mark) => {
    const cityJaunt = (updates: Update) => {
      const { value, temp } = actor.system.attributes.hp;
      const lost = value - Number(updates["system.attributes.hp.value"]);
      Object.assign(updates, mark(lost, (temp ?? 0) - Number(updates["system.attributes.hp.temp"])));
    };
    return actor.applyDamage([{ value: amount, type: damage_type }], { cityJaunt });
  });
}

function writeExhaustion(actor: Actor5e, once: Once, levels: number): Promise<Receipt> {
  const level = () => actor.system.attributes.exhaustion;
  return once.inSteps(
    () => {
      const immune = levels > 0 && actor.system.traits.ci.value.has("exhaustion");
      const target = immune ? level() : clamp(level() + levels, 0, MOST_EXHAUSTION);
      return { amount: target - level(), plan: target };
    },
    async (target) => {
      if (level() === target) return;
      // The stored number can be stale and equal the target, and an empty diff would never reach dnd5e.
      await actor.update({ "system.attributes.exhaustion": target }, { diff: false });
      // The true level is on an effect, which dnd5e writes next without waiting for it.
      if (!(await effectsBring(() => level() === target))) throw new SheetError("refused", actor);
    },
  );
}

function effectsBring(holds: () => boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      for (const hook of EFFECT_HOOKS) Hooks.off(hook, look);
      resolve(holds());
    };
    const look = () => {
      if (holds()) finish();
    };
    const timer = setTimeout(finish, EFFECT_WAIT_MS);
    for (const hook of EFFECT_HOOKS) Hooks.on(hook, look);
    look();
  });
}

function writeProne(actor: Actor5e, once: Once, prone: boolean): Promise<Receipt> {
  const needless = () =>
    actor.statuses.has("prone") === prone || (prone && actor.system.traits.ci.value.has("prone"));
  return once.inSteps(
    () => ({ amount: needless() ? 0 : 1, plan: prone }),
    async (active) => {
      await actor.toggleStatusEffect("prone", { active });
      // Getting up may change nothing, as when unconscious; a fall always shows.
      if (active && !needless()) throw new SheetError("refused", actor);
    },
  );
}
