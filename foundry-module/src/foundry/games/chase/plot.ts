/** A route while it is being clicked out, before the server has seen it. */
import type { ChaseRoute, Point } from "../../../generated";

export interface Outset {
  /** The token from which the GM's first click leads on, and its place on the course. */
  point: Point;
  feet: number;
  /** The hindmost runner's token, which the route reaches back to. */
  rear: Point | null;
}

const apart = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

function toward(a: Point, b: Point, pixels: number): Point {
  const share = pixels / (apart(a, b) || 1);
  return { x: Math.round(a.x + (b.x - a.x) * share), y: Math.round(a.y + (b.y - a.y) * share) };
}

export function beginRoute(scene: string, feet_per_pixel: number, { point, feet, rear }: Outset): ChaseRoute {
  const behind = rear ? 5 * Math.ceil(Math.round(apart(point, rear) * feet_per_pixel) / 5) : 0;
  const points = rear && behind ? [toward(point, rear, behind / feet_per_pixel), point] : [point];
  return { scene, feet_per_pixel, points, start: feet - behind, side: [] };
}

/** Where on the course the route ends. */
export function endOf({ points, start, feet_per_pixel }: ChaseRoute): number {
  const pixels = points.slice(1).reduce((sum, point, leg) => sum + apart(points[leg], point), 0);
  return Math.round(start + pixels * feet_per_pixel);
}

/** Null off either end. */
export function pointAt(route: ChaseRoute, feet: number): Point | null {
  if (feet < route.start || feet > endOf(route)) return null;
  let [from, ...rest] = route.points;
  let left = (feet - route.start) / route.feet_per_pixel;
  for (const to of rest) {
    if (left <= apart(from, to)) return toward(from, to, left);
    left -= apart(from, to);
    from = to;
  }
  return from;
}
