/** Who runs, on which side, and from where. These are only guesses, which the GM may change. */
import type { ChasePlaceInput, Seating } from "../../../../generated";
import type { Candidate } from "../../../platform";
import type { MapRunner, Survey } from "./map";

export interface Sides<Member = Seating> {
  quarry: readonly Member[];
  pursuers: readonly Member[];
}

export interface Starter extends MapRunner {
  seat: Seating;
}

/** The gap that the form starts from where there is nothing to measure (C1). */
const USUAL_GAP = 30;
export const FARTHEST = 50_000;

/** Whoever is targeted flees. Failing that, the smaller camp does, and NPCs on their own flee the party. */
export function guessSides(chosen: readonly Candidate[], all: readonly Candidate[]): Sides<Candidate> {
  const targeted = all.filter((each) => each.targeted);
  const picked = chosen.length || targeted.length ? chosen : fighters(all);
  const party = all.filter((each) => !each.npc && each.token);

  if (targeted.length) {
    const others = (some: readonly Candidate[]) => some.filter((each) => !each.targeted);
    return { quarry: targeted, pursuers: others(others(picked).length ? picked : party) };
  }
  const [friends, strangers] = part(picked, (each) => !each.npc || each.disposition === "friendly");
  if (friends.length && strangers.length) return fewerFlee(strangers, friends);

  const [players, npcs] = part(picked, (each) => !each.npc);
  if (!npcs.length) return { quarry: [], pursuers: players };
  if (players.length) return fewerFlee(npcs, players);

  const [hostile, harmless] = part(npcs, (each) => each.disposition === "hostile");
  if (hostile.length && harmless.length) return fewerFlee(harmless, hostile);
  return party.length
    ? { quarry: npcs, pursuers: party }
    : { quarry: npcs.slice(0, 1), pursuers: npcs.slice(1) };
}

export function fighters(all: readonly Candidate[]): Candidate[] {
  return all.filter(({ combatOrder }) => combatOrder !== undefined);
}

function part<T>(items: readonly T[], test: (item: T) => boolean): [T[], T[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}

/** With equal numbers, the first side flees. */
function fewerFlee<T>(first: T[], second: T[]): Sides<T> {
  return first.length > second.length
    ? { quarry: second, pursuers: first }
    : { quarry: first, pursuers: second };
}

export function tokensOf({ quarry, pursuers }: Sides): (string | null)[] {
  return [...quarry, ...pursuers].map(({ token }) => token);
}

/**
 * The quarry nearest to a pursuer starts at 0. Pursuers start as far behind it as they stand from it, and
 * other quarry as far ahead as they are further from the pursuit. `typed` starts, by character, come first.
 */
export function lineUp(
  sides: Sides,
  survey: Survey | null,
  typed: Readonly<Record<string, number>> = {},
): Starter[] {
  const apart = (a: Seating, b: Seating) => survey?.feetBetween(a.token, b.token) ?? Number.POSITIVE_INFINITY;
  const leads = sides.quarry.map((seat) => Math.min(...sides.pursuers.map((other) => apart(seat, other))));
  const least = Math.min(...leads);
  const hindmost = sides.quarry[leads.indexOf(least)];
  const steps = (feet: number, otherwise: number) =>
    Number.isFinite(feet) ? Math.min(5 * Math.round(feet / 5), FARTHEST) : otherwise;
  const starter = (seat: Seating, role: Starter["role"], feet: number) => ({
    seat,
    role,
    token: seat.token,
    feet: typed[seat.character] ?? feet,
  });
  return [
    ...sides.quarry.map((seat, place) => starter(seat, "quarry", steps(leads[place] - least, 0))),
    ...sides.pursuers.map((seat) =>
      starter(seat, "pursuer", 0 - (hindmost ? steps(apart(hindmost, seat), USUAL_GAP) : USUAL_GAP)),
    ),
  ];
}

export function placesOf(starters: readonly Starter[], survey: Survey | null): ChasePlaceInput[] {
  return starters.map(({ role, feet, token }) => ({
    tag: "chase.place",
    role,
    start: feet,
    token: survey?.centre(token) ?? null,
  }));
}

/** The seats that are in the running combat, in its order. */
export function combatOrder(starters: readonly Starter[], all: readonly Candidate[]): number[] {
  return fighters(all)
    .sort((a, b) => (a.combatOrder ?? 0) - (b.combatOrder ?? 0))
    .map(({ id }) => starters.findIndex(({ seat }) => seat.character === id))
    .filter((seat) => seat >= 0);
}

/** From the foremost pursuer to the hindmost quarry. */
export function headStart(starters: readonly Starter[]): number {
  const [quarry, pursuers] = part(starters, ({ role }) => role === "quarry");
  return Math.min(...quarry.map(({ feet }) => feet)) - Math.max(...pursuers.map(({ feet }) => feet));
}

/** The pursuers' starts, by character, that make the head start so long. */
export function withHeadStart(starters: readonly Starter[], wanted: number): Record<string, number> {
  const pursuers = starters.filter(({ role }) => role === "pursuer");
  const back = wanted - headStart(starters);
  return Object.fromEntries(pursuers.map(({ seat, feet }) => [seat.character, feet - back]));
}
