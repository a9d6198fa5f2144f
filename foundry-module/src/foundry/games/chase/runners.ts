import type { ChaseBoard, ChaseRunnerView, SeatCard } from "../../../generated";
import type { Session } from "../../../ui/session";
import type { Table } from "../../../ui/store";
import type { Jaunt } from "../../game-glue";

export type Chase = Table<ChaseBoard>;

export interface Runner {
  table: Chase;
  seat: number;
  card: SeatCard;
  /** Null unless this user may play the seat. */
  view: ChaseRunnerView | null;
}

export function underWay(tables: readonly Table[]): Chase[] {
  return tables.filter(
    (table): table is Chase =>
      table.board.tag === "chase.board" && table.board.turn !== null && table.head.status !== "over",
  );
}

/** Everyone who is still running in any chase. The map answers to a GM even while their secrets are hidden. */
export function runners(session: Session): Runner[] {
  return underWay(session.store.tables.value).flatMap((table) =>
    table.head.seats.flatMap((card, seat) => {
      const view = table.seats.find((each) => each.seat === seat)?.view;
      const own = view?.tag === "chase.runner-view" ? view : null;
      return table.board.runners[seat].status === "running" ? [{ table, seat, card, view: own }] : [];
    }),
  );
}

/** Answers for a seat. The window may be closed, so a refusal becomes a notification. */
export async function answer({ session, notify }: Jaunt, ...given: Parameters<Session["answer"]>) {
  const done = await session.answer(...given);
  const notice = session.notice.value;
  if (!done && notice) {
    session.notice.value = null;
    notify("warn", notice.text);
  }
  return done;
}
