/** Measuring a scene in feet, whatever its grid and its units. */
import { effect } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Point } from "../../../generated";
import { Button, DistanceField, Form } from "../../../ui/kit";
import { t } from "../../../ui/words";
import { ID, tokenAt } from "../../core";
import type { Jaunt } from "../../game-glue";
import { callOut } from "./callout";
import { runners } from "./runners";
import { feetPerUnit } from "./units";

declare global {
  interface FlagConfig {
    /** The GM's word on a scene's units. Every client needs it, and it is no secret. */
    Scene: { "city-jaunt": { scale: { units: string; feet: number } } };
  }
}

const USUAL_SQUARE = 5;

/** A token's own `x` and `y` lag while it is animated. */
export function centreOf(token: TokenDocument, at: object = token._source): Point {
  const { x, y } = token.getCenterPoint(at as TokenDocument.Dimensions3D);
  return { x: Math.round(x), y: Math.round(y) };
}

function scaleOf(scene: Scene): number | null {
  const told = scene.getFlag(ID, "scale");
  return feetPerUnit(scene.grid.units) ?? (told?.units === scene.grid.units ? told.feet : null);
}

export function feetPerPixel(scene: Scene): number | null {
  const scale = scaleOf(scene);
  return scale && (scale * scene.grid.distance) / scene.grid.size;
}

/** By the scene's own ruler. Without a grid, to the nearest 5 ft, so that a shaky hand costs no Dash. */
export function measure(scene: Scene, path: readonly Point[]): number | null {
  const scale = scaleOf(scene);
  const step = scene.grid.isGridless ? 5 : 1;
  return scale && step * Math.round((scale * scene.grid.measurePath([...path], {}).distance) / step);
}

const asking = new Map<Scene, Promise<void>>();

export function askScale(scene: Scene): Promise<void> {
  const asked =
    asking.get(scene) ??
    callOut(({ close }) => <ScaleForm scene={scene} close={close} />).then(() => void asking.delete(scene));
  asking.set(scene, asked);
  return asked;
}

function ScaleForm({ scene, close }: { scene: Scene; close(): void }) {
  const { units, distance } = scene.grid;
  const [feet, setFeet] = useState(USUAL_SQUARE);
  const save = () => scene.setFlag(ID, "scale", { units, feet: feet / distance }).then(close);
  return (
    <Form onSubmit={save}>
      <p>{t("chase.map.ask-scale", { scene: scene.name, distance, units })}</p>
      <div class="cj-row">
        <DistanceField label={t("chase.map.one-space")} value={feet} min={1} onChange={setFeet} />
        <Button type="submit" kind="primary">
          {t("chase.map.use-scale")}
        </Button>
        <Button onClick={close}>{t("ui.cancel")}</Button>
      </div>
    </Form>
  );
}

/** A chase may start without its start screen, and no player can drag until the GM has been asked. */
export function watchScales({ session, isRelay }: Jaunt): void {
  const seen = new Set<string>();
  effect(() => {
    for (const { table, token } of runners(session)) {
      const key = `${table.id} ${token}`;
      if (seen.has(key) || !isRelay()) continue;
      seen.add(key);
      const scene = tokenAt(token)?.parent;
      if (scene && !scaleOf(scene)) askScale(scene);
    }
  });
}
