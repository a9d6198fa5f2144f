/** Chases for the specs in this folder. The scenes are 100 pixels to a space, and begin at 1000, 800. */
import type { ChaseBoard, ChaseTermsInput } from "../../../foundry-module/src/generated/index.ts";
import { expect, type FoundryUser, type FoundryWorld } from "../foundry.ts";

/** A token's corner, and the centre of its space, by column and row of the map. */
export const corner = (column: number, row: number) => ({ x: 1000 + 100 * column, y: 800 + 100 * row });
export const space = (column: number, row: number) => corner(column + 0.5, row + 0.5);

export const press = (user: FoundryUser, name: string | RegExp) =>
  user.page.getByRole("button", { name, exact: true }).click();

export async function boardOf(user: FoundryUser): Promise<ChaseBoard | undefined> {
  return (await user.tables()).at(-1)?.board as ChaseBoard | undefined;
}

export function expectFeet(user: FoundryUser, feet: number[]): Promise<void> {
  return expect.poll(async () => (await boardOf(user))?.runners.map((runner) => runner.feet)).toEqual(feet);
}

export function expectToken(world: FoundryWorld, name: string, centre: object): Promise<void> {
  return expect.poll(() => world.token(name).centre).toEqual(centre);
}

/** The labels on this user's canvas. */
export function labels(user: FoundryUser): Promise<string[]> {
  return user.run(({ canvas }) =>
    canvas.interface.children.flatMap((layer: any) => layer.children.flatMap((each: any) => each.text ?? [])),
  );
}

/** As a macro would: the first token flees the second, which moves first. Nobody is on autopilot. */
export async function openChase(
  world: FoundryWorld,
  gm: FoundryUser,
  names: string[],
  terms: Partial<ChaseTermsInput>,
) {
  const runners = [{ tag: "chase.place", role: "quarry" }, { tag: "chase.place" }];
  await gm.run(({ api }, { terms, seats }) => api.start(terms, seats), {
    terms: { tag: "chase", runners, order: [1, 0], ...terms },
    seats: names.map((name) => ({ who: world.token(name).uuid, autopilot: false })),
  });
}

/** Puts these tokens into a running combat, in this order. */
export function fight(world: FoundryWorld, gm: FoundryUser, ...names: string[]): Promise<void> {
  return gm.run(
    async ({ game, CONFIG }, ids) => {
      const sceneId = game.scenes.current.id;
      const combatants = ids.map((tokenId, place) => ({ tokenId, sceneId, initiative: 20 - place }));
      const combat = await CONFIG.Combat.documentClass.create({ scene: sceneId, active: true });
      await combat.createEmbeddedDocuments("Combatant", combatants);
    },
    names.map((name) => world.token(name)._id),
  );
}

export function course(more: object = {}): ChaseTermsInput["inline"] {
  return { tag: "chase.course", id: "lanes", name: "Lanes", environment: "dense", finish: 300, ...more };
}

export function view(user: FoundryUser, scene: string): Promise<undefined> {
  return user.run(async ({ game }, name) => void (await game.scenes.getName(name).view()), scene);
}
