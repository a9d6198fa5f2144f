import type { FiveBendsAuctionCard, FiveBendsClaim, FiveBendsContestCard } from "../../../generated";
import { Badge, Die, RollSum } from "../../kit";
import { t, word } from "../../words";
import { type DieName, FACES, type Match, SIDES, sideName, sideView, views } from "./match";

/** The last contest: totals for everyone, and the arithmetic for its owner. */
export function LastContest({ table, last }: { table: Match; last: FiveBendsContestCard }) {
  return (
    <div class="fb-contest" key={last.turn}>
      {SIDES.map((side) => {
        const roll = sideView(table, side)?.roll;
        return (
          <div key={side} class={side === last.winner ? "fb-winner" : ""}>
            <small>
              {t(side === last.holder ? "five-bends.bluffed" : "five-bends.read", {
                side: sideName(table, side),
              })}
            </small>
            <b class="fb-total">{last.totals[side]}</b>
            {roll && <RollSum roll={roll} size={24} tumble />}
          </div>
        );
      })}
      <Verdict table={table} last={last} />
    </div>
  );
}

function Verdict({ table, last }: { table: Match; last: FiveBendsContestCard }) {
  return (
    <p class="fb-verdict">
      {t("five-bends.verdict", { turn: last.turn, side: sideName(table, last.winner) })}
    </p>
  );
}

interface CupProps {
  die: DieName;
  face: number | null;
  note: string;
  secret?: boolean;
  tumble?: boolean;
  unused?: boolean;
}

function Cup({ die, face, note, secret, tumble = false, unused }: CupProps) {
  return (
    <li class={`fb-cup ${secret ? "fb-secret" : ""} ${unused ? "fb-unused" : ""}`}>
      <Die key={face} face={face} faces={FACES[die]} size={54} tumble={tumble} />
      <b>{t(`five-bends.die.${die}`)}</b>
      <small>{note}</small>
    </li>
  );
}

/** The dice in the order that they are turned over. */
const ORDER: readonly DieName[] = ["d20", "second", "own"];

function rolledBy(die: DieName, holder: number): number {
  return die === "own" ? holder : 1 - holder;
}

export function Showdown({
  table,
  last,
  turned,
}: {
  table: Match;
  last: FiveBendsContestCard;
  turned: number;
}) {
  const done = turned > last.shown.length;
  const bought = last.shown.some(({ die }) => die === "second");
  return (
    <section class={`fb-reeds ${done ? "" : "fb-turning"}`} aria-label={t("five-bends.showdown")}>
      <h3>{t("five-bends.showdown")}</h3>
      <ol class="fb-cups">
        {ORDER.map((die) => {
          const face = last.shown.slice(0, turned).find((shown) => shown.die === die)?.face ?? null;
          const unused = die === "second" && !bought;
          const owner = sideName(table, die === "d20" ? 1 - last.holder : last.holder);
          const note = unused
            ? t("five-bends.not-bought")
            : done && face === null
              ? t("five-bends.never-shown")
              : t("five-bends.counts-for", { side: owner });
          return <Cup key={die} die={die} face={face} note={note} unused={unused} tumble={face !== null} />;
        })}
      </ol>
      <small class="fb-aside">{t("five-bends.showdown-note")}</small>
      {done && <Verdict table={table} last={last} />}
    </section>
  );
}

function claimText({ die, bound, face }: FiveBendsClaim): string {
  return t(`five-bends.claim.${bound}`, { die: word(`five-bends-${die}`), face });
}

export function Auction({ table, auction }: { table: Match; auction: FiveBendsAuctionCard }) {
  const { holder } = table.board;
  const known = views(table).flatMap(({ dice }) => dice);
  const readings = views(table).flatMap(({ readings }) => readings);
  return (
    <section class="fb-reeds" aria-label={t("five-bends.auction")}>
      <h3>{t("five-bends.auction")}</h3>
      <small class="fb-aside">{t("five-bends.auction-note", { side: sideName(table, holder) })}</small>
      <ol class="fb-cups">
        {ORDER.map((die) => {
          const face = known.find((shown) => shown.die === die)?.face ?? null;
          const note = t("five-bends.seen-by", { side: sideName(table, rolledBy(die, holder)) });
          return <Cup key={die} die={die} face={face} note={note} secret={face !== null} tumble />;
        })}
      </ol>
      {SIDES.map((side) => {
        const modifier = sideView(table, side)?.modifier ?? null;
        return (
          modifier !== null && (
            <small key={side} class="cj-tone-secret">
              {t("five-bends.adds", { modifier, side: sideName(table, side) })}
            </small>
          )
        );
      })}
      {auction.bids.length > 0 && (
        <ol class="fb-bids">
          {auction.bids.map((reeds, place) => {
            const side = (holder + place) % 2;
            return (
              <li key={place} class={`fb-side-${side}`}>
                <span aria-hidden="true" class="fb-bundle" style={{ "--fb-reeds": reeds }} />
                {t("five-bends.bid", { side: sideName(table, side), reeds })}
              </li>
            );
          })}
        </ol>
      )}
      {auction.claims.map(({ side, claim }, place) => {
        const reading = readings.find((each) => claimText(each.claim) === claimText(claim));
        return (
          <p key={place} class={`fb-claim fb-side-${side}`}>
            {t("five-bends.says", { side: sideName(table, side), claim: claimText(claim) })}{" "}
            {reading && (
              <Badge tone="secret">{t(reading.true ? "five-bends.true" : "five-bends.false")}</Badge>
            )}
          </p>
        );
      })}
      {auction.asked_about.map((die) => (
        <p key={die} class="fb-claim">
          {t("five-bends.told.questioned", {
            side: sideName(table, 1 - rolledBy(die, holder)),
            die: `five-bends-${die}`,
          })}
        </p>
      ))}
    </section>
  );
}
