import type { ChaseComplication, ChaseLaidCourse } from "../../../../generated";
import { distanceUnit, feet, list, t, toShownDistance, word } from "../../../words";
import { SIGNS, toneOf } from "./kinds";
import "./courses.css";

const ROAD = 86;
const SIDE_ROAD = 136;
const PIXELS_A_SIGN = 26;

/** The whole course from start to finish, which only the GM may see. */
export function CoursePicture({ course }: { course: ChaseLaidCourse }) {
  const { complications, fork, finish } = course;
  const across = (at: number) => `${(100 * at) / finish}%`;
  const spoken = [...complications, ...(fork?.complications ?? [])].map(({ name }) => word(name));
  return (
    <figure class="chase-picture">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long course scrolls, by keyboard too */}
      <div tabIndex={0}>
        <svg
          role="img"
          aria-label={t("chase.picture.label", { finish, complications: list(spoken) })}
          height={fork ? SIDE_ROAD + 34 : ROAD + 30}
          style={{ minWidth: `${complications.length * PIXELS_A_SIGN}px` }}
        >
          {fork && (
            <svg aria-hidden="true" x={across(fork.leaves)} width={across(fork.rejoins - fork.leaves)}>
              <rect class="chase-picture-side" y={ROAD} width="100%" height={SIDE_ROAD - ROAD} rx="8" />
              {fork.complications.map((each) => (
                <svg aria-hidden="true" key={each.at} x={`${(100 * each.at) / fork.length}%`} y={SIDE_ROAD}>
                  <Sign complication={each} caption={28} />
                </svg>
              ))}
            </svg>
          )}
          <line class="chase-picture-road" x2="100%" y1={ROAD} y2={ROAD} />
          <line class="chase-picture-cobbles" x2="100%" y1={ROAD} y2={ROAD} />
          {complications.map((each, place) => {
            const height = place % 2 ? 56 : 26;
            return (
              <svg aria-hidden="true" key={each.at} x={across(each.at)} y={ROAD - height}>
                <line class="chase-picture-post" y2={height} />
                <Sign complication={each} caption={-18} />
              </svg>
            );
          })}
          <circle class="chase-picture-end" cy={ROAD} r="7" />
          <svg aria-hidden="true" x="100%" y={ROAD}>
            <path class="chase-picture-end" d="M-1-7h2v35h-2zM0 12l-17 8 17 8z" />
            <circle class="chase-picture-end" r="7" />
          </svg>
        </svg>
      </div>
      <figcaption>
        <strong>{feet(finish)}</strong>
        <span>
          {course.sight === null
            ? t("chase.picture.clear-sight")
            : t("chase.picture.sight", { sight: course.sight })}
        </span>
        {fork && (
          <span>
            {t("chase.picture.fork", {
              name: fork.name,
              length: fork.length,
              main: fork.rejoins - fork.leaves,
            })}
          </span>
        )}
        <span>{t("chase.picture.unit", { unit: distanceUnit() })}</span>
      </figcaption>
    </figure>
  );
}

function Sign({ complication, caption }: { complication: ChaseComplication; caption: number }) {
  const { at, name, kind, dc, tests } = complication;
  return (
    <g class={`chase-picture-sign chase-picture-${toneOf(complication)}`}>
      <title>{t(tests.length ? "chase.picture.tested" : "chase.picture.untested", { name, at, dc })}</title>
      <circle r="13" />
      <path d={SIGNS[kind]} transform="scale(.75) translate(-12 -12)" />
      <text y={caption}>{toShownDistance(at)}</text>
    </g>
  );
}
