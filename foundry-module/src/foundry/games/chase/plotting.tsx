import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ChaseRoute, Point } from "../../../generated";
import type { RouteGuide } from "../../../ui/games/chase/start/map";
import { Button } from "../../../ui/kit";
import { feet, t } from "../../../ui/words";
import { callOut } from "./callout";
import { draw, type Sketch } from "./drawing";
import { endOf, pointAt } from "./plot";

const MOST_POINTS = 200;

/** Lets the GM click out the rest of a route on the scene in view. Null if they give up, or leave the scene. */
export async function plotRoute(begun: ChaseRoute, guide: RouteGuide): Promise<ChaseRoute | null> {
  let plotted: ChaseRoute | null = null;
  await callOut(({ close }) => (
    <Plotting
      begun={begun}
      guide={guide}
      end={(route) => {
        plotted = route;
        close();
      }}
    />
  ));
  return plotted;
}

interface PlottingProps {
  begun: ChaseRoute;
  guide: RouteGuide;
  end(route: ChaseRoute | null): void;
}

function Plotting({ begun, guide, end }: PlottingProps) {
  const [route, setRoute] = useState(begun);
  const [part, setPart] = useState<"points" | "side">("points");
  const clicked = route[part].length > begun[part].length;
  const forks = part === "points" && forkEnds(route, guide) !== null;
  const ready = clicked || part === "side";

  const add = (point: Point) =>
    setRoute((now) => (now[part].length < MOST_POINTS ? { ...now, [part]: [...now[part], point] } : now));
  const takeBack = () =>
    clicked ? setRoute({ ...route, [part]: route[part].slice(0, -1) }) : setPart("points");
  const goOn = () => ready && (forks ? setPart("side") : end(route));
  useMapInput(add, { Enter: goOn, Backspace: takeBack, Escape: () => end(null) });
  useEffect(() => {
    draw("chase-plot", [preview(route, guide, part === "side")]);
    return () => draw("chase-plot", []);
  }, [route, part]);

  const reached = endOf(route);
  return (
    <div class="cj-stack chase-plotting">
      <p>{t(`chase.plot.${part}`)}</p>
      {part === "points" && (
        <small>
          {t(reached < guide.finish ? "chase.plot.short" : "chase.plot.enough", {
            reached,
            finish: guide.finish,
          })}
        </small>
      )}
      {route[part].length >= MOST_POINTS && <small>{t("chase.plot.full", { most: MOST_POINTS })}</small>}
      <div class="cj-row">
        <Button small kind="primary" icon="tick" disabled={!ready} onClick={goOn}>
          {t(forks ? "chase.plot.next" : "chase.plot.done")}
        </Button>
        <Button small icon="undo" disabled={!ready} onClick={takeBack}>
          {t("chase.plot.take-back")}
        </Button>
        <Button small kind="quiet" onClick={() => end(null)}>
          {t("ui.cancel")}
        </Button>
      </div>
    </div>
  );
}

/** Takes left clicks and these keys before Foundry can, which would select tokens, or delete them. */
function useMapInput(click: (point: Point) => void, keys: Readonly<Record<string, () => unknown>>): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onPointer = (event: PointerEvent) => {
      if (event.button !== 0 || event.target !== (canvas.app?.view as unknown) || !canvas.scene) return;
      event.stopPropagation();
      const at = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
      const { x, y } = canvas.scene.grid.getCenterPoint(at);
      click({ x: Math.round(x), y: Math.round(y) });
    };
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const typing = target.closest("input, textarea, [contenteditable]");
      if (!keys[event.key] || typing || (event.key === "Enter" && target.closest(".chase-plotting"))) return;
      event.preventDefault();
      event.stopPropagation();
      keys[event.key]();
    };
    addEventListener("pointerdown", onPointer, options);
    addEventListener("keydown", onKey, options);
    const hook = Hooks.on("canvasTearDown", () => void keys.Escape());
    return () => {
      listening.abort();
      Hooks.off("canvasTearDown", hook);
    };
  });
}

function forkEnds(route: ChaseRoute, { fork }: RouteGuide): [Point, Point] | null {
  const leaves = fork && pointAt(route, fork.leaves);
  return leaves && [leaves, pointAt(route, fork.rejoins) ?? route.points[route.points.length - 1]];
}

function preview(route: ChaseRoute, guide: RouteGuide, withSide: boolean): Sketch {
  const { marks, fork, finish } = guide;
  const labels = new Map(marks.map((at) => [at, feet(at)]));
  if (fork) labels.set(fork.leaves, t("chase.map.leaves")).set(fork.rejoins, t("chase.map.rejoins"));
  labels.set(finish, t("chase.map.finish"));
  const pins = [...labels]
    .sort(([a], [b]) => a - b)
    .flatMap(([at, label]) => {
      const point = pointAt(route, at);
      return point ? [{ point, label, secret: true }] : [];
    });
  const ends = withSide ? forkEnds(route, guide) : null;
  return { main: route.points, side: ends ? [ends[0], ...route.side, ends[1]] : [], pins };
}
