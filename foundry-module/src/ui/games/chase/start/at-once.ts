/** Chases that start without a start screen, and the course that every chase is first offered. */
import type { ChaseCourseDraft, ChaseRecipe, Flight, Seating } from "../../../../generated";
import type { Session } from "../../../session";
import { seatingOf } from "../../../sheets";
import type { Table } from "../../../store";
import { t } from "../../../words";
import { askForDraft } from "../courses/drafts";
import { combatOrder, lineUp, placesOf, type Sides, type Starter, tokensOf } from "./lineup";
import { mapOf } from "./map";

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

async function startAtOnce(session: Session, sides: Sides): Promise<string | null> {
  const survey = mapOf(session)?.survey(tokensOf(sides)) ?? null;
  const starters = lineUp(sides, survey);
  const proposed = await proposeCourse(session, starters);
  if (!proposed) return null;
  const order = combatOrder(starters, session.candidates());
  return session.open(
    { tag: "chase", runners: placesOf(starters, survey), inline: proposed.course, order },
    starters.map(({ seat }) => seat),
  );
}

/** The party after a cutpurse, who is a little slower than most, so that the chase can be won. */
export async function quickStart(session: Session, party: readonly Seating[]): Promise<unknown> {
  const cutpurse = await session.makeUp(t("chase.start.cutpurse"), 2, {
    hp: 18,
    armour_class: 12,
    speed: 25,
  });
  return cutpurse && startAtOnce(session, { quarry: [cutpurse], pursuers: party });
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
  start: (session: Session, table: Table, flight: Flight) => startAtOnce(session, sidesOf(table, flight)),
};

/** For the GM who has a course prepared. */
export const setUpFromFlight = {
  label: "chase.start.set-up",
  start: async (session: Session, table: Table, flight: Flight) =>
    session.setUp("chase", [], sidesOf(table, flight)),
};
