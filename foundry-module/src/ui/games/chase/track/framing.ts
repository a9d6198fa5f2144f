const LEAST_SPAN = 110;
const FEET_BEHIND = 20;
const FEET_AHEAD = 35;
const MOST_LANES = 5;

/** The stretch of the course that the track shows, in feet. */
export interface Stretch {
  from: number;
  to: number;
}

/** Holds every spot with room to spare, in steps of 10 ft so that small moves don't shift the picture. */
export function frame(spots: readonly number[]): Stretch {
  const known = spots.length ? spots : [0];
  const margin = (Math.max(...known) - Math.min(...known)) / 10;
  const from = Math.floor((Math.min(...known) - Math.max(FEET_BEHIND, margin)) / 10) * 10;
  const to = Math.ceil((Math.max(...known) + Math.max(FEET_AHEAD, margin)) / 10) * 10;
  return { from, to: Math.max(to, from + LEAST_SPAN) };
}

/** From 0 at the left edge to 1 at the right. */
export function share({ from, to }: Stretch, feet: number): number {
  return (feet - from) / (to - from);
}

/** A lane for each spot, such that two nearer than `room` differ while lanes last. */
export function lanes(spots: readonly number[], room: number): number[] {
  const taken: number[][] = [];
  return spots.map((spot, number) => {
    const free = taken.findIndex((lane) => lane.every((other) => Math.abs(other - spot) >= room));
    const lane = free >= 0 ? free : taken.length < MOST_LANES ? taken.length : number % MOST_LANES;
    taken[lane] = [...(taken[lane] ?? []), spot];
    return lane;
  });
}

/** Round distances to label, about `count` of them. */
export function milestones({ from, to }: Stretch, count: number): number[] {
  const least = (to - from) / Math.max(count, 1);
  const step = [10, 20, 50, 100, 200, 500, 1000, 5000].find((each) => each >= least) ?? 50_000;
  const first = Math.floor(from / step) + 1;
  return Array.from({ length: Math.ceil(to / step) - first }, (_, number) => (first + number) * step);
}
