/** dnd5e's way from a click to a rolled d20, with its hooks in their order. */
import { button, ChatMessage, CONFIG, type Data, el, Hooks, type Loose, utils } from "../../client/index.ts";
import { ABILITIES, isModern, isSix } from "./config.ts";
import { BasicRoll } from "./formulas.ts";
import { AdvantageModeField } from "./modes.ts";
import { formulas, proficiency } from "./prepare.ts";

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** 6.0 runs all of a test's formulas together as one part. */
export function partsOf(
  actor: Loose,
  kind: string,
  ability: string,
  times: number,
  key?: string,
  extraBonus?: string,
) {
  const { system } = actor;
  const named = formulas(system, kind, ability, key);
  const bonuses = isSix() ? { ruleBonus: Object.values(named).filter(Boolean).join(" + ") } : named;
  const prof = String(proficiency(actor, kind, ability, times) || "");
  const tired = (isModern() && -2 * system.attributes.exhaustion) || null;
  const values = {
    mod: system.abilities[ability].mod,
    prof,
    extraBonus,
    ...bonuses,
    [isSix() ? "reductions.exhaustion" : "exhaustion"]: tired,
  };
  return BasicRoll.constructParts(values, actor.getRollData());
}

export function rollAbility(actor: Loose, kind: "check" | "save", config: Data, dialog: Data, message: Data) {
  const { ability } = config;
  const path = `abilities.${ability}.${kind}.roll`;
  const { mode, min } = utils.getProperty(actor.system, path) ?? {};
  const sources = isSix()
    ? AdvantageModeField.combineFields(actor.system, [`${path}.mode`])
    : { advantage: mode === 1, disadvantage: mode === -1 };
  const times = kind === "save" ? actor.system.abilities[ability].proficient : 0;
  const rolls = [
    { ...partsOf(actor, kind, ability, times), options: { ...sources, minimum: min ?? -Infinity } },
  ];
  const hookNames = [
    ...(config.hookNames ?? []),
    kind === "save" ? "SavingThrow" : "AbilityCheck",
    "d20Test",
  ];
  const process = {
    halflingLucky: actor.flags.dnd5e?.halflingLucky,
    ...config,
    hookNames,
    rolls,
    subject: actor,
  };
  return build(process, dialog, message, `${ABILITIES[ability]} ${kind}`);
}

export function rollTrained(actor: Loose, kind: "skill" | "tool", config: Data, dialog: Data, message: Data) {
  const key = config[kind];
  const known = CONFIG.DND5E[`${kind}s`][key];
  if (!known) return rollAbility(actor, "check", config, dialog, message);
  const own = actor.system[`${kind}s`][key];
  const ability = config.ability ?? own?.ability ?? known.ability;
  const flags = actor.flags.dnd5e ?? {};
  const process = {
    ...AdvantageModeField.combineFields(actor.system, [
      `abilities.${ability}.check.roll.mode`,
      `${kind}s.${key}.roll.mode`,
    ]),
    ...{
      ability,
      halflingLucky: flags.halflingLucky,
      reliableTalent: own?.value >= 1 && flags.reliableTalent,
    },
    ...config,
    hookNames: [...(config.hookNames ?? []), kind, "abilityCheck", "d20Test"],
    rolls: [{ options: { minimum: own?.roll?.min ?? -Infinity } }],
    subject: actor,
  };
  const buildConfig = (roll: Data, abilityId = ability) => {
    Object.assign(roll, partsOf(actor, kind, abilityId, own?.value, key, config.bonus));
    roll.data.abilityId = abilityId;
  };
  return build(process, { ...dialog, buildConfig }, message, known.label ?? key);
}

export async function build(
  process: Data,
  dialog: Data,
  message: Data,
  title: string,
): Promise<BasicRoll[] | null> {
  process.hookNames.push("");
  const vetoed = (hooks: (name: string) => string[], ...first: unknown[]) =>
    process.hookNames
      .flatMap((name: string) => hooks(capitalised(name)))
      .some((hook: string) => !Hooks.call(`dnd5e.${hook}`, ...first, process, dialog, message));
  if (vetoed((name) => [`preRoll${name}`, `preRoll${name}V2`])) return null;

  const [config] = process.rolls;
  const { shiftKey } = process.event ?? {};
  const has = (source: string) => Number(Boolean(config.options[source] || process[source]));
  config.options.advantageMode = has("advantage") - has("disadvantage");
  let rolls: BasicRoll[];
  if (dialog.configure ?? !shiftKey) rolls = await ask(process, dialog, title);
  else {
    dialog.buildConfig?.(config);
    rolls = [fromConfig(config, process)];
  }
  if (vetoed((name) => [`post${name}RollConfiguration`], rolls) || !rolls[0]) return null;
  if (process.evaluate === false) return rolls;
  const { total } = await rolls[0].evaluate();
  const speaker = ChatMessage.getSpeaker({
    actor: "item" in process.subject ? process.subject.actor : process.subject,
  });
  if (message.create !== false)
    await ChatMessage.create({ speaker, content: `${utils.escapeHTML(title)}: ${total}` });
  return rolls;
}

function fromConfig({ parts, data, options }: Data, { halflingLucky, reliableTalent }: Data): BasicRoll {
  return new BasicRoll(["1d20", ...parts].join(" + "), data, { halflingLucky, reliableTalent, ...options });
}

/** The dialog works on a copy, so the process never learns what was entered. `dialog.answer` stands in for a user. */
async function ask(process: Data, dialog: Data, title: string): Promise<BasicRoll[]> {
  const answer = dialog.answer ?? (await showDialog(title));
  if (!answer) return [];
  const config = utils.deepClone(process.rolls[0]);
  dialog.buildConfig?.(config, answer.ability);
  config.options.advantageMode = answer.mode;
  if (answer.situational) {
    config.parts.push("@situational");
    config.data.situational = answer.situational;
  }
  return [fromConfig(config, process)];
}

function showDialog(title: string): Promise<Data | null> {
  return new Promise((resolve) => {
    const situational: Loose = el("input", { "aria-label": "Situational Bonus" });
    const close = (answer: Data | null) => {
      shown.remove();
      resolve(answer);
    };
    const modes = Object.entries({ Advantage: 1, Normal: 0, Disadvantage: -1 });
    const buttons = modes.map(([label, mode]) =>
      button(label, () => close({ mode, situational: situational.value })),
    );
    const shown: Loose = el(
      "dialog",
      { "aria-label": title, oncancel: () => close(null) },
      el("h2", {}, title),
      situational,
      ...buttons,
    );
    document.body.append(shown);
    shown.showModal();
  });
}
