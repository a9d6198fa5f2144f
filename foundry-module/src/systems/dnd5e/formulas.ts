/** A dnd5e formula as bonuses that the server can roll. */

import type { Bonus } from "../../generated/index.ts";
import type { Update } from "../documents.ts";
import { flat, named } from "../sheets.ts";
import { globals } from "./shapes.ts";

const FLAVOUR = /\[([^\]]*)\]/g;
/** Rerolls and floors, as in `2d6min3`, leave the dice much as they were. */
const DICE = /^(\d{0,2})d([1-9]\d?|100)((?:r|x|min|max)[a-z\d<>=]*)?$/i;

/** One bonus for each thing added or taken off. `1d4[Bless]` names itself. */
export function bonusesIn(formula: string, data: Update, label: string): Bonus[] {
  const text = formula.includes("@")
    ? globals.CONFIG.Dice.BasicRoll.replaceFormulaData(formula, data, { missing: "0" })
    : formula;
  return addends(text).map(({ sign, term }) => {
    const name = [...term.matchAll(FLAVOUR)][0]?.[1] || label;
    const bare = term.replace(FLAVOUR, "").trim();
    if (Number.isFinite(Number(bare))) return flat(name, sign * Number(bare));
    const dice = DICE.exec(bare);
    if (dice) {
      const [, count, faces, modifiers] = dice;
      return {
        label: named(modifiers ? `≈ ${bare}` : name),
        flat: 0,
        count: sign * Number(count || 1),
        faces: Number(faces),
      };
    }
    // Arithmetic comes out exact. Dice that a bonus cannot describe count as their midpoint, and say so.
    const least = bound(bare, { minimize: true });
    const most = bound(bare, { maximize: true });
    return flat(least === most ? name : `≈ ${bare}`, sign * Math.floor((least + most) / 2));
  });
}

function bound(formula: string, options: Update): number {
  return new globals.CONFIG.Dice.BasicRoll(formula).evaluateSync(options).total;
}

/** Split at each plus or minus that is outside brackets and is not the sign of a factor. */
function addends(formula: string): { sign: number; term: string }[] {
  const found = [];
  let [sign, term, depth] = [1, "", 0];
  for (const letter of `${formula}+`) {
    if ("([{".includes(letter)) depth += 1;
    if (")]}".includes(letter)) depth -= 1;
    if (depth || !"+-".includes(letter) || /[*/%]\s*$/.test(term)) {
      term += letter;
      continue;
    }
    if (term.trim()) {
      found.push({ sign, term });
      [sign, term] = [1, ""];
    }
    if (letter === "-") sign = -sign;
  }
  return found;
}

export function mean(bonus: Bonus): number {
  return bonus.flat + (bonus.count * (bonus.faces + 1)) / 2;
}

export function addsSomething(bonus: Bonus): boolean {
  return bonus.flat !== 0 || bonus.count !== 0;
}
