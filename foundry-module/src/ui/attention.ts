import { effect, untracked } from "@preact/signals";
import type { Session } from "./session";
import { GM, type Table } from "./store";
import { line, t } from "./words";

/** Whether a seat is the viewer's to play. A GM may answer for anyone, but plays only those nobody else does. */
export function plays({ store, isGm }: Session, table: Table, seat: number): boolean {
  if (seat === GM) return isGm.value;
  const card = table.head.seats[seat];
  if (card.autopilot) return false;
  if (!isGm.value) return table.seats.some((each) => each.seat === seat);
  const me = store.me.value?.id ?? "";
  const owners = store.characters.value.find(({ id }) => id === card.character)?.owners ?? [];
  return card.lent_to ? card.lent_to === me : card.npc || owners.includes(me);
}

export function awaitsMe(session: Session, table: Table): boolean {
  return table.head.status === "playing" && table.awaited.some((seat) => plays(session, table, seat));
}

/** Brings up the table that wants the viewer, but never over another that wants them. */
export function followPlay(session: Session): void {
  let before: readonly Table[] = [];
  let watching = false;
  effect(() => {
    const tables = session.store.tables.value;
    untracked(() => {
      follow(session, before, tables, watching);
      passOnNotes(session, before, tables);
    });
    before = tables;
    watching = session.store.me.peek() !== null;
  });
}

/** `watching` is false for the first view, in which every seat looks newly taken. */
function follow(
  session: Session,
  before: readonly Table[],
  tables: readonly Table[],
  watching: boolean,
): void {
  const screen = session.screen.value;
  const was = (table: Table) => before.find(({ id }) => id === table.id);
  const shown = tables.find(({ id }) => screen.name === "table" && id === screen.id);
  const idle =
    screen.name === "lobby" || (screen.name === "table" && (!shown || shown.head.status === "over"));
  const bringUp = (table: Table | undefined) => {
    if (table && table !== shown) session.screen.value = { name: "table", id: table.id };
  };

  if (session.store.me.value?.role === "tv") {
    // A TV stays with a table for as long as that is the one where something is happening.
    const stirred = tables.filter((table) => table.log.at(-1) !== was(table)?.log.at(-1) || !was(table));
    if (!shown || !stirred.includes(shown)) bringUp(stirred.at(-1) ?? shown ?? tables.at(-1));
    return;
  }

  const summons = tables.find((table) => {
    const old = was(table);
    return awaitsMe(session, table) && !(old && awaitsMe(session, old));
  });
  const seated = tables.findLast(
    (table) => table.head.status !== "over" && table.seats.length > 0 && !was(table)?.seats.length,
  );
  // A GM who is looking at anything is busy with it; a player is only passing the time.
  const free = idle || (!session.isGm.value && !(shown && awaitsMe(session, shown)));
  if (free) bringUp(summons ?? seated);
  if (summons || (watching && seated && !session.isGm.value)) session.platform.show?.(true);
}

/** A player's note reaches the GM on any screen. On a shared one, only that there is a note. */
function passOnNotes(session: Session, before: readonly Table[], tables: readonly Table[]): void {
  if (!session.isGm.value) return;
  for (const { id, log } of tables) {
    const heard = log.at(-1);
    if (!heard?.live || heard.undone || heard.line.key !== "table.asks") continue;
    if (before.find((table) => table.id === id)?.log.at(-1) === heard) continue;
    const text = session.seesSecrets.value ? line(heard.line) : t("ui.secrets.note");
    session.notice.value = { text, refusal: false };
    session.platform.show?.(true);
  }
}
