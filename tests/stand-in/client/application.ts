/** ApplicationV2, without Handlebars. */
import { type Data, deepClone, type Loose, mergeObject } from "../data.ts";
import { button, el, game, Hooks } from "./globals.ts";
import { strict } from "./strict.ts";

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topmost = 100;

/** The class and its ancestors, nearest first. */
export function lineage(app: object): Loose[] {
  const classes = [];
  for (let at = app.constructor; at.name; at = Object.getPrototypeOf(at)) classes.push(at);
  return classes;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: ["application"],
    tag: "div",
    window: { frame: true, title: "", icon: "", controls: [], resizable: false, contentClasses: [] },
    actions: {},
    position: { width: "auto", height: "auto" },
  };

  readonly options: Data;
  readonly id: string;
  readonly position: Data;
  element: Loose = undefined;
  window: Data = {};
  rendered = false;
  minimized = false;
  #queue: Promise<unknown> = Promise.resolve();
  #popup: Window | null = null;

  /** Options merge down the class chain, and lists of classes and controls add up. */
  constructor({ document: _, ...given }: Data = {}) {
    const layers = lineage(this)
      .filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"))
      .map((each) => each.DEFAULT_OPTIONS)
      .reverse()
      .concat(given);
    this.options = layers.reduce((merged, layer) => mergeObject(merged, deepClone(layer)), {});
    this.options.classes = layers.flatMap((layer) => layer.classes ?? []);
    this.options.window.controls = layers.flatMap((layer) => layer.window?.controls ?? []);
    this.id = this.options.id.replace("{id}", ++lastId);
    this.position = { ...this.options.position };
    if (game.release.generation > 13) {
      Object.assign(this, { detachWindow: () => this.#detach(), attachWindow: () => this.#attach() });
    }
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Without `force`, a closed window stays closed. */
  render(given: Data | boolean = {}): Promise<this> {
    const options: Data = typeof given === "boolean" ? { force: given } : { ...given };
    return this.#inTurn(async () => {
      if (!this.rendered && !options.force) return;
      options.isFirstRender = !this.rendered;
      const context = await this._prepareContext(options);
      const result = await this._renderHTML(context, options);
      if (options.isFirstRender) this.#frame();
      this._replaceHTML(result, this.window.content, options);
      if (options.isFirstRender) document.body.append(this.element);
      instances.set(this.id, this);
      this.rendered = true;
      this.setPosition(options.position);
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      this._announce("render", this.element, context, options);
      if (options.force) this.maximize().then(() => this.bringToFront());
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.element.remove();
      this.#popup?.close();
      Object.assign(this, { element: undefined, rendered: false });
      instances.delete(this.id);
      this._onClose(options);
      this._announce("close");
    });
  }

  setPosition(position: Data = {}): Data {
    const { width, height, left, top } = Object.assign(this.position, position);
    const pixels = (length: number | string) => (length === "auto" ? "" : `${length}px`);
    const { style } = this.element;
    Object.assign(style, { width: pixels(width), height: pixels(height) });
    const within = (wanted: number | undefined, room: number) =>
      Math.max(0, Math.min(wanted ?? room / 2, room));
    style.left = pixels(within(left, innerWidth - this.element.offsetWidth));
    style.top = pixels(within(top, innerHeight - this.element.offsetHeight));
    return this.position;
  }

  bringToFront(): void {
    if (this.rendered) this.element.style.zIndex = ++topmost;
  }
  async minimize(): Promise<void> {
    this.minimized = this.element.classList.toggle("minimized", true);
  }
  async maximize(): Promise<void> {
    this.minimized = this.element.classList.toggle("minimized", false);
  }

  async _prepareContext(_options: Data): Promise<Data> {
    return {};
  }
  _renderHTML(_context: Data, _options: Data): unknown {
    throw new Error(`${this.constructor.name} is not renderable: it lacks _renderHTML and _replaceHTML`);
  }
  _replaceHTML(_result: Loose, _content: HTMLElement, _options: Data): void {
    throw new Error(`${this.constructor.name} is not renderable: it lacks _replaceHTML`);
  }
  _onFirstRender(_context: Data, _options: Data): unknown {
    return undefined;
  }
  _onRender(_context: Data, _options: Data): unknown {
    return undefined;
  }
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onDetach(_from: Document, _to: Document): void {}
  _onAttach(_from: Document, _to: Document): void {}

  /** The stand-in's own: fires a hook for each class in the chain. */
  _announce(hook: string, ...args: unknown[]): void {
    for (const { name } of lineage(this)) Hooks.callAll(`${hook}${name}`, this, ...args);
  }

  /** The stand-in's own. Version 13 is not known to honour `onClick`, so here it does not. */
  _headerButtons(): HTMLElement[] {
    const controls: Data[] = [...this.options.window.controls];
    this._announce("getHeaderControls", controls);
    return controls
      .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible))
      .map(({ label, action, onClick }) => {
        const clicked = game.release.generation > 13 && onClick;
        return button(
          game.i18n.localize(label),
          clicked || (() => {}),
          clicked ? {} : { "data-action": action },
        );
      });
  }

  #inTurn(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done.then(() => this);
  }

  #frame(): void {
    const { tag, classes, window: frame, actions } = this.options;
    const title = el("h1", { class: "window-title" }, this.title);
    const header = el("header", { class: "window-header" }, title, ...this._headerButtons());
    if (game.release.generation > 13)
      header.append(button("↗", () => this.#detach(), { "aria-label": "Detach Window" }));
    header.append(button("✕", () => this.close(), { "aria-label": "Close Window" }));
    header.addEventListener("dblclick", () => (this.minimized ? this.maximize() : this.minimize()));
    const content = el("section", { class: ["window-content", ...frame.contentClasses].join(" ") });
    this.window = strict({ header, title, content }, "ApplicationV2.window");
    this.element = el(tag, { id: this.id, class: classes.join(" ") }, header, content);
    this.element.addEventListener("pointerdown", () => this.bringToFront());
    this.element.addEventListener("click", (event: Loose) => {
      const target = event.target.closest("[data-action]");
      const action = actions[target?.dataset.action];
      (action?.handler ?? action)?.call(this, event, target);
    });
  }

  /** The element moves to another document, which has the manifest's styles and none added since. */
  async #detach(): Promise<void> {
    const popup = open("detached", this.id, "popup,width=700,height=800") as Window;
    await new Promise((resolve) => popup.addEventListener("load", resolve));
    popup.document.body.className = `${document.body.className} detached`;
    popup.document.body.append(this.element);
    this.#popup = popup;
    this._onDetach(document, popup.document);
  }

  async #attach(): Promise<void> {
    const from = this.element.ownerDocument;
    document.body.append(this.element);
    this.#popup?.close();
    this._onAttach(from, document);
  }
}
strict(ApplicationV2.prototype, "ApplicationV2");
