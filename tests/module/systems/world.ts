/** One GM's client of the stand-in, with no browser: each write comes straight back, as from Foundry's server. */
import { findSystem, type System } from "../../../foundry-module/src/systems/index.ts";
import strings from "../../../foundry-module/src/systems/strings.json";
import { fill, receive } from "../../stand-in/client/document.ts";
import * as documents from "../../stand-in/client/documents.ts";
import { standIn } from "../../stand-in/client/globals.ts";
import { CONFIG, Collection, game, Hooks, utils } from "../../stand-in/client/index.ts";
import { complete, type Data, type Loose } from "../../stand-in/data.ts";
import installD35E from "../../stand-in/systems/D35E/index.ts";
import installDnd5e from "../../stand-in/systems/dnd5e/index.ts";

export const VERSIONS = ["5.3.3", "6.0.0"];

export interface World {
  system: System;
  actors: Loose[];
  actor: Loose;
  /** Let this many more writes through, then fail each one, as a closing browser would. */
  cutAfter(writes: number): void;
}

const listening: [string, number][] = [];
const listen = Hooks.on;
Hooks.on = (hook, handler) => {
  const id = listen(hook, handler);
  listening.push([hook, id]);
  return id;
};

export function openWorld(version: string, sources: Data[], rulesVersion = "modern"): World {
  for (const [hook, id] of listening.splice(0)) Hooks.off(hook, id);
  const id = version.startsWith("2") ? "D35E" : "dnd5e";
  const english = (key: string) => (strings as Data)[key.replace("JAUNT.", "")];
  let writesLeft = Infinity;
  Object.assign(game, {
    system: { id, version },
    release: { generation: version.startsWith("6") ? 14 : 13 },
    user: { id: "gm", name: "GM", isGM: true, targets: new Set() },
    userId: "gm",
    users: new Collection(),
    actors: new Collection(),
    messages: new Collection(),
    scenes: [],
    settings: { register() {}, get: () => rulesVersion },
    i18n: {
      localize: english,
      format: (key: string, data: Data) =>
        english(key).replace(/{(\w+)}/g, (_: string, name: string) => data[name]),
    },
  });
  Object.assign(standIn, {
    world: { actors: sources.map((source) => complete("Actor", source)), messages: [] },
    collections: { actors: game.actors, messages: game.messages },
    socket: {
      async emitWithAck(_: string, operation: Data) {
        const sent = JSON.stringify(operation);
        await new Promise((resolve) => setImmediate(resolve));
        if (writesLeft-- <= 0) return { error: "cut off" };
        receive(JSON.parse(sent), "gm");
        return {};
      },
    },
  });
  const reportError = (error: unknown) => Promise.reject(error);
  Object.assign(globalThis, {
    game,
    CONFIG,
    Hooks,
    foundry: { utils },
    fromUuid: utils.fromUuid,
    reportError,
  });
  for (const each of Object.values(documents)) CONFIG[each.documentName] = { documentClass: each };
  (id === "D35E" ? installD35E : installDnd5e)();
  const system = findSystem() as System;
  system.init();
  fill(game.actors, "Actor", standIn.world.actors, null);
  const actors = game.actors.contents;
  const cutAfter = (writes: number) => {
    writesLeft = writes;
  };
  return { system, actors, actor: actors[0], cutAfter };
}

/** A check's bonuses as a player would read them. */
export const arithmetic = ({ bonuses }: Loose = {}) =>
  bonuses.map(({ label, flat, count, faces }: Data) => `${label} ${count ? `${count}d${faces}` : flat}`);
