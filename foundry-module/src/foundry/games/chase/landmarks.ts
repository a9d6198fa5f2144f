/** Each routed chase on the canvas, from what the server told this viewer and from nothing else (C13). */
import { computed, effect } from "@preact/signals";
import type { ChaseLandmark } from "../../../generated";
import { type ChaseTable, courseOf, stillRunning } from "../../../ui/games/chase/runners";
import type { Session } from "../../../ui/session";
import { t, word } from "../../../ui/words";
import { draw, fitLabels, type Pin, type Sketch } from "./drawing";
import { underWay } from "./runners";

export function showLandmarks(session: Session): void {
  // As text, so that the many moves which change nothing here cause no drawing.
  const shown = computed(() =>
    JSON.stringify(
      underWay(session.tables.value)
        .filter(({ board }) => board.scene)
        .map((table) => ({ scene: table.board.scene, ...sketchOf(table) })),
    ),
  );
  const redraw = () => {
    const sketches: (Sketch & { scene: string })[] = JSON.parse(shown.value);
    draw(
      "chase-route",
      sketches.filter(({ scene }) => scene === canvas.scene?.id),
    );
  };
  effect(redraw);
  Hooks.on("canvasReady", redraw);
  Hooks.on("canvasPan", fitLabels);
}

function sketchOf(table: ChaseTable): Sketch {
  const { board } = table;
  const view = courseOf(table);
  if (!view?.route) {
    return { main: board.way, side: board.side_way, pins: pinsOf(board.landmarks, () => false) };
  }
  const rear = Math.min(...stillRunning(table).map(({ feet }) => feet ?? 0));
  const unseen = ({ feet, side }: ChaseLandmark) =>
    feet >= rear && !board.landmarks.some((known) => known.feet === feet && known.side === side);
  const pins = pinsOf(view.landmarks, unseen);
  if (view.finish_point) pins.push({ point: view.finish_point, label: t("chase.map.finish"), secret: true });
  return { main: view.route.points, side: view.side_way, pins };
}

function pinsOf(landmarks: readonly ChaseLandmark[], secret: (landmark: ChaseLandmark) => boolean): Pin[] {
  return landmarks.flatMap((landmark) => {
    const { point, name, dc, gone } = landmark;
    const label = dc === null ? word(name) : t("chase.map.with-dc", { name, dc });
    return point && !gone ? [{ point, label, secret: secret(landmark) }] : [];
  });
}
