/** For the self-check: what the map's code assumes of Foundry, tried on the scene in view. */
import { t } from "../../../ui/words";
import type { Check, Finding } from "../../game-glue";
import { draw } from "./drawing";

function onScene(name: string, holds: (scene: Scene) => boolean): Check {
  return {
    name: `chase.check.${name}`,
    run(): Finding {
      if (!canvas.ready || !canvas.scene) return { untried: t("chase.check.no-scene") };
      return holds(canvas.scene) || t("chase.check.failed");
    },
  };
}

export const checks = [
  onScene("drawing", () => {
    const point = { x: 0, y: 0 };
    draw("chase-check", [
      { main: [point, { x: 1, y: 1 }], side: [], pins: [{ point, label: "", secret: false }] },
    ]);
    const drawn = !!canvas.interface?.children.some(({ name }) => name === "chase-check");
    draw("chase-check", []);
    return drawn;
  }),
  onScene("clicks", () => {
    const { x, y } = canvas.canvasCoordinatesFromClient(
      canvas.clientCoordinatesFromCanvas({ x: 500, y: 500 }),
    );
    return (
      Math.hypot(x - 500, y - 500) < 1 && (canvas.app?.view as unknown) === document.getElementById("board")
    );
  }),
  onScene("ruler", ({ grid }) => {
    const from = grid.getCenterPoint({ x: 5 * grid.size, y: 5 * grid.size });
    const to = grid.getCenterPoint({ x: from.x + grid.size, y: from.y });
    return Math.abs(grid.measurePath([from, to], {}).distance / grid.distance - 1) < 0.01;
  }),
];
