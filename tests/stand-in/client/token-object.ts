/** A token on the canvas: click selects, Shift adds, T targets, right-click opens the HUD, F marks a waypoint. */
import type { Data } from "../data.ts";
import { byId, canvas, el, game, Hooks, standIn } from "./globals.ts";
import type { Point } from "./scene.ts";
import { strict } from "./strict.ts";

export class Token {
  controlled = false;
  readonly #element: HTMLElement;

  constructor(readonly document: Data) {
    this.#element = el("div", {
      class: "token",
      "data-token-id": document.id,
      onpointerdown: (event: PointerEvent) => event.button === 0 && this.#drag(event),
      ondblclick: () => this.isOwner && this.actor?.sheet.render(true),
      oncontextmenu: (event: Event) => {
        event.preventDefault();
        if (this.control({ releaseOthers: !this.controlled })) canvas.tokens.hud.bind(this);
      },
    });
    byId("map").append(this.#element);
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Data | null {
    return this.document.actor;
  }
  get scene(): Data {
    return this.document.parent;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get center(): Point {
    return this.document.getCenterPoint();
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }
  get hover(): boolean {
    return this.#element.matches(":hover");
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }
  release(): void {
    this.#setControlled(false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of [...game.user.targets]) other.setTarget(false, { releaseOthers: false });
    game.user.targets[targeted ? "add" : "delete"](this);
    standIn.socket.emit("userActivity", { targets: [...game.user.targets].map((token) => token.id) });
    this.refresh();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  refresh(): void {
    const { x, y } = canvas.stage.toGlobal(this.document._source);
    const side = this.document.getSize().width * canvas.stage.scale.x;
    Object.assign(this.#element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${side}px`,
      height: `${side}px`,
    });
    Object.assign(this.#element.dataset, {
      name: this.name,
      controlled: this.controlled,
      targeted: this.isTargeted,
    });
    this.#element.hidden = !this.visible;
  }

  destroy(): void {
    this.release();
    game.user.targets.delete(this);
    this.#element.remove();
    this.document.object = null;
  }

  #setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  #drag(down: PointerEvent): void {
    canvas.tokens.hud.close();
    if (down.shiftKey && this.controlled) {
      this.release();
      return;
    }
    if (!this.control({ releaseOthers: !down.shiftKey })) return;
    const waypoints: Data[] = [];
    const dragging = new AbortController();
    let pointer = down;
    const mark = () => {
      const { x, y } = canvas.canvasCoordinatesFromClient({ x: pointer.clientX, y: pointer.clientY });
      const { width, height } = this.document.getSize();
      const at = this.document.getSnappedPosition({ x: x - width / 2, y: y - height / 2 });
      waypoints.push({ ...at, snapped: true, explicit: true, checkpoint: true });
    };
    const follow = (event: PointerEvent) => {
      pointer = event;
    };
    const drop = () => {
      dragging.abort();
      if (pointer === down) return;
      mark();
      this.document.move(waypoints, { method: "dragging" });
    };
    addEventListener("pointermove", follow, dragging);
    addEventListener("keydown", (event) => event.code === "KeyF" && mark(), dragging);
    addEventListener("pointerup", drop, dragging);
  }
}
strict(Token.prototype, "Token");
