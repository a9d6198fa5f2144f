/** What the module needs of a game system. Each adapter implements this, and nothing else knows a system. */

import type {
  Coin,
  Damage,
  Exhaustion,
  Handover,
  Healing,
  Help,
  Prone,
  Receipt,
  Sheet,
} from "../generated/index.ts";

export type SheetEdit = Coin | Damage | Healing | Exhaustion | Prone | Handover;

/** An item that can be wagered. */
export interface Belonging {
  id: string;
  name: string;
  /** The listed price of the whole stack. */
  copper: number;
}

/** A d20 test that someone has clicked on a sheet, and that has not been rolled yet. */
export interface SheetRoll {
  actor: Actor;
  /** The keys that the click may stand for, as in `OfferedRoll.key`; the closest first. */
  keys: string[];
  /** What the roll dialog added to the sheet's own roll; null if nothing. */
  help: Help | null;
}

/** An attack that this user is about to roll. */
export interface Strike {
  actor: Actor;
  name: string;
  /** The UUIDs of the tokens that the user has targeted. */
  targets: string[];
  /** Whether it can be made from afar: shot, thrown or cast. */
  ranged: boolean;
  /** The furthest that it reaches, in feet; null if the sheet sets no limit. */
  feet: number | null;
}

/** Hit points lost to anything but a change of ours. */
export interface Wound {
  actor: Actor;
  /** After resistances, temporary hit points included. */
  amount: number;
}

export interface SheetButton {
  icon: string;
  /** The same as in the header control for Foundry's own sheets: Tidy shows one button a label. */
  label: string;
  visible(actor: Actor): boolean;
  press(actor: Actor): void;
}

export interface SystemCheck {
  /** The string `systems.check.<id>` names it. */
  id: string;
  /** Writes nothing. True if it holds, or else a sentence on what was found. */
  run(): Promise<true | string>;
}

export interface System {
  /** Call once, in the `init` hook. */
  init(): void;
  /** Who takes a seat for this actor: itself, a group's members, or nobody for a vehicle. */
  seats(actor: Actor): Actor[];
  /** The sheet as it is now. Rolls no die, and shows and writes nothing. */
  read(actor: Actor): Promise<Sheet>;
  belongings(actor: Actor): Belonging[];
  /**
   * Write an edit exactly once. A repeated id finishes what was left undone, and gets the first receipt.
   * Rejects with a `SheetError` if the sheet will not take it.
   */
  apply(actor: Actor, id: string, edit: SheetEdit): Promise<Receipt>;
  /** On the clicking client. Return true to take the roll over: the system then rolls nothing. */
  onSheetRoll(take: (roll: SheetRoll) => boolean): void;
  /** On the attacker's client. Return false to stop the attack. */
  onStrike(allow: (strike: Strike) => boolean): void;
  /** On every client. */
  onWound(notice: (wound: Wound) => void): void;
  /** For sheet modules with buttons of their own. Call in the `init` hook. */
  addSheetButtons(buttons: SheetButton[]): void;
  checks: SystemCheck[];
}

/** An edit that was not written. `gone` means that the other party to a handover was deleted. */
export class SheetError extends Error {
  readonly code: "gone" | "refused" | "no-item";

  constructor(code: SheetError["code"], actor: { name: string }) {
    super(game.i18n?.format(`JAUNT.systems.error.${code}`, { name: actor.name }));
    this.code = code;
  }
}
