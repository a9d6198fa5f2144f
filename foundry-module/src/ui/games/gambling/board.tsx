import { useRef } from "preact/hooks";
import type { GamblingBoard } from "../../../generated";
import type { BoardProps } from "../../game-ui";
import { Button } from "../../kit";
import { useSession } from "../../session";
import { line, t } from "../../words";
import { Emblem } from "./art";
import { whatItPays } from "./catalogue";
import { Chair } from "./chair";
import { Deal } from "./deal";
import { OwnHand } from "./own-hand";
import { findRegular } from "./regulars";
import { type GamblingTable, SitDown } from "./sitting";

/** The felt, with the chairs round it in order and the viewer's own on the near side. */
export function Board({ table, seat, gm }: BoardProps<GamblingBoard>) {
  const { board } = table;
  const own =
    table.seats.find((each) => each.seat === seat && seat >= 0) ?? (gm ? undefined : table.seats[0]);
  const view = own?.view?.tag === "gambling.seat" ? own.view : null;
  // A hand that was already over when the table came on screen is not thrown again.
  const old = useRef(board.result || board.summary ? `${table.id}:${board.dealt}` : "");
  const fresh = old.current !== `${table.id}:${board.dealt}`;

  const chairs = board.chairs.filter((chair) => chair !== null);
  const first = gm
    ? 0
    : Math.max(
        0,
        chairs.findIndex((chair) => chair.seat === own?.seat),
      );
  const round = [...chairs.slice(first), ...chairs.slice(0, first)];
  const near = Math.ceil(round.length / 2);
  const side = (name: "near" | "far", these: typeof chairs) =>
    these.length > 0 && (
      <ul class={`gambling-side gambling-${name}`}>
        {these.map((chair) => (
          <Chair
            key={chair.seat}
            {...{ table, chair, fresh }}
            far={name === "far"}
            spotted={gm ? [] : (view?.spotted ?? [])}
          />
        ))}
      </ul>
    );

  return (
    <div class={`cj-stack ${fresh ? "gambling-fresh" : ""}`}>
      <div class="gambling-table">
        {side("far", round.slice(near).reverse())}
        <div class={`gambling-felt gambling-${board.rules.quality}`}>
          <Middle board={board} />
          <Deal table={table.id} />
        </div>
        {side("near", round.slice(0, near))}
      </div>
      {own && view && <OwnHand table={table} seat={own.seat} view={view} fresh={fresh} />}
      {board.phase !== "closed" && <FreeChairs table={table} />}
    </div>
  );
}

function Middle({ board }: { board: GamblingBoard }) {
  const { rules, phase, result, summary, dealt } = board;
  const stakes = board.chairs.filter((chair) => chair?.playing);
  const said = result ? line(result.verdict) : summary && t("gambling.played-out", { hands: summary.hands });
  return (
    <>
      <Emblem game={rules} />
      {said ? (
        <p key={dealt} class="gambling-verdict">
          {said}
        </p>
      ) : (
        <p class="gambling-call">{t(`gambling.phase-${phase}`, { number: dealt })}</p>
      )}
      {stakes.length > 0 && (
        <div key={dealt} class="gambling-pot" aria-hidden="true">
          {stakes.map((chair, place) => (
            <i key={chair?.seat} class="cj-coin cj-gold" style={{ "--cj-delay": `${place * 70}ms` }} />
          ))}
        </div>
      )}
      <p class="gambling-terms">
        <span>{t("gambling.stake-is", { stake: rules.stake })}</span>
        <span>{whatItPays(rules)}</span>
      </p>
    </>
  );
}

function FreeChairs({ table }: { table: GamblingTable }) {
  const session = useSession();
  const { rules, chairs } = table.board;
  const free = chairs.filter((chair) => !chair).length;
  const addRegular = async () => {
    const regular = await findRegular(session, rules);
    if (regular) await session.join(table.id, regular);
  };
  return (
    <div class="cj-row gambling-free">
      {(free > 0 || rules.hall) && <SitDown table={table} />}
      {free > 0 && session.isGm.value && (
        <Button small icon="plus" onClick={addRegular}>
          {t("gambling.add-regular")}
        </Button>
      )}
      <Button small kind="quiet" icon="lantern" onClick={() => session.setUp("gambling", [])}>
        {t("gambling.back-to-hall")}
      </Button>
    </div>
  );
}
