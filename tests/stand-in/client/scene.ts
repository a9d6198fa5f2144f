import type { Data, Loose } from "../data.ts";
import { Document } from "./document.ts";
import { canvas, game } from "./globals.ts";
import { strict } from "./strict.ts";

export interface Point {
  x: number;
  y: number;
}

/** Square, with a diagonal costing one square, or gridless. */
class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;

  constructor(source: Data) {
    Object.assign(this, source, { sizeX: source.size, sizeY: source.size });
  }
  get isGridless(): boolean {
    return this.type === 0;
  }
  get isSquare(): boolean {
    return this.type === 1;
  }
  getTopLeftPoint({ x, y }: Point): Point {
    if (this.isGridless) return { x, y };
    return { x: Math.floor(x / this.size) * this.size, y: Math.floor(y / this.size) * this.size };
  }
  getCenterPoint(point: Point): Point {
    const { x, y } = this.getTopLeftPoint(point);
    return this.isGridless ? { x, y } : { x: x + this.size / 2, y: y + this.size / 2 };
  }
  /** The stand-in's own. */
  spacesBetween(from: Point, to: Point): number {
    const [a, b] = [this.getTopLeftPoint(from), this.getTopLeftPoint(to)];
    return Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y)) / this.size;
  }
  measurePath(points: Point[]): Data {
    let [euclidean, spaces] = [0, 0];
    points.slice(1).forEach((to, index) => {
      const from = points[index] as Point;
      euclidean += (Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance;
      if (!this.isGridless) spaces += this.spacesBetween(from, to);
    });
    const distance = this.isGridless ? euclidean : spaces * this.distance;
    return strict({ distance, cost: distance, spaces, euclidean }, "GridMeasurePathResult");
  }
}
strict(Grid.prototype, "Grid");

/** Hexes in rows, with the odd rows set half a hex to the right. `size` is from centre to centre. */
class HexGrid extends Grid {
  override getCenterPoint(point: Point): Point {
    const rowHeight = (this.size * Math.sqrt(3)) / 2;
    const first = this.size / Math.sqrt(3);
    const above = Math.floor((point.y - first) / rowHeight);
    const [a, b] = [above, above + 1].map((row) => {
      const shift = row % 2 ? this.size / 2 : 0;
      return { x: Math.round((point.x - shift) / this.size) * this.size + shift, y: first + row * rowHeight };
    }) as [Point, Point];
    const off = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
    return off(a) <= off(b) ? a : b;
  }
  override spacesBetween(from: Point, to: Point): number {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const rows = Math.abs(b.y - a.y) / ((this.size * Math.sqrt(3)) / 2);
    return Math.round(Math.max(rows, Math.abs(b.x - a.x) / this.size + rows / 2));
  }
}

export class Scene extends Document {
  static override documentName = "Scene";

  get isView(): boolean {
    return canvas.scene === this;
  }

  override _initialize(): void {
    const { size, distance, units } = this._source.grid;
    const pad = (length: number) => Math.ceil((length * this.padding) / size) * size;
    const sceneRect = { x: pad(this.width), y: pad(this.height), width: this.width, height: this.height };
    const [width, height] = [this.width + 2 * sceneRect.x, this.height + 2 * sceneRect.y];
    this.grid = new (this._source.grid.type === 2 ? HexGrid : Grid)(this._source.grid);
    this.dimensions = {
      ...{ width, height, size, distance, units, distancePixels: size / distance },
      ...{ sceneX: sceneRect.x, sceneY: sceneRect.y, sceneWidth: this.width, sceneHeight: this.height },
      rect: { x: 0, y: 0, width, height },
      sceneRect,
    };
    strict(this.dimensions, "Scene.dimensions");
  }

  async view(): Promise<this> {
    if (!game.settings.get("core", "noCanvas")) await canvas.draw(this);
    return this;
  }
}

export class Drawing extends Document {
  static override documentName = "Drawing";
  object: Loose = null;
}

export class Wall extends Document {
  static override documentName = "Wall";

  /** How far along a straight walk the wall is met, from 0 to 1. */
  metAt(from: Point, to: Point): number | undefined {
    const [x1, y1, x2, y2] = this.c;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const cross = dx * (y2 - y1) - dy * (x2 - x1);
    const along = ((x1 - from.x) * (y2 - y1) - (y1 - from.y) * (x2 - x1)) / cross;
    const across = ((x1 - from.x) * dy - (y1 - from.y) * dx) / cross;
    return along > 0 && along <= 1 && across >= 0 && across <= 1 ? along : undefined;
  }
}
