import { useId } from "preact/hooks";
import type { FiveBendsBoard } from "../../../generated";
import { CoinFlight } from "../../kit";
import { coin, t } from "../../words";
import { SIDES, streak } from "./match";

const HUES = [28, 78, 155, 235, 320];
const ARM =
  "M-30-66C-52-84-50-112-22-126C2-137 30-131 50-114C30-118 10-113 8-99C6-87 22-82 36-63A72 72 0 0 0-30-66z";
const VEIN = "M-4-74C-30-92-24-118 14-123";

function around(count: number): number[] {
  return Array.from({ length: count }, (_, place) => (360 * place) / count);
}

/** The board itself: five bends round the stake. */
export function Mandala({ board }: { board: FiveBendsBoard }) {
  const id = `fb-${useId()}`;
  const lit = board.bends.length;
  const stake = coin(board.stake);
  const matchPoint = SIDES.some((side) => streak(board, side) === 2);
  return (
    <div class={`fb-mandala ${matchPoint ? "fb-match-point" : ""}`}>
      <svg viewBox="-170 -170 340 340" role="img" aria-label={t("five-bends.bends-lit", { lit })}>
        <radialGradient id={id}>
          <stop offset="0.4" stop-color="#3b2a73" />
          <stop offset="1" stop-color="#15123a" />
        </radialGradient>
        <g class="fb-rim" style={{ rotate: `${board.turn * 12}deg` }}>
          {around(30).map((angle, place) => (
            <path
              key={angle}
              d="M-15-146Q-13-161 0-168Q13-161 15-146z"
              transform={`rotate(${angle})`}
              style={{ "--fb-hue": HUES[place % HUES.length] }}
            />
          ))}
        </g>
        <circle class="fb-ground" r="149" fill={`url(#${id})`} />
        <circle class="fb-beads" r="141" pathLength="60" />
        {around(HUES.length).map((angle, place) => (
          <g
            key={angle}
            class={`fb-bend ${place < lit ? "fb-lit" : place < lit + board.bends_left ? "" : "fb-barred"}`}
            transform={`rotate(${angle})`}
            style={{ "--fb-hue": HUES[place] }}
          >
            <path class="fb-arm" d={ARM} />
            <path class="fb-vein" d={VEIN} />
            <path class="fb-jewel" d="M37-103l7 10-7 10-7-10z" />
          </g>
        ))}
        <g class="fb-lotus" style={{ rotate: `${board.turn * -18}deg` }}>
          {around(20).map((angle) => (
            <path key={angle} d="M-10-62Q-7-73 0-78Q7-73 10-62z" transform={`rotate(${angle})`} />
          ))}
        </g>
        <circle class="fb-heart" r="65" />
      </svg>
      <p class="fb-stake" style={{ "--fb-letters": Math.min(12, Math.max(6, stake.length)) }}>
        <span>{t("five-bends.stake")}</span>
        <strong key={board.stake}>{stake}</strong>
        <span>{board.turn ? t("five-bends.turn", { turn: board.turn }) : "\u00a0"}</span>
        {board.stake !== board.base && <CoinFlight key={board.stake} y="-6em" count={6} />}
      </p>
    </div>
  );
}

export function MandalaIcon() {
  return (
    <svg viewBox="-150 -150 300 300" fill="none" stroke="currentColor" stroke-width="9" aria-hidden="true">
      {around(HUES.length).map((angle) => (
        <path key={angle} d={ARM} transform={`rotate(${angle})`} stroke-linejoin="round" />
      ))}
      <circle r="34" />
    </svg>
  );
}
