/** A world's first state, from the few things that a test cares about. */
import { complete, type Data, type Setup } from "../data.ts";

export interface TokenPlan extends Data {
  /** The name of its actor, if it has one. An `npc` is unlinked, unless `actorLink` says otherwise. */
  actor?: string;
  /** Its top-left corner. The map begins after the padding: at 1000, 800 by default. */
  x?: number;
  y?: number;
}

export interface ScenePlan extends Data {
  name: string;
  tokens?: TokenPlan[];
}

export interface WorldPlan extends Partial<Omit<Setup, "generation">> {
  /** By default one, called GM. */
  gms?: string[];
  /** Each player's name, with the names of the actors they own. The first is their assigned character. */
  players?: Record<string, string[]>;
  /** Source data, as the systems' `actors.ts` builds it. */
  actors?: Data[];
  /** The first is active. By default there is one, with a token for each actor. */
  scenes?: ScenePlan[];
  /** World settings, as `{"dnd5e.rulesVersion": "legacy"}`. */
  settings?: Data;
}

export function planWorld({ gms = ["GM"], players = {}, ...plan }: WorldPlan): Data {
  const actors = (plan.actors ?? []).map((actor) => complete("Actor", actor));
  const actorNamed = (name: string) => {
    const actor = actors.find((each) => each.name === name);
    if (!actor) throw new Error(`The plan has no actor called ${name}`);
    return actor;
  };
  const users = gms.map((name) => complete("User", { name, role: 4 }));
  for (const [name, owned] of Object.entries(players)) {
    const user = complete("User", { name, character: owned[0] ? actorNamed(owned[0])._id : null });
    for (const each of owned) actorNamed(each).ownership[user._id] = 3;
    users.push(user);
  }
  const token = ({ actor: name, ...given }: TokenPlan, index: number) => {
    const actor = name === undefined ? undefined : actorNamed(name);
    const friend = actor?.type === "character";
    const own = actor && { name, actorId: actor._id, actorLink: friend, disposition: friend ? 1 : -1 };
    return { name: "Token", x: 1200, y: 1000 + 300 * index, ...own, ...given };
  };
  const scenes = plan.scenes ?? [{ name: "Streets", tokens: actors.map(({ name }) => ({ actor: name })) }];
  return {
    users,
    actors,
    scenes: scenes.map((scene, index) =>
      complete("Scene", { active: index === 0, ...scene, tokens: (scene.tokens ?? []).map(token) }),
    ),
    settings: Object.entries(plan.settings ?? {}).map(([key, value]) =>
      complete("Setting", { key, value: JSON.stringify(value), user: null }),
    ),
    messages: [],
    combats: [],
    journal: [],
  };
}
