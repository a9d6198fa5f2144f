import type { ChaseComplication } from "../../../../generated";

export type Kind = ChaseComplication["kind"];

/** C7's kinds, each with its sign: strokes on a grid of 24. */
export const SIGNS: Readonly<Record<Kind, string>> = {
  "large-obstacle": "M5 6h14v13H5zM5 6l14 13M19 6L5 19",
  "difficult-terrain": "M4 8q2-3 4 0t4 0 4 0 4 0M4 13q2-3 4 0t4 0 4 0 4 0M4 18q2-3 4 0t4 0 4 0 4 0",
  crowd: "M8 6a2.5 2.5 0 1 0 .1 0M16 6a2.5 2.5 0 1 0 .1 0M3.5 19a4.2 5 0 0 1 8.5 0 4.2 5 0 0 1 8.5 0",
  "dangerous-crowd": "M12 3l2 6 6-3-3 6 4 4-6 0-2 5-3-5-6 2 3-6-3-5 6 2z",
  "sharp-turn": "M7 20V9a4.5 4.5 0 0 1 9 0v8M12 14l4 4 4-4",
  "breakable-barrier": "M7 4v16M17 4v16M3 8l18 2M3 16l18-2",
  "insightful-advantage": "M3 12c4-8 14-8 18 0-4 8-14 8-18 0M12 10a2 2 0 1 0 .1 0",
  "athletic-advantage": "M4 19C6 4 15 3 19 16M15 14l4 4 3-5M10 19h4",
};

export const KINDS = Object.keys(SIGNS) as Kind[];

/** Whether a complication can hurt, can help, or only delays. */
export function toneOf({ optional, harm, barrier }: ChaseComplication): "good" | "bad" | "plain" {
  return optional ? "good" : harm || barrier?.harm ? "bad" : "plain";
}
