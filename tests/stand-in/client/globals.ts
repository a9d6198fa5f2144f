/** The objects that everything else hangs on. `boot.ts` fills them. */
import type { Data, Loose } from "../data.ts";
import { strict } from "./strict.ts";

export const game: Data = strict({ ready: false, dice3d: undefined }, "game");
export const ui: Data = strict({}, "ui");
export const canvas: Data = strict({ ready: false, initialized: false, scene: null }, "canvas");
export const CONFIG: Data = strict({ statusEffects: [], queries: {} }, "CONFIG");

/** The stand-in's own state and controls, which tests reach as `standIn`. Not part of Foundry. */
export const standIn: Data = { world: {}, diceShown: [] };

export const CONST = strict(
  {
    DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
    GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
    JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
  },
  "CONST",
);

type Handler = (...args: Loose[]) => unknown;
let handlers: { hook: string; id: number; fn: Handler; once: boolean }[] = [];
let lastId = 0;

function listen(hook: string, fn: Handler, once: boolean): number {
  handlers.push({ hook, id: ++lastId, fn, once });
  return lastId;
}

/** Handlers are never awaited, and one that throws does not stop the rest. */
function fire(hook: string, args: unknown[], vetoes: boolean): boolean {
  for (const handler of handlers.filter((each) => each.hook === hook)) {
    if (handler.once) Hooks.off(hook, handler.id);
    try {
      if (handler.fn(...args) === false && vetoes) return false;
    } catch (error) {
      reportError(error);
    }
  }
  return true;
}

export const Hooks = strict(
  {
    on: (hook: string, fn: Handler) => listen(hook, fn, false),
    once: (hook: string, fn: Handler) => listen(hook, fn, true),
    off(hook: string, which: number | Handler): void {
      handlers = handlers.filter((each) => each.hook !== hook || (each.id !== which && each.fn !== which));
    },
    call: (hook: string, ...args: unknown[]) => fire(hook, args, true),
    callAll: (hook: string, ...args: unknown[]) => fire(hook, args, false),
  },
  "Hooks",
);

/** Builds an element. Keys that start with `on` are listeners, and the rest are attributes. */
export function el(tag: string, attributes: Data = {}, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== undefined) element.setAttribute(key, value);
  }
  element.append(...children);
  return element;
}

export const button = (label: string, onclick: (event: Loose) => unknown, attributes: Data = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

export const byId = (id: string) => document.getElementById(id) as HTMLElement;
