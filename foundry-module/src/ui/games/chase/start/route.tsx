import type { ChaseBoard, ChaseRoute, ChaseSetRoute } from "../../../../generated";
import type { FormProps } from "../../../game-ui";
import { Button } from "../../../kit";
import { useSession } from "../../../session";
import { t } from "../../../words";
import { courseOf, stillRunning } from "../runners";
import { type MapRunner, mapOf, type RouteGuide, type Survey } from "./map";

interface RouteButtonsProps {
  survey: Survey | null;
  runners: readonly MapRunner[];
  guide: RouteGuide;
  drawn: boolean;
  onChange(route: ChaseRoute | null): void;
}

export function RouteButtons({ survey, runners, guide, drawn, onChange }: RouteButtonsProps) {
  const draw = async () => {
    const route = await survey?.drawRoute?.(runners, guide);
    if (route) onChange(route);
  };
  const state = drawn ? "drawn" : survey?.drawRoute ? "undrawn" : "no-map";
  return (
    <div class="cj-row cj-spread">
      <small>{t(`chase.route.${state}`)}</small>
      {survey?.drawRoute && (
        <Button onClick={draw}>{t(drawn ? "chase.route.redraw" : "chase.route.draw")}</Button>
      )}
      {drawn && (
        <Button kind="quiet" onClick={() => onChange(null)}>
          {t("chase.route.clear")}
        </Button>
      )}
    </div>
  );
}

/** Draws or clears the route of a chase that is under way. */
export function RouteForm({ table, submit }: FormProps<ChaseSetRoute, ChaseBoard>) {
  const map = mapOf(useSession());
  const view = courseOf(table);
  if (!view) return null;
  const tokens = table.head.seats.map(({ token }) => token);
  const runners = stillRunning(table).flatMap(({ role, feet, side, seat }) =>
    feet !== null && !side ? [{ token: tokens[seat], role, feet }] : [],
  );
  const survey = map?.survey(runners.map(({ token }) => token)) ?? null;
  const marks = view.landmarks.filter(({ side, kind }) => !side && kind !== "fork").map(({ feet }) => feet);
  return (
    <RouteButtons
      survey={survey}
      runners={runners}
      guide={{ finish: view.finish, marks, fork: view.detour }}
      drawn={!!view.route}
      onChange={(route) =>
        submit({
          tag: "chase.set-route",
          route,
          tokens: tokens.map((token) => survey?.centre(token) ?? null),
        })
      }
    />
  );
}
