/** Writing to a D35E actor. Its conditions are plain data, so all but a handover fit one update. */

import type { Receipt } from "../../generated/index.ts";
import { hitPoints, writeCoin, writeHandover, writeHealing } from "../edits.ts";
import { Once } from "../once.ts";
import { clamp } from "../sheets.ts";
import type { SheetEdit } from "../system.ts";
import type { Actor35 } from "./shapes.ts";
import { weariness } from "./sheet.ts";

const LEAST_HP = -100;
const CONDITIONS = "system.attributes.conditions";

export function write(actor: Actor35, id: string, edit: SheetEdit): Promise<Receipt> {
  const once = new Once(actor, id);
  const { hp, conditions } = actor.system.attributes;
  switch (edit.tag) {
    case "coin":
      return writeCoin(once, actor.system.currency, edit.copper);
    case "damage": {
      const absorbed = clamp(edit.amount, 0, hp.temp ?? 0);
      const value = Math.max(LEAST_HP, hp.value - (edit.amount - absorbed));
      return once.write(hitPoints(value, (hp.temp ?? 0) - absorbed), hp.value - value, absorbed);
    }
    case "healing":
      return writeHealing(once, hp, hp.max, edit);
    case "exhaustion": {
      const level = clamp(weariness(actor) + edit.levels, 0, 2);
      const update = { [`${CONDITIONS}.fatigued`]: level === 1, [`${CONDITIONS}.exhausted`]: level === 2 };
      return once.write(update, level - weariness(actor));
    }
    case "prone":
      return once.write(
        { [`${CONDITIONS}.prone`]: edit.prone },
        Number(edit.prone !== Boolean(conditions.prone)),
      );
    case "handover":
      return writeHandover(once, edit, { containerId: "none", container: "None", equipped: false });
  }
}
