/** The token controls, the token HUD and keybindings. */
import type { Data, Loose } from "../data.ts";
import { button, byId, canvas, el, game, Hooks } from "./globals.ts";
import { strict } from "./strict.ts";

export class SceneControls {
  controls: Data = {};
  #active = "select";

  get tool(): Data {
    return this.controls.tokens.tools[this.#active];
  }

  /** Tools are gathered once, and again only on `reset`. */
  async render({ reset = false } = {}): Promise<void> {
    if (reset || !this.controls.tokens) {
      const select = { name: "select", title: "Select Tokens", order: 1 };
      this.controls = { tokens: { name: "tokens", tools: { select } } };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const tools = Object.values<Data>(this.controls.tokens.tools).filter((tool) => tool.visible !== false);
    const buttons = tools
      .sort((a, b) => a.order - b.order)
      .map((tool) => {
        const press = (event: Event) => {
          if (!canvas.ready) return;
          if (tool.toggle) tool.active = !tool.active;
          else if (!tool.button) this.#active = tool.name;
          tool.onChange?.(event, tool.toggle ? tool.active : true);
        };
        return button(game.i18n.localize(tool.title), press, { "data-tool": tool.name, class: tool.icon });
      });
    byId("scene-controls").replaceChildren(...buttons);
  }
}
strict(SceneControls.prototype, "ui.controls");

export class TokenHUD {
  object: Loose = undefined;
  element: HTMLElement | undefined = undefined;

  get document(): Loose {
    return this.object?.document;
  }
  get rendered(): boolean {
    return !!this.element;
  }

  async bind(token: Data): Promise<void> {
    this.close();
    const { x, y } = canvas.stage.toGlobal(token.center);
    const columns = ["left", "middle", "right"].map((side) => el("div", { class: `col ${side}` }));
    this.object = token;
    this.element = el("form", { id: "token-hud", style: `left:${x}px;top:${y}px` }, ...columns);
    byId("map").append(this.element);
    Hooks.callAll("renderTokenHUD", this, this.element, {}, {});
  }

  async close(): Promise<void> {
    this.element?.remove();
    this.element = this.object = undefined;
  }
}
strict(TokenHUD.prototype, "TokenHUD");

export class Keybindings {
  readonly actions = new Map<string, Data>();
  #started = false;

  register(namespace: string, action: string, data: Data): void {
    if (this.#started) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, data);
  }

  initialize(): void {
    this.#started = true;
    addEventListener("keydown", (event) => {
      if ((event.target as Element).matches("input, select, textarea")) return;
      const held = Object.entries({ Alt: event.altKey, Control: event.ctrlKey, Shift: event.shiftKey });
      const matches = ({ key, modifiers = [] }: Data) =>
        key === event.code &&
        held.every(
          ([name, down]) =>
            modifiers.some((each: string) => each.toUpperCase() === name.toUpperCase()) === down,
        );
      for (const { editable = [], restricted, onDown } of this.actions.values()) {
        if ((game.user.isGM || !restricted) && editable.some(matches) && onDown?.({ event })) return;
      }
      const hovered = event.code === "KeyT" && canvas.tokens?.placeables.find((token: Data) => token.hover);
      if (hovered) hovered.setTarget(!hovered.isTargeted, { releaseOthers: !event.shiftKey });
    });
  }
}
strict(Keybindings.prototype, "game.keybindings");
