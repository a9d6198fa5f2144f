/** The map. Its layers are real PIXI containers; tokens are elements, so that tests can find and drag them. */
import type { Data, Loose } from "../data.ts";
import { byId, canvas, el, game, Hooks, ui } from "./globals.ts";
import { paint } from "./paint.ts";
import type { Point } from "./scene.ts";
import { strict } from "./strict.ts";
import { Token } from "./token-object.ts";

const { PIXI } = globalThis as Data;
const LAYERS = ["primary", "interface", "controls"];

function layerOf(field: string): Data {
  const placeables = () => canvas.scene?.[field].map((each: Data) => each.object) ?? [];
  return strict(
    {
      get placeables() {
        return placeables();
      },
      get controlled() {
        return placeables().filter((each: Data) => each.controlled);
      },
      get: (id: string) => canvas.scene?.[field].get(id)?.object,
      releaseAll() {
        for (const each of placeables()) each.release();
      },
    },
    `canvas.${field}`,
  );
}

function drawingObject(document: Data): Data {
  const drawing: Data = { document, id: document.id, controlled: false };
  drawing.control = () => Object.assign(drawing, { controlled: true });
  drawing.release = () => Object.assign(drawing, { controlled: false });
  return strict(drawing, "Drawing");
}

function refresh(): void {
  if (!canvas.scene) return;
  for (const drawing of canvas.scene.drawings) drawing.object ??= drawingObject(drawing);
  for (const token of canvas.scene.tokens) {
    token.object ??= new Token(token);
    token.object.refresh();
  }
}

/** The map itself, without its padding, is fitted to the board. */
async function draw(scene: Data | null): Promise<void> {
  if (canvas.scene) {
    Hooks.callAll("canvasTearDown", canvas);
    for (const token of canvas.scene.tokens) token.object.destroy();
  }
  for (const layer of canvas.stage.removeChildren()) layer.destroy({ children: true });
  for (const name of LAYERS) canvas[name] = canvas.stage.addChild(new PIXI.Container());
  canvas.interface.sortableChildren = true;
  Object.assign(canvas, { scene, ready: !!scene, grid: scene?.grid, dimensions: scene?.dimensions });
  if (!scene) return;
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const { view } = canvas.app;
  canvas.stage.scale.set(Math.min(view.width / width, view.height / height));
  canvas.stage.pivot.set(x, y);
  canvas.stage.hitArea = new PIXI.Rectangle(0, 0, scene.dimensions.width, scene.dimensions.height);
  const ground = canvas.primary.addChild(new PIXI.Graphics());
  ground.beginFill(0x39413a).drawRect(x, y, width, height).endFill().lineStyle(4, 0x000000, 0.25);
  if (!scene.grid.isGridless) {
    for (let at = x; at < x + width; at += scene.grid.size) ground.moveTo(at, y).lineTo(at, y + height);
    for (let at = y; at < y + height; at += scene.grid.size) ground.moveTo(x, at).lineTo(x + width, at);
  }
  ground.lineStyle(16, 0xd9d2c2);
  for (const { c } of scene.walls) ground.moveTo(c[0], c[1]).lineTo(c[2], c[3]);
  refresh();
  Hooks.callAll("canvasReady", canvas);
}

/** Pointer events on the board reach PIXI's listeners, as its own event system would send them. */
function forwardPointer(view: HTMLCanvasElement): void {
  const boundary = new PIXI.EventBoundary(canvas.stage);
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    view.addEventListener(type, (native) => {
      if (!canvas.ready) return;
      const { button, buttons, shiftKey, ctrlKey, altKey, metaKey, pointerId, pointerType } = native;
      const event = Object.assign(new PIXI.FederatedPointerEvent(boundary), {
        ...{ type, button, buttons, shiftKey, ctrlKey, altKey, metaKey, pointerId, pointerType },
        nativeEvent: native,
      });
      for (const point of [event.global, event.screen]) point.set(native.offsetX, native.offsetY);
      event.client.set(native.clientX, native.clientY);
      canvas.mousePosition = canvas.canvasCoordinatesFromClient({ x: native.clientX, y: native.clientY });
      boundary.mapEvent(event);
      if (type === "pointerdown" && button === 0) {
        canvas.tokens.hud.close();
        if (ui.controls.tool.name === "select") canvas.tokens.releaseAll();
      }
    });
  }
  view.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** With the canvas switched off, it has no layers at all. */
export async function startCanvas(hud: Data): Promise<void> {
  const absent = ["tokens", "drawings", "stage", "app", "grid", "dimensions", ...LAYERS];
  for (const name of absent) canvas[name] = undefined;
  if (game.settings.get("core", "noCanvas")) return;
  const { clientWidth: width, clientHeight: height } = byId("map");
  const view = byId("map").appendChild(el("canvas", { id: "board", width, height })) as HTMLCanvasElement;
  const corner = view.getBoundingClientRect();
  Object.assign(canvas, {
    initialized: true,
    app: strict({ view }, "canvas.app"),
    stage: Object.assign(new PIXI.Container(), { eventMode: "static" }),
    tokens: Object.assign(layerOf("tokens"), { hud }),
    drawings: layerOf("drawings"),
    mousePosition: { x: 0, y: 0 },
    draw,
    pan: () => {},
    animatePan: async () => true,
    ping: async () => true,
    canvasCoordinatesFromClient: ({ x, y }: Point) =>
      canvas.stage.toLocal({ x: x - corner.x, y: y - corner.y }),
    clientCoordinatesFromCanvas(point: Point): Point {
      const { x, y } = canvas.stage.toGlobal(point);
      return { x: x + corner.x, y: y + corner.y };
    },
  });
  forwardPointer(view);
  for (const hook of ["createToken", "updateToken", "createDrawing"]) Hooks.on(hook, refresh);
  Hooks.on("deleteToken", (token: Loose) => token.object?.destroy());
  paint(canvas.stage, view);
  await draw(game.scenes.active ?? null);
}
