/** Foundry's users, actors and tokens, as the server and the screens know them. */
import type { CharacterInput, Person, Seating } from "../generated";
import type { System } from "../systems";
import type { Candidate } from "../ui/platform";
import { actorAt, tokenAt } from "./core";
import { isPicture, portraitOf } from "./portraits";

const MOST_NAME_LETTERS = 120;
const MOST_OWNERS = 100;
const DISPOSITIONS: Record<number, Candidate["disposition"]> = {
  1: "friendly",
  0: "neutral",
  [-1]: "hostile",
};

/** Foundry allows names that the server would refuse. */
export function nameFor(name: string | null): string {
  return [...(name ?? "").toWellFormed().trim()].slice(0, MOST_NAME_LETTERS).join("") || "?";
}

export function personOf(user: User.Stored): Person {
  return { id: user.id, name: nameFor(user.name), role: user.isGM ? "gm" : "player" };
}

export function seatsOf(actor: Actor, system: System | null): Actor[] {
  return system ? system.seats(actor) : [actor];
}

/** Those whom the server knows of before any game. Summons and the like are enrolled when they take a seat. */
export function isPartyMember(actor: Actor, system: System | null): boolean {
  const played =
    (actor.type as string) === "character" || game.users.some((user) => user.character === actor);
  return played && !actor.isToken && actor.hasPlayerOwner && seatsOf(actor, system).includes(actor);
}

/** An NPC goes by its token's name and picture, which may be a disguise. */
function looksOf(actor: Actor, token: TokenDocument | null): { name: string; pictures: string[] } {
  const mask = actor.token ?? (actor.hasPlayerOwner ? null : token);
  return {
    name: nameFor(mask?.name || actor.name),
    pictures: [mask?.texture.src, actor.img].filter(isPicture),
  };
}

export async function characterOf(actor: Actor, token: TokenDocument | null): Promise<CharacterInput> {
  const { name, pictures } = looksOf(actor, token);
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const owners = players.slice(0, MOST_OWNERS).map(({ id }) => id);
  const portrait = await portraitOf(pictures[0]);
  return { id: actor.uuid, name, sheet: {}, owners, portrait, home: "foundry", extra: !owners.length };
}

/** A player may name their own characters and tokens in plain sight, each with no token but its own. */
export function mayNameSeat(user: User, { character, token: uuid }: Seating): boolean {
  const [actor, token] = [actorAt(character), tokenAt(uuid)];
  if (user.isGM || (!actor && !uuid)) return true;
  if (!actor || (uuid && token?.actor !== actor)) return false;
  return actor.hasPlayerOwner || (token !== null && !token.hidden);
}

export function candidateOf(actor: Actor, token: TokenDocument | null): Candidate {
  const { name, pictures } = looksOf(actor, token);
  const order = game.combat?.turns.findIndex((turn) => turn.token === token) ?? -1;
  return {
    id: actor.uuid,
    name,
    npc: !actor.hasPlayerOwner,
    portrait: pictures[0],
    ...(token && {
      token: token.uuid,
      selected: token.object?.controlled,
      targeted: token.object?.isTargeted,
      disposition: DISPOSITIONS[token.disposition],
      combatOrder: order < 0 ? undefined : order,
    }),
  };
}

/** The scene's tokens, the selected first, and then the party. A player gets their own, and their targets. */
export function candidates(system: System | null): Candidate[] {
  const found = new Map<string, Candidate>();
  const add = (candidate: Candidate) => found.set(candidate.id, { ...candidate, ...found.get(candidate.id) });
  const tokens = (game.scenes.current?.tokens.contents ?? [])
    .filter((token) => token.isOwner || (token.object?.isTargeted && !token.hidden))
    .sort((a, b) => Number(b.object?.controlled ?? 0) - Number(a.object?.controlled ?? 0));
  const seats = tokens.flatMap((token) =>
    (token.actor ? seatsOf(token.actor, system) : []).map((actor) => ({ actor, token })),
  );
  for (const { actor, token } of seats) if (actor === token.actor) add(candidateOf(actor, token));
  // A group's token stands for its members, who keep any token of their own.
  for (const { actor, token } of seats.filter(
    (seat) => seat.actor !== seat.token.actor && seat.actor.isOwner,
  )) {
    const member = found.get(actor.uuid) ?? candidateOf(actor, null);
    found.set(actor.uuid, { ...member, selected: member.selected || token.object?.controlled });
  }
  for (const actor of game.actors)
    if (actor.isOwner && isPartyMember(actor, system)) add(candidateOf(actor, null));
  return [...found.values()];
}
