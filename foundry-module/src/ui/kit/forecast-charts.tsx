import type { Curve, Figure, SeatForecast } from "../../generated";
import { coin, feet, line, maybe, percent, t } from "../words";
import { Button } from "./button";

type Named = Readonly<Record<string, Figure>>;

/** A game marks a figure as a chance by defining `chance.<name>`, which is what its bar measures. */
function isChance(name: string): boolean {
  return maybe(`chance.${name}`) !== undefined;
}

function written(name: string, value: number): string {
  if (isChance(name)) return percent(value);
  if (name.endsWith("_cp")) return coin(value);
  return name.endsWith("_ft") ? feet(value) : value.toLocaleString(undefined, { maximumFractionDigits: 1 });
}

export function Figures({ figures }: { figures: Named }) {
  return (
    <dl class="cj-figures">
      {Object.entries(figures).map(([name, { value, margin }]) => (
        <div key={name}>
          <dt>{t(`figure.${name}`)}</dt>
          <dd>
            {written(name, value)}
            {written(name, margin) !== written(name, 0) && <small> ±{written(name, margin)}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar for each seat's first chance, with its margin of error as a paler band. */
export function SeatChart({ seats }: { seats: readonly SeatForecast[] }) {
  return (
    <ul class="cj-seat-chart">
      {seats.map(({ name, figures }, place) => {
        const [measured, chance] = Object.entries(figures).find(([each]) => isChance(each)) ?? [];
        return (
          <li key={place}>
            <strong>{name}</strong>
            {chance && <small>{t(`chance.${measured}`)}</small>}
            {chance && (
              <span class="cj-bar" style={{ "--cj-value": chance.value, "--cj-margin": chance.margin }} />
            )}
            <Figures figures={figures} />
          </li>
        );
      })}
    </ul>
  );
}

const [LEFT, RIGHT, TOP, BOTTOM] = [38, 296, 8, 100];

/** A chance against a distance. */
export function CurveChart({
  curve,
  onSuggestion,
}: {
  curve: Curve;
  onSuggestion: ((at: number) => void) | undefined;
}) {
  const { points, suggested } = curve;
  if (points.length < 2) return null;
  const [first, last] = [points[0].at, points[points.length - 1].at];
  const x = (at: number) => LEFT + ((RIGHT - LEFT) * (at - first)) / (last - first || 1);
  const y = (chance: number) => BOTTOM - (BOTTOM - TOP) * Math.min(1, Math.max(0, chance));
  const trace = (side: number) =>
    points.map(({ at, chance }) => `${x(at)},${y(chance.value + side * chance.margin)}`);
  const spoken = points.map(({ at, chance }) => `${feet(at)}: ${percent(chance.value)}`).join("; ");
  return (
    <figure class="cj-curve">
      <figcaption>{line(curve.title)}</figcaption>
      <svg viewBox="0 0 320 120" role="img" aria-label={spoken}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="cj-grid" d={`M${LEFT} ${y(chance)}H${RIGHT}`} />
            <text x={LEFT - 5} y={y(chance) + 3} text-anchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        <polygon points={[...trace(1), ...trace(-1).reverse()].join(" ")} />
        <polyline points={trace(0).join(" ")} />
        {suggested !== null && <path class="cj-mark" d={`M${x(suggested)} ${TOP}V${BOTTOM}`} />}
        {[first, (first + last) / 2, last].map((at) => (
          <text key={at} x={x(at)} y={BOTTOM + 15} text-anchor="middle">
            {feet(at)}
          </text>
        ))}
      </svg>
      {suggested !== null && (
        <div class="cj-row cj-spread">
          <span>{t("ui.forecast.suggested", { at: suggested })}</span>
          {onSuggestion && (
            <Button small onClick={() => onSuggestion(suggested)}>
              {t("ui.forecast.use")}
            </Button>
          )}
        </div>
      )}
    </figure>
  );
}
