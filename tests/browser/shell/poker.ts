import type { Page } from "@playwright/test";
import type { SettingsInput } from "../../../foundry-module/src/generated";
import { expect, hand, offer, type PageWorld } from "../page";

export const POKER = { tag: "gambling", game: "poker", house: "modest" } as const;

/** A hand of poker for 1 gp between Ana's Mira, who has +3, and Bo's Tobin, who has +0. Each has 50 gp. */
export async function dealPoker(world: PageWorld, settings: SettingsInput = {}): Promise<string> {
  await world.send({ tag: "configure", settings: { pace_ms: 0, ...settings } });
  await world.enrol("Mira", { purse: 5000, abilities: { int: 3 } }, "Ana");
  await world.enrol("Tobin", { purse: 5000 }, "Bo");
  return world.open(POKER, ["Mira", "Tobin"]);
}

/** Answers a seat's prompt from behind the scenes, with a d20 of our choosing if it calls for one. */
export async function answer(world: PageWorld, seat: number, choice: string, face?: number): Promise<void> {
  const prompt = () => world.store.tables.value[0]?.seats.find((each) => each.seat === seat)?.prompt;
  const offered = () => prompt()?.offers.find((each) => each.choice.tag === `gambling.${choice}`);
  await expect.poll(offered).toBeDefined();
  const help = face ? { faces: [face] } : null;
  const table = world.store.tables.value[0].id;
  await world.send({ tag: "answer", table, seat, prompt: prompt()!.id, choice: offered()!.choice, help });
}

export async function bothPlayFair(world: PageWorld): Promise<void> {
  await answer(world, 0, "play-fair");
  await answer(world, 1, "play-fair");
}

/** Mira's 15 beats Tobin's 5. */
export async function miraWins(world: PageWorld): Promise<void> {
  await bothPlayFair(world);
  await answer(world, 0, "throw", 12);
  await answer(world, 1, "throw", 5);
}

export const purse = (world: PageWorld, name: string) =>
  world.store.characters.value.find(({ id }) => id === name)?.purse;
export const playFair = (page: Page) => offer(page, "gambling.play-fair");
export const roll = (page: Page) => offer(page, "gambling.throw");
export const seatOptions = (gm: Page, name: string) =>
  hand(gm)
    .getByRole("button", { name: `Options for ${name}` })
    .click();
export const press = (within: Pick<Page, "getByRole">, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();
