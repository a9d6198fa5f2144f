import type { FiveBendsBoard } from "../../../generated";
import type { BoardProps } from "../../game-ui";
import { t } from "../../words";
import { Auction, LastContest, Showdown } from "./contest";
import { Gallery, Secrets } from "./gallery";
import { Mandala } from "./mandala";
import { Side } from "./side";
import { Ending, HowToPlay, Terms } from "./terms";
import { useShowdown } from "./use-showdown";

export function Board({ table }: BoardProps<FiveBendsBoard>) {
  const { held, turned } = useShowdown(table);
  const { terms, auction, last } = table.board;
  const { board } = held;
  return (
    <div class={`fb-board fb-${board.phase}-phase`}>
      <div class="fb-arena">
        <Side table={held} side={0} />
        <Mandala board={board} />
        <Side table={held} side={1} />
      </div>
      {board.stake !== board.base && (
        <p class="fb-sum">
          {t(board.reeds ? "five-bends.sum-with-reeds" : "five-bends.sum", {
            base: board.base,
            reeds: board.reeds,
            reed: board.reed ?? 0,
            times: 2 ** board.bends.length,
          })}
        </p>
      )}
      {board.end && <Ending table={held} end={board.end} />}
      {terms && <Terms table={table} terms={terms} />}
      {auction ? (
        <Auction table={table} auction={auction} />
      ) : last?.shown.length ? (
        <Showdown table={table} last={last} turned={turned} />
      ) : (
        last && <LastContest table={table} last={last} />
      )}
      <Secrets table={held} />
      <Gallery table={held} />
      {!board.end && <HowToPlay table={table} />}
    </div>
  );
}
