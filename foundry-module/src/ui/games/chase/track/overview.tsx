import type { ChaseCourseView } from "../../../../generated";
import { feet, t, word } from "../../../words";
import type { Runner } from "../runners";
import { share } from "./framing";
import { Mark } from "./marks";
import { signKey } from "./track";

/** For the GM: the whole course at a glance, and how much of it is left. */
export function Overview({ course, runners }: { course: ChaseCourseView; runners: readonly Runner[] }) {
  const { detour, finish } = course;
  // The side route is drawn between its two ends, whatever its length.
  const along = (at: number, side: boolean) =>
    side && detour
      ? detour.leaves + ((at - detour.leaves) * (detour.rejoins - detour.leaves)) / detour.length
      : at;
  const placed = runners.flatMap((runner) =>
    runner.status === "running" && runner.feet !== null
      ? { runner, at: along(runner.feet, runner.side) }
      : [],
  );
  const whole = { from: Math.min(0, ...placed.map(({ at }) => at)), to: finish };
  const percent = (at: number) => `${100 * Math.min(1, Math.max(0, share(whole, at)))}%`;
  const further = detour ? detour.leaves + detour.length - detour.rejoins : 0;
  const toGo = placed
    .filter(({ runner }) => runner.role === "quarry")
    .map(({ runner }) => finish - (runner.feet ?? 0) + (runner.side ? further : 0));

  return (
    <div class="chase-overview">
      <div class={detour ? "chase-forked" : ""} aria-hidden="true">
        {detour && (
          <u style={{ left: percent(detour.leaves), right: `calc(100% - ${percent(detour.rejoins)})` }} />
        )}
        {course.landmarks.map((mark) => (
          <span
            key={signKey(mark)}
            class={mark.side ? "chase-below" : ""}
            title={t("track.landmark", { name: word(mark.name), feet: mark.feet })}
            style={{ left: percent(along(mark.feet, mark.side)) }}
          >
            <Mark kind={mark.kind} />
          </span>
        ))}
        {placed.map(({ runner, at }) => (
          <i
            key={runner.seat}
            class={`chase-${runner.role} ${runner.side ? "chase-below" : ""}`}
            title={runner.name}
            style={{ left: percent(at) }}
          />
        ))}
      </div>
      <p>
        <Mark kind="finish" />
        {toGo.length ? t("track.to-go", { feet: Math.max(0, Math.min(...toGo)) }) : feet(finish)}
      </p>
    </div>
  );
}
