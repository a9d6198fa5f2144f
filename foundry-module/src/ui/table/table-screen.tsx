import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { plays } from "../attention";
import type { BoardProps } from "../game-ui";
import { gameUi } from "../games";
import { GmHand } from "../hand/gm-hand";
import { Badge, Warning } from "../kit";
import { type Session, useSession } from "../session";
import { GM, type Table } from "../store";
import { line, list, t } from "../words";
import { Arrivals } from "./arrivals";
import { Decision } from "./decision";
import { Latest, Log } from "./log";
import { OwnSeat } from "./own-seat";
import { seatName } from "./seat-name";
import "./table.css";

export function TableScreen({ table }: { table: Table }) {
  const session = useSession();
  const [seat, pick] = useActingSeat(session, table);
  const { title, status } = table.head;
  const tv = session.store.me.value?.role === "tv";

  const wrappingUp = status === "over" && session.isGm.value;
  return (
    <div class="cj-table">
      <div class="cj-table-head">
        <h2>{line(title)}</h2>
        <p role="status">
          <Status table={table} />
        </p>
        <Latest table={table} />
      </div>
      <div class="cj-table-main">
        {status === "faulted" ? (
          <Warning>{t("ui.table.faulted")}</Warning>
        ) : (
          <GameBoard table={table} seat={seat} gm={session.seesSecrets.value} />
        )}
      </div>
      <div class="cj-table-side">
        {!tv && <Decision table={table} seat={seat} onPick={pick} />}
        {!wrappingUp && <Log key="log" table={table} />}
        {session.isGm.value ? (
          <GmHand table={table} onAnswerFor={pick} />
        ) : (
          seat !== null && <OwnSeat table={table} seat={seat} />
        )}
        {wrappingUp && <Log key="log" table={table} />}
        {!tv && <Arrivals table={table} />}
      </div>
    </div>
  );
}

function Status({ table }: { table: Table }) {
  const session = useSession();
  const { status } = table.head;
  if (status !== "playing")
    return <Badge tone={status === "faulted" ? "bad" : "plain"}>{t(`ui.status.${status}`)}</Badge>;
  const others = table.awaited.filter((seat) => !plays(session, table, seat));
  const names = list(others.map((seat) => seatName(table, seat)));
  if (others.length < table.awaited.length)
    return <Badge tone="lamp">{t(names ? "ui.table.your-move-too" : "ui.table.your-move", { names })}</Badge>;
  return names ? <Badge>{t("ui.table.waiting-for", { names })}</Badge> : null;
}

/** A board that fails to draw leaves the prompts and the GM's hand working. */
function GameBoard(props: BoardProps) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => error && retry(), [props.table.board]);
  const game = gameUi(props.table.head.game);
  return game && !error ? <game.Board {...props} /> : <Warning>{t("ui.table.no-board")}</Warning>;
}

/** The seat that the viewer picked, until its turn is over; otherwise the first of theirs that is awaited. */
function useActingSeat(session: Session, table: Table): [number | null, (seat: number) => void] {
  const [picked, setPicked] = useState<{ seat: number; prompt: string | undefined } | null>(null);
  const promptOf = (seat: number) => table.seats.find((each) => each.seat === seat)?.prompt;
  const prompt = picked && promptOf(picked.seat);
  const holds = picked && prompt && (prompt.awaited || prompt.id === picked.prompt);
  useEffect(() => {
    if (!holds) setPicked(null);
  }, [holds]);

  const mine = table.seats.filter(({ seat }) => plays(session, table, seat));
  const usual =
    mine.find((each) => each.prompt?.awaited) ??
    mine.find((each) => each.prompt && each.seat !== GM && !table.head.seats[each.seat].npc) ??
    (session.isGm.value ? undefined : (mine[0] ?? table.seats[0]));
  return [
    holds ? picked.seat : (usual?.seat ?? null),
    (seat) => setPicked({ seat, prompt: promptOf(seat)?.id }),
  ];
}
