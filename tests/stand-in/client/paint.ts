/** Paints PIXI's graphics and text in 2D, since WebGL without a GPU would slow every test. */
import type { Data } from "../data.ts";

const { PIXI } = globalThis as Data;
const EVERY_MS = 100;

const colour = ({ color, alpha }: Data) => new PIXI.Color(color).setAlpha(alpha).toRgbaString();

function outline(shape: Data): Path2D {
  const path = new Path2D();
  if (shape.points) {
    for (let at = 0; at < shape.points.length; at += 2) path.lineTo(shape.points[at], shape.points[at + 1]);
    if (shape.closeStroke) path.closePath();
  } else if (shape.type === PIXI.SHAPES.CIRC) path.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  else if (shape.type === PIXI.SHAPES.ELIP)
    path.ellipse(shape.x, shape.y, shape.width, shape.height, 0, 0, 7);
  else path.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius ?? 0);
  return path;
}

function visible(object: Data): Data[] {
  return object.visible && object.renderable ? [object, ...object.children.flatMap(visible)] : [];
}

function paintOne(object: Data, pen: CanvasRenderingContext2D): void {
  pen.setTransform(matrixOf(object));
  pen.globalAlpha = object.worldAlpha;
  if (object instanceof PIXI.Text) {
    const { x, y, width, height } = object.getLocalBounds();
    pen.drawImage(object.canvas, x, y, width, height);
  }
  if (!(object instanceof PIXI.Graphics)) return;
  for (const { shape, fillStyle, lineStyle } of object.geometry.graphicsData) {
    Object.assign(pen, { fillStyle: colour(fillStyle), strokeStyle: colour(lineStyle) });
    Object.assign(pen, { lineWidth: lineStyle.width, lineCap: lineStyle.cap, lineJoin: lineStyle.join });
    if (fillStyle.visible) pen.fill(outline(shape));
    if (lineStyle.visible) pen.stroke(outline(shape));
  }
}

function matrixOf({ worldTransform: { a, b, c, d, tx, ty } }: Data): DOMMatrix2DInit {
  return { a, b, c, d, e: tx, f: ty };
}

export function paint(stage: Data, view: HTMLCanvasElement): void {
  const pen = view.getContext("2d") as CanvasRenderingContext2D;
  let painted = "";
  setInterval(() => {
    const parent = stage.enableTempParent();
    stage.updateTransform();
    stage.disableTempParent(parent);
    const objects = visible(stage);
    for (const object of objects) object.finishPoly?.();
    const state = JSON.stringify(
      objects.map((each) => [
        matrixOf(each),
        each.worldAlpha,
        each.text,
        each.geometry?.dirty,
        each.geometry?.id,
      ]),
    );
    if (state === painted) return;
    painted = state;
    pen.reset();
    for (const object of objects) paintOne(object, pen);
  }, EVERY_MS);
}
