import type { GamblingChair, GamblingSecret } from "../../../generated";
import { Badge, CoinFlight, Coins, Die, Icon, Portrait } from "../../kit";
import { list, t } from "../../words";
import type { GamblingTable } from "./sitting";

interface ChairProps {
  table: GamblingTable;
  chair: GamblingChair;
  /** Across the felt from the viewer. */
  far: boolean;
  /** The result came in just now, so dice tumble and coin flies. */
  fresh: boolean;
  /** Whom the viewer saw cheating. */
  spotted: readonly number[];
}

export function Chair({ table, chair: { seat, playing, net }, far, fresh, spotted }: ChairProps) {
  const { board, head } = table;
  const { name, character } = head.seats[seat];
  const shown = board.result?.shown.find((each) => each.seat === seat);
  const tally = board.summary?.tallies.find((each) => each.seat === seat);
  const secret = board.secrets.find((each) => each.seat === seat);
  const gain = (shown ?? tally)?.gain;
  const awaited = table.awaited.includes(seat);
  const inHand = board.phase === "choosing" || board.phase === "throwing";
  const forfeit = shown?.fate === "called-out" || shown?.fate === "partner-called-out";
  return (
    <li class={`gambling-chair gambling-${shown?.fate ?? "seated"}`} aria-label={name}>
      <div class="gambling-who">
        <Portrait name={name} character={character} size={48} lit={awaited} />
        {playing && <Die face={null} size={30} />}
        {typeof shown?.total === "number" &&
          (board.rules.abilities.length ? (
            <b class="gambling-total">{shown.total}</b>
          ) : (
            <Die face={shown.total} size={38} tumble={fresh} />
          ))}
        {fresh && !!gain && <CoinFlight key={board.dealt} y={far ? "7em" : "-6em"} away={gain < 0} />}
      </div>
      <strong>{name}</strong>
      {board.rules.teams && <TeamBadge chair={board.chairs.findIndex((each) => each?.seat === seat)} />}
      {gain !== undefined && (
        <span key={board.dealt} class="gambling-gain">
          <Coins copper={gain} signed />
        </span>
      )}
      {tally && <small>{t("gambling.hands-won", { wins: tally.wins })}</small>}
      {net !== (gain ?? 0) && (
        <small>{t(net < 0 ? "gambling.down" : "gambling.up", { copper: Math.abs(net) })}</small>
      )}
      {playing && !awaited && (
        <Badge tone="good">
          <Icon name="tick" />
          {t("gambling.answered")}
        </Badge>
      )}
      {inHand && !playing && <Badge>{t("gambling.sitting-out")}</Badge>}
      {board.asking.includes(seat) && <Badge tone="lamp">{t("gambling.asking")}</Badge>}
      {(forfeit || !!tally?.called_out) && (
        <Badge tone="bad">{t(`gambling.fate-${shown?.fate ?? "called-out"}`)}</Badge>
      )}
      {spotted.includes(seat) && !forfeit && <Badge tone="secret">{t("gambling.seen-cheating")}</Badge>}
      {secret && <Secret table={table} secret={secret} />}
    </li>
  );
}

export function TeamBadge({ chair }: { chair: number }) {
  return (
    <Badge tone={chair % 2 ? "plain" : "lamp"}>{t(`gambling.team-${chair % 2 ? "moon" : "sun"}`)}</Badge>
  );
}

function Secret({
  table,
  secret: { total, worked, witnesses },
}: {
  table: GamblingTable;
  secret: GamblingSecret;
}) {
  const names = list(witnesses.map((witness) => table.head.seats[witness].name));
  return (
    <small class="gambling-secret">
      {t(worked ? "gambling.secret-worked" : "gambling.secret-failed", { total })}{" "}
      {table.board.phase !== "choosing" && t(names ? "gambling.seen-by" : "gambling.unseen", { names })}
    </small>
  );
}
