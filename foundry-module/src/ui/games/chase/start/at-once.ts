/** Chases that start without a start screen, and the course that every chase is first offered. */
import type { ChaseCourseDraft, ChaseRecipe, Flight, Seating } from "../../../../generated";
import type { Session } from "../../../session";
import { seatingOf } from "../../../sheets";
import type { Table } from "../../../store";
import { t } from "../../../words";
import { askForDraft } from "../courses/drafts";
import { combatOrder, lineUp, placesOf, type Sides, type Starter, tokensOf } from "./lineup";
import { mapOf } from "./map";

const CUTPURSE_LEAD = 70;

export async function proposeCourse(
  session: Session,
  starters: readonly Starter[],
  scenery: ChaseRecipe["scenery"] | null = null,
): Promise<ChaseCourseDraft | null> {
  const map = mapOf(session);
  const speeds = await Promise.all(
    starters
      .filter(({ role }) => role === "quarry")
      .map(({ seat }) => session.store.sheets.value[seat.character]?.speed ?? map?.speed(seat.character)),
  );
  return askForDraft(session, {
    tag: "chase.propose-course",
    speed: Math.max(0, ...speeds.map((speed) => speed ?? 0)) || undefined,
    lead: Math.max(0, ...starters.map(({ feet }) => feet)),
    scenery,
    scene_name: map?.survey(starters.map(({ token }) => token))?.name.slice(0, 500),
  });
}

async function startAtOnce(session: Session, starters: readonly Starter[], order: number[]) {
  const proposed = await proposeCourse(session, starters);
  const survey = mapOf(session)?.survey(starters.map(({ token }) => token)) ?? null;
  return (
    proposed &&
    session.open(
      { tag: "chase", runners: placesOf(starters, survey), inline: proposed.course, order },
      starters.map(({ seat }) => seat),
    )
  );
}

/**
 * The party after a cutpurse, who is slow enough to be caught but too far ahead to be grabbed at once. The
 * first of the party, whom the newcomer plays, moves first.
 */
export async function quickStart(session: Session, party: readonly Seating[]): Promise<unknown> {
  const cutpurse = await session.makeUp(t("chase.start.cutpurse"), 2, {
    hp: 18,
    armour_class: 12,
    speed: 25,
  });
  if (!cutpurse) return null;
  const starts = Object.fromEntries(party.map(({ character }) => [character, -CUTPURSE_LEAD]));
  return startAtOnce(session, lineUp({ quarry: [cutpurse], pursuers: party }, null, starts), [1, 0]);
}

function sidesOf(table: Table, { quarry, pursuers }: Flight): Sides {
  const seating = (seat: number) => {
    const { character, token, autopilot } = table.head.seats[seat];
    const persona = table.desk?.personas[seat];
    return seatingOf(character, { token, autopilot, ...(persona && { persona }) });
  };
  return { quarry: quarry.map(seating), pursuers: pursuers.map(seating) };
}

export const fromFlight = {
  label: "chase.start.give-chase",
  start(session: Session, table: Table, flight: Flight): Promise<unknown> {
    const sides = sidesOf(table, flight);
    const starters = lineUp(sides, mapOf(session)?.survey(tokensOf(sides)) ?? null);
    return startAtOnce(session, starters, combatOrder(starters, session.candidates()));
  },
};

/** For the GM who has a course prepared. */
export const setUpFromFlight = {
  label: "chase.start.set-up",
  start: async (session: Session, table: Table, flight: Flight) =>
    session.setUp("chase", [], sidesOf(table, flight)),
};
