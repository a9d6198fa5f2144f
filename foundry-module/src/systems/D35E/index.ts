/** D&D 3.5, in the D35E system. */

import { prepared } from "../documents.ts";
import { inTurn } from "../once.ts";
import { missingNumbers, onActors, selfCheck } from "../self-checks.ts";
import type { System } from "../system.ts";
import { actorMethods, onSheetRoll, onWound, ROLLERS } from "./clicks.ts";
import { write } from "./edits.ts";
import type { Actor35 } from "./shapes.ts";
import { belongings, readSheet } from "./sheet.ts";

const NUMBERS = [
  "skills.blf.mod",
  "skills.blf.rank",
  "attributes.hp.value",
  "attributes.savingThrows.ref.total",
  "attributes.speed.land.total",
  "currency.gp",
];

export default {
  seats: (actor) => (["character", "npc"].includes(prepared<Actor35>(actor).type) ? [actor] : []),
  read: async (actor) => readSheet(prepared(actor)),
  belongings: (actor) => belongings(prepared(actor)),
  apply: (actor, id, edit) => inTurn(prepared(actor), () => write(prepared(actor), id, edit)),
  onSheetRoll,
  onWound,
  // D35E needs no set-up, has no hook before an attack, and has only Foundry's own sheet buttons.
  init() {},
  onStrike() {},
  addSheetButtons() {},
  checks: [
    onActors("numbers", (actor) => missingNumbers(actor, NUMBERS)),
    selfCheck("clicks", () => Object.keys(ROLLERS).filter((name) => !actorMethods()[name])),
  ],
} satisfies System;
