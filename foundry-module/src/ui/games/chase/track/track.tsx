import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChaseLandmark } from "../../../../generated";
import { Portrait } from "../../../kit";
import { feet, t, word } from "../../../words";
import { type ChaseTable, courseOf, nearestFoe, type Runner } from "../runners";
import { frame, lanes, milestones, type Stretch, share } from "./framing";
import { Mark } from "./marks";
import { Skyline } from "./skyline";

/** In pixels: from this width on, runners wear their names. */
const WIDE = 520;
const FURTHEST_LOOK = 80;

interface Sign extends ChaseLandmark {
  /** Players have not seen it. */
  secret: boolean;
}

interface TrackProps {
  table: ChaseTable;
  runners: readonly Runner[];
  /** Whose sight and reach are drawn. */
  focus: Runner | undefined;
}

/** A picture of the stretch where the runners are. The roster says the same in words. */
export function Track({ table, runners, focus }: TrackProps) {
  const [box, width] = useWidth();
  const { board } = table;
  const course = courseOf(table);
  const shown = runners.filter(({ status }) => status === "running" || status === "caught");
  const moving = shown.filter(({ status }) => status === "running" || board.turn === null);
  const spots = moving.flatMap((runner) => runner.feet ?? []);
  const ahead = Math.max(...spots) + FURTHEST_LOOK;
  const seenAhead = board.landmarks.filter((mark) => mark.feet <= ahead).at(-1);
  const stretch = frame(
    seenAhead && seenAhead.feet > Math.max(...spots) ? [...spots, seenAhead.feet - 20] : spots,
  );
  const signs = signsOf(table).filter((sign) => sign.feet > stretch.from && sign.feet < stretch.to);
  const fork = course?.detour?.leaves ?? signs.find(({ kind }) => kind === "fork")?.feet;
  const forked = signs.some(({ side, kind }) => side || kind === "fork") || moving.some(({ side }) => side);
  // Only the GM knows how long the side route is.
  const end = course?.detour ? course.detour.leaves + course.detour.length : stretch.to;
  const sideEnds = {
    "--fork": percent(stretch, Math.max(fork ?? stretch.from, stretch.from)),
    "--end": percent(stretch, Math.min(end, stretch.to)),
  };
  const way = (side: boolean) => ({
    stretch,
    width,
    turn: board.turn,
    sight: board.sight,
    runners: shown.filter((runner) => runner.side === side),
    signs: signs.filter((sign) => sign.side === side),
    focus: board.turn !== null && focus?.side === side ? focus : undefined,
  });

  return (
    <section class="chase-track" ref={box} aria-label={t("track.name")}>
      <Skyline feet={stretch.from} />
      <p class="chase-round">{t("track.round", { round: board.round })}</p>
      <Way {...way(false)} />
      {forked && (
        <div class={`chase-side ${moving.some(({ side }) => side) ? "" : "chase-empty"}`} style={sideEnds}>
          <small>{t("track.side-name")}</small>
          <Way {...way(true)} />
        </div>
      )}
      <div class="chase-scale" aria-hidden="true">
        {milestones(stretch, width / 90).map((at) => (
          <span key={at} style={{ left: percent(stretch, at) }}>
            {feet(at)}
          </span>
        ))}
      </div>
    </section>
  );
}

function signsOf(table: ChaseTable): Sign[] {
  const { landmarks } = table.board;
  const course = courseOf(table);
  if (!course) return landmarks.map((mark) => ({ ...mark, secret: false }));
  const seen = new Set(landmarks.map(signKey));
  const finish = { feet: course.finish, side: false, kind: "finish", name: t("track.finish") };
  return [...course.landmarks, { ...finish, dc: null, gone: false, point: null }].map((mark) => ({
    ...mark,
    secret: !seen.has(signKey(mark)),
  }));
}

export function signKey({ feet: at, side, kind }: ChaseLandmark): string {
  return `${side}:${at}:${kind}`;
}

function percent(stretch: Stretch, at: number): string {
  return `${(100 * share(stretch, at)).toFixed(2)}%`;
}

function between(stretch: Stretch, from: number, to: number) {
  return { left: percent(stretch, from), width: percent(stretch, stretch.from + to - from) };
}

