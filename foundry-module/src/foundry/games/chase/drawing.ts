/** Drawing on this user's own canvas. Nothing is stored, so nobody else receives it. */
import type { Point } from "../../../generated";

const LAMP = 0xffbf57;
const COOL = 0x8fd0f5;
const SECRET = 0xd0b0ff;
const NIGHT = 0x111327;
const PAPER = 0xf4ecdb;

export interface Pin {
  point: Point;
  label: string;
  /** Players don't know of it. */
  secret: boolean;
}

export interface Sketch {
  main: readonly Point[];
  side: readonly Point[];
  pins: readonly Pin[];
}

/** Replaces whatever was last drawn under this name. */
export function draw(name: `chase-${string}`, sketches: readonly Sketch[]): void {
  if (!canvas.ready || !canvas.interface || !canvas.scene) return;
  canvas.interface.children.find((child) => child.name === name)?.destroy({ children: true });
  if (!sketches.length) return;
  const layer = canvas.interface.addChild(new PIXI.Container());
  layer.name = name;
  layer.eventMode = "none";
  const { size } = canvas.scene.grid;
  const pen = layer.addChild(new PIXI.Graphics());
  for (const { main, side, pins } of sketches) {
    stroke(pen, side, COOL, size);
    stroke(pen, main, LAMP, size);
    pins.forEach((pin, place) => {
      const { x, y } = pin.point;
      pen.lineStyle(size / 20, NIGHT);
      pen
        .beginFill(pin.secret ? SECRET : LAMP)
        .drawCircle(x, y, size / 6)
        .endFill();
      // Neighbours' labels take turns above and below, clear of a token that stands there.
      const below = place % 2;
      const text = layer.addChild(label(pin));
      text.anchor.set(0.5, 1 - below);
      text.position.set(x, y + size * (below - 0.5));
    });
  }
  fitLabels();
}

/** Labels keep their size on the screen at any zoom. */
export function fitLabels(): void {
  const zoom = canvas.stage?.scale.x ?? 1;
  const ours = canvas.interface?.children.filter(({ name }) => name?.startsWith("chase-")) ?? [];
  for (const each of ours.flatMap(({ children }) => children ?? [])) {
    if (each instanceof PIXI.Text) each.scale.set(1 / zoom);
  }
}

/** Edged with night, so that it shows on any map. */
function stroke(pen: PIXI.Graphics, [first, ...rest]: readonly Point[], color: number, size: number): void {
  if (!rest.length) return;
  for (const style of [
    { width: size / 6, color: NIGHT, alpha: 0.45 },
    { width: size / 14, color, alpha: 0.9 },
  ]) {
    pen.lineStyle({ ...style, miterLimit: 2 }).moveTo(first.x, first.y);
    for (const { x, y } of rest) pen.lineTo(x, y);
  }
}

function label({ label, secret }: Pin): PIXI.Text {
  return new PIXI.Text(label, {
    fontFamily: ["Palatino Linotype", "Georgia", "serif"],
    fontSize: 16,
    fill: secret ? SECRET : PAPER,
    stroke: NIGHT,
    strokeThickness: 4,
    lineJoin: "round",
  });
}
