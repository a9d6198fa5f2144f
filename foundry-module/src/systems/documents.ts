/** The parts of Foundry's documents that adapters use. Its own types know no system's data. */

export const MODULE = "city-jaunt";

export type Update = Record<string, unknown>;

export interface OwnedItem<Data = unknown> {
  id: string;
  name: string;
  type: string;
  system: Data;
  flags: { [MODULE]?: { was?: string | null } };
  toObject(): Update;
}

export interface SystemActor<Data = unknown, Owned extends OwnedItem = OwnedItem> {
  uuid: string;
  name: string;
  type: string;
  system: Data;
  flags: Record<string, Update | undefined>;
  items: { contents: Owned[]; get(id: string): Owned | undefined };
  update(changes: Update, options?: Update): Promise<unknown>;
  createEmbeddedDocuments(type: "Item", data: Update[], options: Update): Promise<unknown>;
  deleteEmbeddedDocuments(type: "Item", ids: string[]): Promise<unknown>;
}

/** Foundry's actor as its system has prepared it. */
export function prepared<Prepared extends SystemActor>(actor: Actor): Prepared {
  return actor as unknown as Prepared;
}

export function plain(actor: SystemActor): Actor {
  return actor as unknown as Actor;
}

/** Listen to a hook that Foundry's types don't list. */
export function on<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown): void {
  (Hooks as unknown as { on(hook: string, listener: unknown): number }).on(hook, listener);
}
