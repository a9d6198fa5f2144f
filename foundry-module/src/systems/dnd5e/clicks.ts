/** What players do on their sheets that a table wants to know of. */

import type { Help } from "../../generated/index.ts";
import { on, plain, type Update } from "../documents.ts";
import { isOurs } from "../once.ts";
import { abilityKeys, toolKeys } from "../sheets.ts";
import type { SheetButton, SheetRoll, Strike, Wound } from "../system.ts";
import { distances } from "./attacks.ts";
import { sources } from "./checks.ts";
import { addsSomething, bonusesIn } from "./formulas.ts";
import { SKILLS, toolName } from "./names.ts";
import type { Actor5e, AttackActivity, D20Roll, Process } from "./shapes.ts";

/** These go by the names of checks and saves too, and are never a table's. */
const OTHER_BUSINESS = ["attack", "concentration", "deathSave", "initiativeDialog"];

/** After the dialog, so that the player keeps it and its situational bonus. */
export function onSheetRoll(take: (roll: SheetRoll) => boolean): void {
  on("dnd5e.postD20TestRollConfiguration", ([roll]: D20Roll[], process: Process) => {
    const { subject, hookNames } = process;
    if (!roll || !subject || process.cityJaunt || hookNames.some((name) => OTHER_BUSINESS.includes(name)))
      return true;
    const keys = keysOf(subject, roll, process);
    return !(keys.length && take({ actor: plain(subject), keys, help: helpIn(roll, process) }));
  });
}

function keysOf(
  actor: Actor5e,
  roll: D20Roll,
  { hookNames, skill = "", tool = "", ability: asked }: Process,
): string[] {
  const ability = String(roll.data.abilityId ?? asked);
  if (hookNames.includes("tool")) return toolKeys(toolName(tool), ability);
  if (hookNames.includes("SavingThrow")) return [`${ability}-save`];
  if (!hookNames.includes("skill")) return abilityKeys(ability);
  // Strength (Intimidation) is not the Intimidation that a table asked for.
  const name = SKILLS[skill];
  return name && ability === actor.system.skills[skill]?.ability ? [name] : [];
}

/** A mode other than the sheet's becomes the advantage or disadvantage that leads towards it. */
function helpIn(roll: D20Roll, process: Process): Help | null {
  const { advantage, disadvantage } = sources(roll, process);
  const shift = (roll.options.advantageMode ?? 0) - (Number(advantage) - Number(disadvantage));
  // `extraBonus` is a tool item's own, when the click was on the item.
  const bonuses = [roll.data.extraBonus, roll.data.situational]
    .flatMap((formula) => bonusesIn(String(formula ?? ""), roll.data, "situational"))
    .filter(addsSomething);
  return shift || bonuses.length
    ? { bonuses, advantage: shift > 0, disadvantage: shift < 0, faces: [] }
    : null;
}

export function onStrike(allow: (strike: Strike) => boolean): void {
  on("dnd5e.preRollAttackV2", ({ subject }: { subject?: AttackActivity }) => {
    if (!subject?.actor) return true;
    const { near, far, ranged } = distances(subject);
    const targets = [...(game.user?.targets ?? [])].map((token) => token.document.uuid);
    return allow({
      actor: plain(subject.actor),
      name: subject.item.name,
      targets,
      ranged,
      feet: far ?? near,
    });
  });
}

export function onWound(notice: (wound: Wound) => void): void {
  on("dnd5e.damageActor", (actor: Actor5e, { total }: { total: number }, changed: Update) => {
    if (!isOurs(changed)) notice({ actor: plain(actor), amount: -total });
  });
}

interface TidyApi {
  registerActorHeaderControls(options: { controls: Update[] }): void;
}

export function addTidyButtons(buttons: SheetButton[]): void {
  const controls = buttons.map(({ icon, label, visible, press }) => ({
    icon,
    label,
    visible(this: { document: Actor }) {
      return visible(this.document);
    },
    async onClickAction(this: { document: Actor }) {
      press(this.document);
    },
  }));
  on("tidy5e-sheet.ready", (api: TidyApi) => api.registerActorHeaderControls({ controls }));
}
