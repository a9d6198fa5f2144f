import type { FiveBendsBoard, FiveBendsView } from "../../../generated";
import type { Option } from "../../kit";
import type { Table } from "../../store";
import { t } from "../../words";

export type Match = Table<FiveBendsBoard>;

export const SIDES = [0, 1] as const;
export const FACES = { own: 10, second: 10, d20: 20 } as const;
export type DieName = keyof typeof FACES;

export function team({ board }: Match, side: number): number[] {
  return board.teams ? [side, side + 2] : [side];
}

export function joinNames([first = "", second]: readonly string[]): string {
  return second ? t("five-bends.partners", { first, second }) : first;
}

export function sideName(table: Match, side: number): string {
  return joinNames(team(table, side).map((seat) => table.head.seats[seat].name));
}

export function sideOptions(table: Match): Option<number>[] {
  return SIDES.map((side) => ({ value: side, label: sideName(table, side) }));
}

/** What the viewer's seats know. The GM has every seat's view. */
export function views(table: Match): (FiveBendsView & { seat: number })[] {
  return table.seats.flatMap(({ seat, view }) =>
    view?.tag === "five-bends.view" ? [{ ...view, seat }] : [],
  );
}

export function sideView(table: Match, side: number): FiveBendsView | undefined {
  return views(table).find((view) => view.side === side);
}

/** How many of the three contests in a row a side has won. */
export function streak({ advantage, holder, end }: FiveBendsBoard, side: number): number {
  if (end) return end.how === "won" && end.loser !== side ? 3 : 0;
  return advantage !== side ? 0 : holder === side ? 2 : 1;
}
