import { useEffect, useRef, useState } from "preact/hooks";
import type { Match } from "./match";

const TURN_MS = 850;

/**
 * Turns a showdown's dice one at a time. Until the last is up, `held` is the table as it stood in the bidding,
 * so that nothing gives the verdict away. One that was not watched live is shown whole.
 */
export function useShowdown(table: Match): { held: Match; turned: number } {
  const { auction, last } = table.board;
  const bidding = useRef<Match | null>(null);
  const [progress, setProgress] = useState<{ of: Match; turned: number } | null>(null);
  if (auction) bidding.current = table;

  const before = bidding.current;
  const watched = before && !auction && last?.turn === before.board.turn && last.shown.length > 0;
  const turned = progress?.of === before ? progress.turned : 0;
  const turning =
    watched && turned <= last.shown.length && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  useEffect(() => {
    if (!turning) return;
    const timer = setTimeout(() => setProgress({ of: before, turned: turned + 1 }), turned ? TURN_MS : 200);
    return () => clearTimeout(timer);
  }, [turning, turned, before]);
  return turning ? { held: before, turned } : { held: table, turned: Number.POSITIVE_INFINITY };
}
