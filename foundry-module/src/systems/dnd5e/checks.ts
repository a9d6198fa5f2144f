/** Every d20 test of an actor, as dnd5e itself builds it. No total is worked out here. */

import type { Check } from "../../generated/index.ts";
import { on } from "../documents.ts";
import { ABILITIES, type Ability, clamp, flat, GAMING_SETS, plainCheck } from "../sheets.ts";
import { namedBonuses, type Test } from "./bonuses.ts";
import { SKILLS, toolName } from "./names.ts";
import { type Actor5e, type D20Roll, globals, type Parts, type Process, type RollOptions } from "./shapes.ts";

const ROLLERS = {
  check: "rollAbilityCheck",
  save: "rollSavingThrow",
  skill: "rollSkill",
  tool: "rollToolCheck",
} as const;
const RELIABLE = 10;

/** Take the rolls that we asked for once they are built, and stop them there. */
export function catchBuiltRolls(): void {
  on("dnd5e.postD20TestRollConfiguration", ([roll]: D20Roll[], process: Process) => {
    if (!process.cityJaunt) return true;
    if (roll) process.cityJaunt(roll, process);
    return false;
  });
}

/** Null if dnd5e cannot build it, or another module stopped it first. */
export async function build(
  actor: Actor5e,
  test: Test & { kind: keyof typeof ROLLERS },
): Promise<Check | null> {
  let check: Check | null = null;
  const cityJaunt = (roll: D20Roll, process: Process) => {
    const options = { ...roll.options, ...sources(roll, process) };
    check = toCheck(actor, test, process.rolls[0] ?? {}, options);
  };
  const subject = test.key ? { [test.kind]: test.key } : {};
  await actor[ROLLERS[test.kind]](
    { ...subject, ability: test.ability, evaluate: false, cityJaunt },
    { configure: false },
    { create: false },
  ).catch(console.error);
  return check;
}

/** Skills and tools carry their advantage on the process, checks and saves on the roll. */
export function sources(roll: D20Roll, process: Process): { advantage: boolean; disadvantage: boolean } {
  return {
    advantage: Boolean(roll.options.advantage || process.advantage),
    disadvantage: Boolean(roll.options.disadvantage || process.disadvantage),
  };
}

function toCheck(actor: Actor5e, test: Test, parts: Parts, options: RollOptions): Check {
  const mode = options.advantageMode ?? Number(options.advantage ?? 0) - Number(options.disadvantage ?? 0);
  // A pair that cancels is not the same as neither: a cheat's advantage adds nothing to it.
  const cancelled = mode === 0 && (both(options) || both(beforeNetting(actor, test)));
  return {
    bonuses: namedBonuses(actor, test, parts),
    advantage: mode > 0 || cancelled,
    disadvantage: mode < 0 || cancelled,
    minimum: clamp(options.minimum ?? 1, options.reliableTalent ? RELIABLE : 1, 20),
    lucky: options.halflingLucky === true,
  };
}

function both(options: RollOptions): boolean {
  return Boolean(options.advantage && options.disadvantage);
}

/** 5.3 tells a check or save only the net result. */
function beforeNetting(actor: Actor5e, { kind, ability }: Test): RollOptions {
  if (kind !== "check" && kind !== "save") return {};
  const { AdvantageModeField } = globals.dnd5e.dataModels.fields;
  return AdvantageModeField.combineFields(actor.system, [`abilities.${ability}.${kind}.roll.mode`]);
}

export async function readChecks(
  actor: Actor5e,
): Promise<{ checks: Record<string, Check>; tools: string[] }> {
  const { abilities, skills, tools } = actor.system;
  const checks: Record<string, Check> = {};
  const read = async (name: string, test: Parameters<typeof build>[1], printed: number) => {
    checks[name] = (await build(actor, test)) ?? plainCheck([flat("sheet-total", printed)]);
  };
  for (const ability of ABILITIES) {
    await read(ability, { kind: "check", ability }, abilities[ability].mod);
    await read(`${ability}-save`, { kind: "save", ability }, abilities[ability].save.value);
  }
  for (const [key, name] of Object.entries(SKILLS)) {
    const skill = skills[key];
    if (skill) await read(name, { kind: "skill", key, ability: skill.ability }, skill.total);
  }
  const initiative = actor.getInitiativeRollConfig();
  const quickness = actor.system.attributes.init.ability || "dex";
  checks.initiative = toCheck(
    actor,
    { kind: "initiative", ability: quickness },
    initiative,
    initiative.options,
  );

  const trained = new Set<string>();
  for (const [key, tool] of Object.entries(tools)) {
    // dnd5e would roll a key that it doesn't know, such as a whole category, as a bare check.
    if (!tool || !(key in globals.CONFIG.DND5E.tools)) continue;
    if (tool.value >= 1) trained.add(toolName(key));
    const beyondAbility = tool.total - (abilities[tool.ability as Ability]?.mod ?? 0);
    for (const ability of ABILITIES) {
      await read(
        `${toolName(key)}:${ability}`,
        { kind: "tool", key, ability },
        beyondAbility + abilities[ability].mod,
      );
    }
  }
  for (const set of GAMING_SETS.filter((set) => !trained.has(set))) {
    const times = Math.max(tools.game?.value ?? 0, Number(set === "darts" && throwsDarts(actor)));
    if (times < 1) continue;
    trained.add(set);
    for (const ability of ABILITIES) {
      const untrained = checks[`${set}:${ability}`] ?? checks[ability];
      if (untrained) checks[`${set}:${ability}`] = withTraining(actor, untrained, times);
    }
  }
  return { checks, tools: [...trained] };
}

/** G1. An NPC lists no weapon proficiencies, and is proficient with what it carries. */
function throwsDarts(actor: Actor5e): boolean {
  const weapons = actor.system.traits.weaponProf?.value;
  if (weapons) return weapons.has("sim") || weapons.has("dart");
  return actor.items.contents.some((item) => item.type === "weapon" && item.system.type?.baseItem === "dart");
}

/** Training that dnd5e doesn't tie to the tool: the dart as a weapon, or gaming sets as a whole. */
function withTraining(actor: Actor5e, check: Check, times: number): Check {
  const training = flat(times > 1 ? "expertise" : "proficiency", times * (actor.system.attributes.prof ?? 0));
  return {
    ...check,
    bonuses: [...check.bonuses.filter(({ label }) => label !== "half-proficiency"), training],
    minimum: Math.max(check.minimum, actor.flags.dnd5e?.reliableTalent ? RELIABLE : 1),
  };
}
