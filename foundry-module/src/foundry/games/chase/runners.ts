import { type ChaseTable, stillRunning, type Runner as TrackRunner } from "../../../ui/games/chase/runners";
import type { Session } from "../../../ui/session";
import type { Table } from "../../../ui/store";

export interface Runner extends TrackRunner {
  table: ChaseTable;
  token: string | null;
}

export function underWay(tables: readonly Table[]): ChaseTable[] {
  return tables.filter(
    (table): table is ChaseTable =>
      table.board.tag === "chase.board" && table.board.turn !== null && table.head.status !== "over",
  );
}

/** Everyone who is still running in any chase. The map answers to a GM even while their secrets are hidden. */
export function runners(session: Session): Runner[] {
  return underWay(session.store.tables.value).flatMap((table) =>
    stillRunning(table).map((runner) => ({ ...runner, table, token: table.head.seats[runner.seat].token })),
  );
}

/** Whether the table on screen is a chase whose runners have tokens. */
export function showsMapChase(session: Session): boolean {
  const screen = session.screen.value;
  return (
    screen.name === "table" && runners(session).some(({ table, token }) => token && table.id === screen.id)
  );
}