interface WayProps extends Pick<TrackProps, "runners" | "focus"> {
  stretch: Stretch;
  width: number;
  turn: number | null;
  sight: number | null;
  signs: readonly Sign[];
}

function Way({ stretch, width, turn, sight, runners, signs, focus }: WayProps) {
  const feetPerPixel = (stretch.to - stretch.from) / width;
  const edge = 24 * feetPerPixel;
  const spots = runners.map(
    (runner) => runner.feet ?? (runner.bearing === "ahead" ? stretch.to - edge : stretch.from + edge),
  );
  const laneOf = lanes(spots, (width < WIDE ? 38 : 100) * feetPerPixel);
  const tierOf = lanes(
    signs.map((sign) => sign.feet),
    (width < WIDE ? 110 : 130) * feetPerPixel,
  );
  const here = focus?.status === "running" ? focus.feet : null;
  const reach = focus?.view?.turn;
  const gap = focus && here !== null ? nearestFoe(focus, runners)?.gap : undefined;

  return (
    <div
      class={`chase-way ${width < WIDE ? "" : "chase-wide"}`}
      style={{ "--lanes": Math.max(0, ...laneOf) + 1 }}
    >
      <ul class="chase-signs" style={{ "--tiers": Math.min(2, Math.max(-1, ...tierOf) + 1) }}>
        {signs.map((sign, number) => (
          <SignPost key={signKey(sign)} sign={sign} tier={tierOf[number]} at={share(stretch, sign.feet)} />
        ))}
      </ul>
      <div class="chase-road" aria-hidden="true">
        {here !== null && sight !== null && (
          <div class="chase-sight" style={between(stretch, here - sight, here + sight)} />
        )}
        {here !== null && reach && (
          <>
            <div class="chase-reach chase-dashing" style={between(stretch, here, here + reach.reach)} />
            <div
              class="chase-reach"
              style={between(stretch, here, here + Math.min(reach.left, reach.reach))}
            />
          </>
        )}
        {signs.map((sign) => (
          <i
            key={signKey(sign)}
            class={`chase-line ${tone(sign)}`}
            style={{ left: percent(stretch, sign.feet) }}
          />
        ))}
        {here !== null && !!gap && (
          <div
            class="chase-gap"
            style={between(stretch, Math.min(here, here + gap), Math.max(here, here + gap))}
          >
            <b>{feet(Math.abs(gap))}</b>
          </div>
        )}
        {runners.map((runner, number) => (
          <div
            key={runner.seat}
            class={`chase-runner chase-${runner.role} chase-${runner.status} ${runner.prone ? "chase-prone" : ""} ${runner.bearing ? "chase-lost" : ""}`}
            style={{ left: percent(stretch, spots[number]), "--lane": laneOf[number] }}
          >
            <Portrait name={runner.name} character={runner.character} size={36} lit={runner.seat === turn} />
            <span>{runner.name}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

function tone({ secret, gone, kind }: Sign): string {
  if (secret) return "chase-secret";
  return gone ? "chase-gone" : kind === "fork" || kind.endsWith("-advantage") ? "chase-chance" : "";
}

/** Where signs crowd, those that find no tier keep only their mark. */
function SignPost({ sign, tier, at }: { sign: Sign; tier: number; at: number }) {
  const name = word(sign.name);
  return (
    <li
      class={`chase-sign ${tone(sign)}`}
      title={name}
      style={{
        left: `${100 * at}%`,
        "--tier": tier % 2,
        "--lean": `${-Math.min(90, Math.max(10, 100 * at))}%`,
      }}
    >
      <span>
        <Mark kind={sign.kind} />
        <span class={tier > 1 ? "cj-spoken" : ""}>
          {name}
          {sign.dc !== null && <b> {t("track.dc", { dc: sign.dc })}</b>}
          <span class="cj-spoken"> {t(sign.gone ? "track.gone-at" : "track.at", { feet: sign.feet })}</span>
        </span>
      </span>
    </li>
  );
}

function useWidth() {
  const box = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(WIDE);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width || WIDE));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, width] as const;
}
