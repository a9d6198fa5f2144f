import { signal } from "@preact/signals";
import { ID } from "./core";
import "./window.css";

export const windowIsOpen = signal(false);

const WIDTH = 760;
const NARROW = 400;
const SIDEBAR = 360;
const ENOUGH_MAP = 700;

/** Foundry would take these to cycle tokens, pause the game, pan the map or delete the selected token. */
const KEYS_OF_OURS = /^(Tab|Enter| |Arrow.*|Home|End|Delete|Backspace)$/;

/** Draws the window's contents in an element, and returns the way to take them down. */
type Draw = (element: HTMLElement) => () => void;

export interface Window {
  show(): Promise<unknown>;
  toggle(): Promise<unknown>;
  /** On a small screen, narrows the window while a game is played on the map, and widens it afterwards. */
  makeWay(forMap: boolean): void;
}

/** Preact draws everything inside the frame, and its elements move with the frame into a pop-out. */
export function createWindow(draw: Draw): Window {
  class CityJauntWindow extends foundry.applications.api.ApplicationV2 {
    static override DEFAULT_OPTIONS = {
      id: ID,
      classes: ["cj-window"],
      window: { title: "JAUNT.foundry.title", icon: "cj-glyph cj-glyph-city-jaunt", resizable: true },
      // Beside the sidebar, which leaves the middle of the map in view.
      position: {
        width: WIDTH,
        height: Math.min(800, innerHeight - 120),
        top: 40,
        left: innerWidth - WIDTH - SIDEBAR,
      },
    };
    #takeDown: (() => void) | undefined;

    protected override async _renderHTML(): Promise<void> {}

    protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
      if (this.#takeDown) return;
      const root = content.appendChild(content.ownerDocument.createElement("div"));
      root.className = "cj-window-root";
      root.addEventListener("keydown", (event) => KEYS_OF_OURS.test(event.key) && event.stopPropagation());
      this.#takeDown = draw(root);
      windowIsOpen.value = true;
    }

    protected override _onClose(): void {
      this.#takeDown?.();
      this.#takeDown = undefined;
      windowIsOpen.value = false;
    }
  }

  const app = new CityJauntWindow();
  let wanted = false;
  let given = 0;
  const resize = () => {
    const { width, left } = app.position;
    if (!app.rendered || typeof width !== "number" || wanted === given > 0) return;
    const give = !wanted
      ? -given
      : innerWidth - SIDEBAR - width < ENOUGH_MAP
        ? Math.max(0, width - NARROW)
        : 0;
    app.setPosition({ width: width - give, left: left + give });
    given += give;
  };
  const show = () => app.render({ force: true }).then(resize);
  return {
    show,
    toggle: () => (app.rendered && !app.minimized ? app.close() : show()),
    makeWay(forMap) {
      wanted = forMap;
      resize();
    },
  };
}
