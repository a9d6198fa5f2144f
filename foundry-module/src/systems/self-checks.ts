/** The frame of an adapter's self-checks, which try its reading of the system on the world's own actors. */

import type { SystemCheck } from "./system.ts";

const SAMPLE = 8;

/** `faults` names what is amiss; none means that the check holds. */
export function selfCheck(id: string, faults: () => string[] | Promise<string[]>): SystemCheck {
  return {
    id,
    async run() {
      const found = await faults();
      return !found.length || (game.i18n?.format("JAUNT.systems.amiss", { what: found.join(", ") }) ?? "");
    },
  };
}

/** Player characters first. With no actor nothing has been tried, which is not a pass. */
export function onActors(id: string, faults: (actor: Actor) => string[] | Promise<string[]>): SystemCheck {
  return selfCheck(id, async () => {
    const ofType = (type: string) => game.actors?.contents.filter((actor) => actor.type === type) ?? [];
    const actors = [...ofType("character"), ...ofType("npc")].slice(0, SAMPLE);
    if (!actors.length) return [game.i18n?.localize("JAUNT.systems.no-actors") ?? ""];
    const found = await Promise.all(
      actors.map(async (actor) => (await faults(actor)).map((fault) => `${actor.name}: ${fault}`)),
    );
    return found.flat();
  });
}

/** The paths under `system` that don't hold a number. */
export function missingNumbers(actor: Actor, paths: string[]): string[] {
  return paths.filter((path) => typeof foundry.utils.getProperty(actor.system, path) !== "number");
}
