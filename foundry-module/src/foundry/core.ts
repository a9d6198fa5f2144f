/** The module's name in Foundry, and the few calls that everything else makes. */
import type { Line } from "../generated";
import type { Locale } from "../ui/words";

export const ID = "city-jaunt";

/** For hooks that the type definitions lack or get wrong: our own, other modules', and those named by class. */
export const anyHooks = Hooks as unknown as {
  on<Args extends unknown[]>(hook: string, handler: (...args: Args) => unknown): number;
  off(hook: string, id: number): void;
  callAll(hook: string, ...args: unknown[]): boolean;
};

export const locale: Locale = {
  translate: (key) => (game.i18n.has(`JAUNT.${key}`) ? game.i18n.localize(`JAUNT.${key}`) : undefined),
  metric: () => /^(m|km|met(er|re).*)\.?$/i.test(game.scenes.current?.grid.units.trim() ?? ""),
};

/** Notifications take HTML. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

export function said(key: string, args: Line["args"] = {}): Line {
  return { key, args, roll: null };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An id may be a player's own invention, or name a character that only the server keeps. */
function documentAt(uuid: string | null | undefined): unknown {
  return uuid && /^(Actor|Scene)(\.\w+){1,5}$/.test(uuid) ? fromUuidSync(uuid, { strict: false }) : null;
}

export function actorAt(uuid: string | null | undefined): Actor | null {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : null;
}

export function tokenAt(uuid: string | null | undefined): TokenDocument | null {
  const found = documentAt(uuid);
  return found instanceof TokenDocument ? found : null;
}

/** For promises of Foundry's that may never settle, as in a hidden tab. */
export function withinTime<T>(ms: number, work: Promise<T>, otherwise: T): Promise<T> {
  return Promise.race([work, new Promise<T>((resolve) => setTimeout(resolve, ms, otherwise))]);
}
