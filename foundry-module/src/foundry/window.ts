import { signal } from "@preact/signals";
import { ID } from "./core";
import "./window.css";

export const windowIsOpen = signal(false);

const WIDTH = 760;
const SIDEBAR = 360;

/** Foundry would take these to cycle tokens, pause the game, pan the map or delete the selected token. */
const KEYS_OF_OURS = /^(Tab|Enter| |Arrow.*|Home|End|Delete|Backspace)$/;

/** Draws the window's contents in an element, and returns the way to take them down. */
type Draw = (element: HTMLElement) => () => void;

export interface Window {
  show(): Promise<unknown>;
  toggle(): Promise<unknown>;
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
  const show = () => app.render({ force: true });
  return { show, toggle: () => (app.rendered && !app.minimized ? app.close() : show()) };
}
