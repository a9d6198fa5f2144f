import type { GamblingRules } from "../../../generated";

/** Strokes on a grid of 48. */
const DRAWINGS: Record<string, string> = {
  talis: "M20 9h17v27H20zM20 12L8 16l9 25 13-5M28.5 16l4 6.5-4 6.5-4-6.5z",
  darts: "M22 10a16 16 0 1 0 16 16M22 17a9 9 0 1 0 9 9M22 26L38 10M34 14V9l5-5v5h5l-5 5zM22 24a2 2 0 1 0 2 2",
  billiards: "M4 44L26 22M33 9a7 7 0 1 0 .1 0M33 13.5a2.5 2.5 0 1 0 .1 0M35 30a6 6 0 1 0 .1 0",
  "table-dice": "M6 8h36v32H6zM24 8v32M6 8l4.5 13L15 8l4.5 13L24 8M24 40l4.5-13L33 40l4.5-13L42 40",
  tiles: "M8 8h14v30H8zM8 23h14M26 12h14v30H26zM26 27h14M15 15v1M12 28v1M18 33v1M30 17v1M36 22v1M33 34v1",
  chance: "M6 20h22v22H6zM22 20l3-15 19 4-4 20-12-2M12 26v1M17 31v1M22 36v1M31 12v1M37 21v1",
  skill: "M15 8h18v12a9 9 0 0 1-18 0zM15 12H8c0 7 3 10 8 11M33 12h7c0 7-3 10-8 11M24 29v11M16 40h16",
};

function Drawing({ path }: { path: string }) {
  return (
    <svg class="gambling-art" viewBox="0 0 48 48" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** What a game is played with. */
export function Emblem({ game }: { game: Pick<GamblingRules, "tool" | "abilities"> }) {
  const own = Object.hasOwn(DRAWINGS, game.tool ?? "") && game.tool;
  return <Drawing path={DRAWINGS[own || (game.abilities.length ? "skill" : "chance")]} />;
}

export function CardsAndDie() {
  return (
    <Drawing path="M17 5h17v17M17 5v27h8M17 8L5 12l9 25 11-4M25.5 11l3.5 5.5-3.5 5.5-3.5-5.5zM25 27h18v17H25zM30 31.5v1M34 35v1M38 38.5v1" />
  );
}
