/** A small world and a hand of poker, which most specs here use to have something at stake. */
import type { TermsInput } from "../../../foundry-module/src/generated/index.ts";
import type { Data } from "../../stand-in/data.ts";
import { hero, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, type FoundryUser, type FoundryWorld, type WorldPlan } from "../foundry.ts";
import { offer } from "../page.ts";

/** A loser pays 5 gp, and the house pays the winner 1 gp for each point of the lead. */
export const POKER = { tag: "gambling", game: "poker", stake: 500, rate: 100 } as const;

/** Mira's bonus leaves the dice no say. */
export const TAVERN = {
  actors: [hero("Mira", { gp: 50, bonus: "+40" }), hero("Tobin", { gp: 50 }), npc("Thug", { gp: 50 })],
  players: { Ana: ["Mira"], Bo: ["Tobin"] },
} satisfies WorldPlan;

/** Opens a table for these tokens as a macro would, with no NPC pausing for effect. */
export async function open(world: FoundryWorld, gm: FoundryUser, terms: TermsInput, ...names: string[]) {
  await gm.send({ tag: "configure", settings: { pace_ms: 0 } });
  const seats = names.map((name) => world.token(name).uuid);
  return gm.run(({ api }, { terms, seats }): Promise<string> => api.start(terms, seats), { terms, seats });
}

export const choose = (user: FoundryUser, choice: string) => offer(user.page, `gambling.${choice}`).click();

export async function playHand(...players: FoundryUser[]): Promise<void> {
  for (const choice of ["play-fair", "throw"]) for (const player of players) await choose(player, choice);
}

export function copper({ system: { currency } }: Data): number {
  const worth = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };
  return Object.entries(worth).reduce((sum, [coin, each]) => sum + (currency[coin] ?? 0) * each, 0);
}

/** What the log says was won, in copper, once it tells of this many hands. */
export async function winnings(viewer: FoundryUser, hands = 1): Promise<number> {
  const wins = async () => (await viewer.tables())[0]?.log.filter(({ line }) => line.key === "gambling.wins");
  await expect.poll(wins).toHaveLength(hands);
  return (await wins()).reduce((sum, { line }) => sum + Number(line.args.copper), 0);
}

/** On the sheets that Foundry has stored, Mira has her winnings and the loser has paid each stake, once. */
export async function expectPaid(
  world: FoundryWorld,
  viewer: FoundryUser,
  { loser = "Thug", hands = 1, had = 5000 } = {},
) {
  const purses = [had + (await winnings(viewer, hands)), 5000 - 500 * hands];
  await expect.poll(() => ["Mira", loser].map((name) => copper(world.token(name).actor))).toEqual(purses);
}

export const press = (user: FoundryUser, name: string | RegExp) =>
  user.window.getByRole("button", { name, exact: true }).click();

export const banner = (user: FoundryUser) => user.window.locator(".cj-banners");

export const isRelay = (user: FoundryUser): Promise<boolean> => user.run(({ api }) => api.isRelay());

/** Everything that Foundry's server has sent this user's browsers. */
export const received = (world: FoundryWorld, user: FoundryUser) =>
  world.host.received.get(user.id)!.join("\n");

/** As someone might from the browser's console. */
export function emit(user: FoundryUser, message: unknown): Promise<void> {
  return user.run(({ game }, message) => void game.socket.emit("module.city-jaunt", message), message);
}
