import { priced } from "../coins.ts";
import { prepared, type Update } from "../documents.ts";
import { missingNumbers, onActors, selfCheck } from "../self-checks.ts";
import { readAttacks } from "./attacks.ts";
import { build } from "./checks.ts";
import { NEW_TOOLS, SKILLS } from "./names.ts";
import { type Actor5e, globals } from "./shapes.ts";

const NUMBERS = [
  "attributes.hp.value",
  "attributes.hp.effectiveMax",
  "attributes.movement.speed",
  "attributes.exhaustion",
  "currency.gp",
];

/** A printed total leaves out any formula that has a die in it, and in 5.3 exhaustion too. */
async function skillsThatDiffer(actor: Actor5e): Promise<string[]> {
  const faults = [];
  for (const [key, name] of Object.entries(SKILLS)) {
    const skill = actor.system.skills[key];
    if (!skill) continue;
    const check = await build(actor, { kind: "skill", key, ability: skill.ability });
    const total = check?.bonuses.reduce((sum, bonus) => sum + bonus.flat, 0);
    const incomparable = check?.bonuses.some((bonus) => bonus.count || bonus.label === "exhaustion");
    if (!incomparable && total !== skill.total) faults.push(`${name} ${total ?? "?"} ≠ ${skill.total}`);
  }
  return faults;
}

/** No damage, and stopped before it is written. Without this hook a retry could hurt twice. */
async function damageUnseen(actor: Actor5e): Promise<string[]> {
  let seen = false;
  const cityJaunt = (updates: Update) => {
    seen = "system.attributes.hp.value" in updates;
    return false;
  };
  await actor.applyDamage([{ value: 0, type: "bludgeoning" }], { cityJaunt });
  return seen ? [] : ["dnd5e.preApplyDamage"];
}

export const checks = [
  onActors("numbers", (actor) => missingNumbers(actor, NUMBERS)),
  onActors("rolls", (actor) => skillsThatDiffer(prepared(actor))),
  onActors("attacks", (actor) =>
    readAttacks(prepared(actor))
      .filter(({ damage }) => !damage.count && !damage.flat)
      .map(({ name }) => name),
  ),
  onActors("damage", (actor) => damageUnseen(prepared(actor))),
  selfCheck("coins", () =>
    ["pp", "gp", "ep", "sp", "cp"].filter(
      (coin) => priced(globals.CONFIG.DND5E.currencies[coin]?.conversion ?? 0, coin) !== priced(1, "gp"),
    ),
  ),
  selfCheck("gaming-sets", async () => {
    const found = await Promise.all(
      Object.entries(NEW_TOOLS).map(async ([key, { id }]) => ((await fromUuid(id)) ? [] : [key])),
    );
    return found.flat();
  }),
];
