import { Badge, Portrait } from "../../kit";
import { coin, signed, t, word } from "../../words";
import { type Match, sideName, sideView, streak, team } from "./match";

/** One side's players, how near they are to winning, and what counts for or against them this turn. */
export function Side({ table, side }: { table: Match; side: number }) {
  const { board, head, awaited } = table;
  const card = board.sides[side];
  const view = sideView(table, side);
  const won = streak(board, side);
  const playing = board.turn > 0 && !board.end;
  const pendingShift = view?.shifted && !view.edge.some(({ label }) => label === "shifted-piece");
  return (
    <section class={`fb-side fb-side-${side} ${won ? "fb-ahead" : ""}`} aria-label={sideName(table, side)}>
      {team(table, side).map((seat) => {
        const { name, character } = head.seats[seat];
        return (
          <p key={seat} class="fb-player">
            <Portrait name={name} character={character} size={44} lit={awaited.includes(seat)} />
            <span>
              <strong>{name}</strong>
              {board.teams && <small>{t(seat < 2 ? "five-bends.bluffer" : "five-bends.reader")}</small>}
            </span>
          </p>
        );
      })}
      <p class="fb-streak" role="img" aria-label={t("five-bends.streak", { won })}>
        {[1, 2, 3].map((step) => (
          <i key={step} class={step <= won ? "fb-won" : ""} />
        ))}
      </p>
      {playing && (
        <p class="fb-standing">
          {won > 0 && (
            <b title={t("five-bends.upper-hand-note")}>
              {t(won === 2 ? "five-bends.match-point" : "five-bends.upper-hand")}
            </b>
          )}
          <small>{t(board.holder === side ? "five-bends.on-turn" : "five-bends.off-turn")}</small>
        </p>
      )}
      {playing && (
        <p class="fb-edges">
          {card.edge.map(({ label, value }) => (
            <Badge key={label} tone={value > 0 ? "good" : "bad"}>
              {signed(value)} {word(label)}
            </Badge>
          ))}
          {view?.edge.map(({ label, value }) => (
            <Badge key={label} tone="secret">
              {signed(value)} {word(label)}
            </Badge>
          ))}
          {pendingShift && <Badge tone="secret">{t("five-bends.shift-pending")}</Badge>}
          {card.dc !== null && (
            <span title={t("five-bends.under-pressure-note")}>
              <Badge tone="bad">{t("five-bends.under-pressure", { dc: card.dc })}</Badge>
            </span>
          )}
          {card.caught && <Badge tone="bad">{t("five-bends.caught")}</Badge>}
          {card.covered > 0 && <Badge>{t("five-bends.covers", { sum: coin(card.covered) })}</Badge>}
        </p>
      )}
    </section>
  );
}
