/** Every setting is this browser's own. Foundry sends any other kind to every player. */
import { ID } from "./core";

/** A token is only ever sent to the address that issued it. */
export interface Pairing {
  url: string;
  token: string;
}

export function registerSettings(): void {
  game.settings.register(ID, "pairings", { scope: "client", config: false, type: Object, default: {} });
  game.settings.register(ID, "greeted", { scope: "client", config: false, type: Array, default: [] });
  game.settings.register(ID, "opens-itself", {
    name: "JAUNT.foundry.settings.opens-itself",
    hint: "JAUNT.foundry.settings.opens-itself-hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}

/** A client setting is shared by every world and user in the browser. */
const pairingKey = () => `${game.world.id} ${game.user.id}`;

export function storedPairing(): Pairing | null {
  return game.settings.get(ID, "pairings")[pairingKey()] ?? null;
}

export function storePairing(pairing: Pairing | null): void {
  const { [pairingKey()]: _, ...others } = game.settings.get(ID, "pairings");
  game.settings.set(ID, "pairings", pairing ? { ...others, [pairingKey()]: pairing } : others);
}
