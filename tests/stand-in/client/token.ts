/** Tokens and their movement. Where Foundry's behaviour is unconfirmed, this takes the less helpful reading. */
import { type Data, type Loose, mergeObject, randomID } from "../data.ts";
import { build, Document } from "./document.ts";
import { game, Hooks } from "./globals.ts";
import type { Point } from "./scene.ts";

const ANIMATION_MS = 80;

export class TokenDocument extends Document {
  static override documentName = "Token";
  /** The placeable, while this scene is on the canvas. */
  object: Loose = null;
  movement: Data = { id: "", chain: [], state: "completed" };
  #synthetic: Loose = null;
  #shownAt: Point | undefined;

  get baseActor(): Loose {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get actor(): Loose {
    return this.actorLink ? this.baseActor : this.#synthetic;
  }
  get combatant(): Loose {
    return game.combat?.combatants.find((each: Data) => each.tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override testUserPermission(user: Data, level: string | number): boolean {
    return user.isGM || (this.actor?.testUserPermission(user, level) ?? false);
  }

  override _initialize(): void {
    // While the token glides, `x` and `y` still say where it set out from.
    this.#shownAt ??= { x: this.x, y: this.y };
    Object.assign(this, this.#shownAt);
    if (this.actorLink || !this.baseActor) {
      this.#synthetic = null;
      return;
    }
    const source = mergeObject(this.baseActor.toObject(), this._source.delta);
    if (this.#synthetic) Object.assign(this.#synthetic, { _source: source }).reset();
    else this.#synthetic = build("Actor", source, this);
  }

  getSize(): { width: number; height: number } {
    const { size } = this.parent.grid;
    return { width: this.width * size, height: this.height * size };
  }
  getCenterPoint({ x = this.x, y = this.y }: Data = {}): Data {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation: this.elevation };
  }
  getSnappedPosition({ x = this.x, y = this.y }: Data = {}): Data {
    const { size, isGridless, isSquare } = this.parent.grid;
    if (!isGridless && !isSquare) {
      const centre = this.parent.grid.getCenterPoint({ x: x + size / 2, y: y + size / 2 });
      return {
        x: Math.round(centre.x - size / 2),
        y: Math.round(centre.y - size / 2),
        elevation: this.elevation,
      };
    }
    const snap = (at: number) => (isGridless ? Math.round(at) : Math.round(at / size) * size);
    return { x: snap(x), y: snap(y), elevation: this.elevation };
  }
  measureMovementPath(waypoints: Data[]): Data {
    return this.parent.grid.measurePath(waypoints.map((waypoint) => this.getCenterPoint(waypoint)));
  }

  /** Writing a position is a move too. */
  override async update(changes: Data, options: Data = {}): Promise<Loose> {
    const { x, y, ...rest } = changes;
    if (options._movement || (x === undefined && y === undefined)) return super.update(changes, options);
    if (Object.keys(rest).length) await super.update(rest, options);
    return (await this.move({ x, y }, options)) ? this : undefined;
  }

  /** Version 13 resolves at the first checkpoint, and 14 at the end. Custom options reach the first part only. */
  async move(given: Data | Data[], options: Data = {}): Promise<boolean> {
    const { method = "api", constrainOptions = {}, ...custom } = options;
    const { waypoints, constrained } = this.#plan([given].flat(), constrainOptions.ignoreWalls);
    const chain: string[] = [];
    const part = async (extras: Data): Promise<boolean> => {
      const passed = waypoints.splice(0, waypoints.findIndex((each) => each.checkpoint) + 1);
      const origin = this.#position(this._source);
      const destination = this.#position(passed.at(-1) as Data);
      const movement = {
        ...{ id: randomID(), chain: [...chain], origin, destination, method, constrained, recorded: false },
        passed: this.#section(origin, passed),
        pending: this.#section(destination, waypoints),
        history: { recorded: this.#section(origin, []), unrecorded: this.#section(origin, []) },
      };
      chain.push(movement.id);
      const operation = { ...extras, _movement: { [this.id]: movement } };
      if (!Hooks.call("preMoveToken", this, movement, operation)) return false;
      return !!(await this.update({ x: destination.x, y: destination.y }, operation));
    };
    if (!waypoints.length || !(await part(custom))) return false;
    const rest = async () => {
      while (waypoints.length) {
        await new Promise((resolve) => setTimeout(resolve, ANIMATION_MS));
        if (this.movement.id !== chain.at(-1) || this.movement.state === "stopped") return false;
        if (!(await part({}))) return false;
      }
      return true;
    };
    const finished = rest();
    return game.release.generation === 13 || finished;
  }

  stopMovement(): boolean {
    if (this.movement.user !== game.user)
      throw new Error("Only the User that initiated the movement can stop it.");
    this.movement.state = "stopped";
    Hooks.callAll("stopToken", this);
    return true;
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    const movement = options._movement?.[this.id];
    if (!movement) return;
    const user = game.users.get(userId);
    this.movement = { ...movement, user, state: movement.pending.waypoints.length ? "pending" : "completed" };
    setTimeout(() => {
      this.#shownAt = { x: this._source.x, y: this._source.y };
      Object.assign(this, this.#shownAt);
    }, ANIMATION_MS);
    queueMicrotask(() => Hooks.callAll("moveToken", this, movement, options, user));
  }

  #position({ x, y }: Data): Data {
    const { elevation, width, height } = this._source;
    return { x, y, elevation, width, height, shape: 4, ...(game.release.generation > 13 && { depth: 1 }) };
  }

  #section(from: Data, waypoints: Data[]): Data {
    const { distance, spaces } = this.measureMovementPath([from, ...waypoints]);
    return { waypoints: [...waypoints], distance, cost: distance, spaces, diagonals: 0 };
  }

  /** A wall ends the walk half a square before it. */
  #plan(given: Data[], ignoreWalls: boolean): { waypoints: Data[]; constrained: boolean } {
    const waypoints: Data[] = [];
    let constrained = false;
    let from = this.#position(this._source);
    for (const { x = from.x, y = from.y, ...rest } of given) {
      const to = {
        ...this.#position({ x: Math.round(x), y: Math.round(y) }),
        action: "walk",
        ...rest,
      } as Data;
      const walls = ignoreWalls || to.action === "displace" ? [] : this.parent.walls.contents;
      const met = walls.map(
        (wall: Data) => wall.metAt(this.getCenterPoint(from), this.getCenterPoint(to)) ?? 2,
      );
      const blockedAt = Math.min(...met);
      constrained = blockedAt <= 1;
      if (constrained) {
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        const share = Math.max(0, blockedAt - this.parent.grid.size / 2 / Math.hypot(dx, dy));
        Object.assign(to, this.getSnappedPosition({ x: from.x + dx * share, y: from.y + dy * share }));
      }
      if (to.x !== from.x || to.y !== from.y) waypoints.push({ checkpoint: false, explicit: false, ...to });
      if (constrained) break;
      from = to;
    }
    Object.assign(waypoints.at(-1) ?? {}, { checkpoint: true });
    return { waypoints, constrained };
  }
}
