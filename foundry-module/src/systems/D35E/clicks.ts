/** What players do on their sheets. D35E has no hooks for rolls or damage. */

import { MODULE, on, plain, type Update } from "../documents.ts";
import { isOurs } from "../once.ts";
import { ABILITIES, abilityKeys, toolKeys } from "../sheets.ts";
import type { SheetRoll, Wound } from "../system.ts";
import type { Actor35 } from "./shapes.ts";
import { listSkills, SAVES, TAVERN_SETS } from "./skills.ts";

type Roller = (this: Actor35, id: string, ...rest: unknown[]) => unknown;

/** The actor's methods that its sheet calls, and the keys that a call stands for. */
export const ROLLERS: Record<string, (actor: Actor35, id: string) => string[]> = {
  rollSkill(actor, id) {
    const { keys = [], skill } = listSkills(actor).find((listed) => listed.id === id) ?? {};
    return keys.flatMap((key) => (skill && TAVERN_SETS.includes(key) ? toolKeys(key, skill.ability) : [key]));
  },
  rollSavingThrow: (_, id) =>
    ABILITIES.filter((ability) => SAVES[ability] === id).map((ability) => `${ability}-save`),
  rollAbilityTest: (_, id) => [...abilityKeys(id), ...(id === "str" ? ["str-save"] : [])],
};

export function actorMethods(): Record<string, Roller | undefined> {
  return CONFIG.Actor.documentClass.prototype as unknown as Record<string, Roller | undefined>;
}

/** Before D35E's dialog, which rolls as it closes. */
export function onSheetRoll(take: (roll: SheetRoll) => boolean): void {
  const methods = actorMethods();
  for (const [name, keysOf] of Object.entries(ROLLERS)) {
    const original = methods[name];
    if (!original) continue;
    methods[name] = function (id, ...rest) {
      const keys = keysOf(this, id);
      const taken = keys.length && take({ actor: plain(this), keys, help: null });
      return taken ? Promise.resolve(null) : original.call(this, id, ...rest);
    };
  }
}

/** Only the updating client sees the old value, so it sends that along in the update's options. */
export function onWound(notice: (wound: Wound) => void): void {
  const health = ({ system }: Actor35) => system.attributes.hp.value + (system.attributes.hp.temp ?? 0);
  on("preUpdateActor", (actor: Actor35, changed: Update, options: Update) => {
    if (foundry.utils.getProperty(changed, "system.attributes.hp"))
      options[MODULE] = { health: health(actor) };
  });
  on("updateActor", (actor: Actor35, changed: Update, options: { [MODULE]?: { health?: number } }) => {
    const before = options[MODULE]?.health;
    if (before !== undefined && before > health(actor) && !isOurs(changed)) {
      notice({ actor: plain(actor), amount: before - health(actor) });
    }
  });
}
