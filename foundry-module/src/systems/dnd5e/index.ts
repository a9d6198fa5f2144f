/** D&D Fifth Edition, 5.3 and 6.0. */

import { plain, prepared } from "../documents.ts";
import { inTurn } from "../once.ts";
import type { System } from "../system.ts";
import { catchBuiltRolls } from "./checks.ts";
import { addTidyButtons, onSheetRoll, onStrike, onWound } from "./clicks.ts";
import { joinDamageUpdates, write } from "./edits.ts";
import { NEW_TOOLS } from "./names.ts";
import { checks } from "./self-checks.ts";
import { type Actor5e, globals } from "./shapes.ts";
import { belongings, readSheet } from "./sheet.ts";

function seats(actor: Actor5e): Actor5e[] {
  const members =
    actor.type === "group" ? (actor.system.members ?? []).map((member) => member.actor) : [actor];
  return members.filter(
    (member): member is Actor5e => member?.type === "character" || member?.type === "npc",
  );
}

export default {
  init() {
    for (const [key, tool] of Object.entries(NEW_TOOLS)) globals.CONFIG.DND5E.tools[key] ??= tool;
    catchBuiltRolls();
    joinDamageUpdates();
  },
  seats: (actor) => seats(prepared(actor)).map(plain),
  read: (actor) => readSheet(prepared(actor)),
  belongings: (actor) => belongings(prepared(actor)),
  apply: (actor, id, edit) => inTurn(prepared(actor), () => write(prepared(actor), id, edit)),
  onSheetRoll,
  onStrike,
  onWound,
  addSheetButtons: addTidyButtons,
  checks,
} satisfies System;
