/** How a game reaches into Foundry: the default export of `games/<id>/index.ts`, if it needs one. */
import type { System } from "../systems";
import type { Session } from "../ui/session";

/** What a game's glue is given. */
export interface Jaunt {
  session: Session;
  /** Null in a world whose system has no adapter. */
  system: System | null;
  /** True in one browser at a time. Whatever must happen once, happens there. */
  isRelay(): boolean;
  /** Whether the game on screen needs the map to be in view. */
  makeWay(forMap: boolean): void;
  /** A Foundry notification, from plain text. */
  notify(level: "info" | "warn" | "error", text: string): void;
}

/** True if it holds. Otherwise a sentence on what was found, or on why it could not be tried. */
export type Finding = true | string | { untried: string };

export interface Check {
  /** The key of the string that names it in the self-check. */
  name: string;
  run(): Finding | Promise<Finding>;
}

export interface GameGlue {
  /** Runs in the `ready` hook, after the first `canvasReady`. It returns `platform.extensions[id]`. */
  start(jaunt: Jaunt): unknown;
  /** One for each call that is not confirmed to work in Foundry. */
  checks?: Check[];
}

const found = import.meta.glob<GameGlue>("./games/*/index.ts", { eager: true, import: "default" });

/** By game id. */
export const GLUES = new Map(Object.entries(found).map(([path, glue]) => [path.split("/")[2], glue]));
