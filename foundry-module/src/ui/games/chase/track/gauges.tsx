import type { ChaseRunnerView } from "../../../../generated";
import { feet, t } from "../../../words";

const MOST_PIPS = 16;

/** What a player weighs before dashing: movement left, feet owed, and the tally against its threshold. */
export function Gauges({ name, view }: { name: string; view: ChaseRunnerView }) {
  const { turn, owed, tally, threshold } = view;
  return (
    <section class="chase-gauges" aria-label={t("track.gauges", { name })}>
      <dl>
        <div>
          <dt>{t(turn ? "track.movement-left" : "track.speed")}</dt>
          <dd>{feet(turn ? turn.left : view.speed)}</dd>
        </div>
        {owed > 0 && (
          <div class="chase-bad">
            <dt>{t("track.owed")}</dt>
            <dd>{feet(owed)}</dd>
          </div>
        )}
        <div class={view.save_dc === null ? "" : "chase-bad"}>
          <dt>{t("track.tally-of", { name })}</dt>
          <dd>
            {t("track.tally", { tally, threshold })}
            <Pips tally={tally} threshold={threshold} />
          </dd>
        </div>
      </dl>
      <small>{cost(view)}</small>
    </section>
  );
}

function cost({ save_dc: dc, dash_dc: next }: ChaseRunnerView): string {
  if (next === null) return t("track.fresh");
  return dc === null ? t("track.one-more", { next }) : t("track.winded", { dc, next });
}

function Pips({ tally, threshold }: { tally: number; threshold: number }) {
  const count = Math.min(MOST_PIPS, Math.max(tally, threshold));
  return (
    <span class="chase-pips" aria-hidden="true">
      {Array.from({ length: count }, (_, number) => number + 1).map((pip) => (
        <i key={pip} class={`${pip <= tally ? "chase-spent" : ""} ${pip >= threshold ? "chase-over" : ""}`} />
      ))}
    </span>
  );
}
