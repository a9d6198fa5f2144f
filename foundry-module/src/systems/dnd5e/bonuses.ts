/** Naming each part of a roll after where it comes from. */

import type { Bonus } from "../../generated/index.ts";
import type { Update } from "../documents.ts";
import { flat } from "../sheets.ts";
import { addsSomething, bonusesIn, mean } from "./formulas.ts";
import type { Actor5e, Effect5e, Parts } from "./shapes.ts";

export interface Test {
  kind: "check" | "save" | "skill" | "tool" | "initiative";
  ability: string;
  /** The skill or tool. */
  key?: string;
}

/** The parts that have a word of their own. */
const WORDS: Record<string, string> = {
  "@exhaustion": "exhaustion",
  "@reductions.exhaustion": "exhaustion",
  "@cover": "cover",
  "@alert": "alert",
};

export function namedBonuses(actor: Actor5e, test: Test, { parts = [], data = {} }: Parts): Bonus[] {
  let granted: Bonus[] | undefined;
  const found = parts.flatMap((part) => {
    if (part === "@mod") return [flat(test.ability, Number(data.mod))];
    const bonuses = bonusesIn(part, data, WORDS[part] ?? "sheet-bonus").filter(addsSomething);
    if (part === "@prof") return bonuses.map((bonus) => ({ ...bonus, label: training(actor, bonus) }));
    if (part in WORDS) return bonuses;
    // dnd5e has run all effects' formulas together, so each term is matched back to an effect that adds the same.
    granted ??= grantedByEffects(actor, test, data);
    return bonuses.map((bonus) => claim(granted ?? [], bonus));
  });
  return joined(found);
}

/** Plain numbers from one source read better as one. */
function joined(bonuses: Bonus[]): Bonus[] {
  const kept: Bonus[] = [];
  for (const bonus of bonuses) {
    const twin = kept.find(({ label, count }) => label === bonus.label && !count && !bonus.count);
    if (twin) twin.flat += bonus.flat;
    else kept.push({ ...bonus });
  }
  return kept;
}

function training(actor: Actor5e, bonus: Bonus): string {
  const times = bonus.count > 0 ? bonus.count : mean(bonus) / (actor.system.attributes.prof || 1);
  if (times === 1) return "proficiency";
  return times > 1 ? "expertise" : "half-proficiency";
}

function claim(granted: Bonus[], bonus: Bonus): Bonus {
  const at = granted.findIndex(
    (g) => g.flat === bonus.flat && g.count === bonus.count && g.faces === bonus.faces,
  );
  return at < 0 ? bonus : (granted.splice(at, 1)[0] ?? bonus);
}

function grantedByEffects(actor: Actor5e, test: Test, data: Update): Bonus[] {
  const keys = effectKeys(test);
  // 6.0 also has rules, which name a kind of roll in place of a path.
  const rules = ["d20", test.kind === "save" ? "save" : "check"];
  return actor.appliedEffects.flatMap((effect) =>
    (effect.system?.changes ?? effect.changes)
      .filter(
        (change) =>
          keys.includes(change.key) || (change.type === "dnd5e.bonus" && rules.includes(change.key)),
      )
      .flatMap((change) => bonusesIn(String(change.value), data, sourceName(effect))),
  );
}

/** An item's own effects have names such as "Bonus AC/Saves", so the item says more. */
function sourceName({ name, parent }: Effect5e): string {
  return parent.documentName === "Item" ? parent.name : name;
}

/** Where an effect can add to a test: 5.3's path, then 6.0's. */
function effectKeys({ kind, ability, key }: Test): string[] {
  const type = kind === "save" ? "save" : "check";
  const paths = [
    [`abilities.${ability}.bonuses.${type}`, `abilities.${ability}.${type}.roll.bonus`],
    [`bonuses.abilities.${type}`, `rolls.ability.${type}.bonus`],
    [`bonuses.abilities.${kind}`, `rolls.ability.${kind}.bonus`],
    key ? [`${kind}s.${key}.bonuses.check`, `${kind}s.${key}.roll.bonus`] : [],
    kind === "initiative" ? ["attributes.init.bonus", "attributes.init.roll.bonus"] : [],
  ];
  return paths.flat().map((path) => `system.${path}`);
}
