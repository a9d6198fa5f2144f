/** The map as the start screen sees it. It goes by the tokens' own scene, which the GM need not be viewing. */
import type { ChaseMap, MapRunner, RouteGuide, Survey } from "../../../ui/games/chase/start/map";
import { actorAt, tokenAt } from "../../core";
import type { Jaunt } from "../../game-glue";
import { beginRoute } from "./plot";
import { plotRoute } from "./plotting";
import { askScale, centreOf, feetPerPixel, measure } from "./scale";

export function chaseMap({ system }: Jaunt): ChaseMap {
  return {
    survey(tokens) {
      const scene = tokens.map(tokenAt).find((token) => token)?.parent;
      return scene ? survey(scene) : null;
    },
    async speed(character) {
      const actor = actorAt(character);
      return actor && system ? (await system.read(actor)).speed : null;
    },
  };
}

function survey(scene: Scene): Survey {
  const centre = (uuid: string | null) => {
    const token = tokenAt(uuid);
    return token?.parent === scene ? centreOf(token) : null;
  };

  async function drawRoute(runners: readonly MapRunner[], guide: RouteGuide) {
    if (!feetPerPixel(scene)) await askScale(scene);
    const scale = feetPerPixel(scene);
    const placed = runners.filter(({ token }) => centre(token)).sort((a, b) => a.feet - b.feet);
    const from = placed.find(({ role }) => role === "quarry") ?? placed.at(-1);
    const point = from && centre(from.token);
    if (!scale || !point || !scene.id) return null;
    if (!scene.isView) await scene.view();
    const outset = { point, feet: from.feet, rear: centre(placed[0].token) };
    return plotRoute(beginRoute(scene.id, scale, outset), guide);
  }

  return {
    name: scene.name,
    strangeUnits: feetPerPixel(scene) ? null : scene.grid.units,
    centre,
    feetBetween(a, b) {
      const [from, to] = [centre(a), centre(b)];
      return from && to && measure(scene, [from, to]);
    },
    askScale: () => askScale(scene),
    ...(canvas.initialized && { drawRoute }),
  };
}
