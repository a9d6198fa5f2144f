const clamp = (value, most = Number.POSITIVE_INFINITY) => Math.max(0, Math.min(most, value));

/** Each edit changes a sheet, and returns its receipt's amount. */
const EDITS = {
  coin: (sheet, { copper }) => shift(sheet, "purse", copper),
  damage: (sheet, { amount }) => -shift(sheet, "hp", -amount) || 0,
  healing: (sheet, { hp }) => -shift(sheet, "hp", hp) || 0,
  exhaustion: (sheet, { levels }) => shift(sheet, "exhaustion", levels, 6),
  prone(sheet, { prone }) {
    const changed = Boolean(sheet.prone) !== prone;
    sheet.prone = prone;
    return Number(changed);
  },
};

function shift(sheet, field, by, most) {
  const before = sheet[field];
  if (before === null) return 0;
  sheet[field] = clamp(before + by, most);
  return sheet[field] - before;
}

/** Foundry's side of the outbox: the true sheets, and the id of each change that they have had. */
export class Actors {
  characters = new Map();
  receipts = new Map();

  /** Returns the command that tells the server of them. */
  enrol(characters) {
    for (const character of characters) this.characters.set(character.id, structuredClone(character));
    return { tag: "enrol", characters };
  }

  /** Makes a change unless it has been made, and returns the relay's word on it. */
  apply({ id, character: whose, edit }) {
    const character = this.characters.get(whose);
    if (!this.receipts.has(id)) this.receipts.set(id, EDITS[edit.tag]?.(character.sheet, edit) ?? 0);
    const characters = edit.tag in EDITS ? [structuredClone(character)] : [];
    return {
      tag: "applied",
      change: id,
      outcome: "done",
      receipt: { amount: this.receipts.get(id) },
      characters,
    };
  }
}
