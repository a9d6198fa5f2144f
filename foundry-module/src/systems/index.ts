import type { System } from "./system.ts";

export * from "./system.ts";

const adapters = import.meta.glob<System>("./*/index.ts", { eager: true, import: "default" });

/** The adapter in the folder named after the world's game system; null where there is none. */
export function findSystem(): System | null {
  return adapters[`./${game.system?.id}/index.ts`] ?? null;
}
