import type { ChaseBoard, ChaseCourseView, ChaseRunnerCard, ChaseRunnerView } from "../../../generated";
import type { Option } from "../../kit";
import { GM, type Table } from "../../store";

export type ChaseTable = Table<ChaseBoard>;

/** All that the viewer knows of one runner. */
export interface Runner extends ChaseRunnerCard {
  seat: number;
  name: string;
  character: string | undefined;
  /** Only for a seat that the viewer may play. */
  view: ChaseRunnerView | null;
}

/** By seat. */
export function runnersOf(table: ChaseTable): Runner[] {
  const views = new Map(table.seats.map(({ seat, view }) => [seat, view]));
  return table.board.runners.map((card, seat) => {
    const view = views.get(seat);
    const { name = "", character } = table.head.seats[seat] ?? {};
    return { ...card, seat, name, character, view: view?.tag === "chase.runner-view" ? view : null };
  });
}

export function stillRunning(table: ChaseTable): Runner[] {
  return runnersOf(table).filter(({ status }) => status === "running");
}

export function asOptions(runners: readonly Runner[]): Option<number>[] {
  return runners.map(({ seat, name }) => ({ value: seat, label: name }));
}

/** The whole course, for a GM whose secrets may show. */
export function courseOf(table: ChaseTable): ChaseCourseView | null {
  const view = table.seats.find(({ seat }) => seat === GM)?.view;
  return view?.tag === "chase.course-view" ? view : null;
}

/** The nearest runner of the other side on the same route, and how far ahead of this one they are. */
export function nearestFoe(runner: Runner, runners: readonly Runner[]): { foe: Runner; gap: number } | null {
  let nearest = null;
  for (const foe of runners) {
    if (foe.role === runner.role || foe.status !== "running" || foe.side !== runner.side) continue;
    if (foe.feet === null || runner.feet === null) continue;
    const gap = foe.feet - runner.feet;
    if (!nearest || Math.abs(gap) < Math.abs(nearest.gap)) nearest = { foe, gap };
  }
  return nearest;
}
