import type { ChaseDetour, ChasePlace, ChaseRoute, Point } from "../../../../generated";
import type { Session } from "../../../session";

export interface MapRunner {
  token: string | null;
  role: ChasePlace["role"];
  /** Where on the course. */
  feet: number;
}

/** What the GM is shown of the course while clicking out its route. */
export interface RouteGuide {
  finish: number;
  /** Where the main course's complications lie. */
  marks: readonly number[];
  fork: ChaseDetour | null;
}

/** One scene, and the tokens that stand on it. */
export interface Survey {
  name: string;
  /** The scene's own label for a distance, if nobody knows what it is in feet. */
  strangeUnits: string | null;
  centre(token: string | null): Point | null;
  /** Null unless both stand here and the scale is known. */
  feetBetween(a: string | null, b: string | null): number | null;
  /** Asks the GM what the scene's units are in feet. */
  askScale(): Promise<void>;
  /** Null if the GM thinks better of it. It is missing while the canvas is off. */
  drawRoute?(runners: readonly MapRunner[], guide: RouteGuide): Promise<ChaseRoute | null>;
}

/** What a platform with a map gives the chase's screens, as its extension `chase`. */
export interface ChaseMap {
  /** The scene of the first of these tokens that still exists. */
  survey(tokens: readonly (string | null)[]): Survey | null;
  /** Null unless the sheet is the platform's. */
  speed(character: string): Promise<number | null>;
}

export function mapOf(session: Session): ChaseMap | undefined {
  return session.platform.extensions?.chase as ChaseMap | undefined;
}
