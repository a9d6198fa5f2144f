import type { Part, Roll } from "../../generated";
import { list, signed, t, word } from "../words";

const SHAPES: Record<number, [outline: string, facets: string]> = {
  4: ["M24 2L47 42H1z", ""],
  6: ["M11 4h26a7 7 0 0 1 7 7v26a7 7 0 0 1-7 7H11a7 7 0 0 1-7-7V11a7 7 0 0 1 7-7", ""],
  8: ["M24 1l22 23-22 23L2 24z", ""],
  10: ["M24 1l22 20v9L24 47 2 30v-9z", ""],
  12: ["M24 1l23 17-9 27H10L1 18z", ""],
  20: ["M24 1l20 11.5v23L24 47 4 35.5v-23z", "M24 7l16 28H8zM24 1v6M4 12.5L24 7l20 5.5L40 35 24 47 8 35z"],
};
/** Places on a grid of nine. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  /** Null is a die under its cup. */
  face: number | null;
  faces?: number;
  size?: number;
  /** It rolls in when first drawn, so give each new roll a new `key`. */
  tumble?: boolean;
  delayMs?: number;
  /** It does not count. */
  dropped?: boolean;
}

export function Die({ face, faces = 20, size = 40, tumble, delayMs = 0, dropped }: DieProps) {
  const [outline, facets] = SHAPES[faces] ?? SHAPES[20];
  const pips = faces === 6 && face ? PIPS[face] : undefined;
  const key = face === null ? "ui.die.hidden" : dropped ? "ui.die.dropped" : "ui.die.shown";
  return (
    <svg
      class={`cj-die ${tumble ? "cj-tumble" : ""} ${dropped ? "cj-dropped" : ""} ${face === null ? "cj-covered" : ""}`}
      style={{ "--cj-size": `${size}px`, "--cj-delay": `${delayMs}ms` }}
      viewBox="0 0 48 48"
      role="img"
      aria-label={t(key, { faces, face: face ?? 0 })}
    >
      <path class="cj-die-body" d={outline} />
      <path class="cj-die-facets" d={facets} />
      <g class="cj-die-face">
        {pips?.map((pip) => (
          <circle key={pip} cx={14 + (pip % 3) * 10} cy={14 + Math.floor(pip / 3) * 10} r="3.6" />
        )) ?? (
          <text x="24" y={faces === 4 ? 36 : 31}>
            {face ?? "?"}
          </text>
        )}
      </g>
    </svg>
  );
}

/** A roll's arithmetic: the die, each bonus by name, and the total. */
export function RollSum({
  roll,
  tumble = false,
  size = 30,
}: {
  roll: Roll;
  tumble?: boolean;
  size?: number;
}) {
  return (
    <span class="cj-roll">
      <Die face={roll.face} size={size} tumble={tumble} />
      {roll.dropped.map((face, place) => (
        <Die key={place} face={face} size={size * 0.8} tumble={tumble} dropped />
      ))}
      {roll.parts.map((part, place) => (
        <span key={place} class="cj-part">
          <b>{signed(part.value)}</b> {partName(part)}
        </span>
      ))}
      {roll.typed && <span class="cj-part">{t("ui.die.typed")}</span>}
      {roll.parts.length > 0 && <b class="cj-total">= {roll.total}</b>}
    </span>
  );
}

export function partName({ label, faces, shown }: Part): string {
  return shown.length ? t("ui.die.part", { label, faces, shown: list(shown.map(String)) }) : word(label);
}
