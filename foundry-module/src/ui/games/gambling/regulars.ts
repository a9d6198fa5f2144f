import type { GamblingRegular, GamblingRules, Seating } from "../../../generated";
import { randomId } from "../../link/link";
import type { Session } from "../../session";
import { seatingOf } from "../../sheets";
import { READ_CATALOGUE } from "./catalogue";
import { faceOf } from "./faces";

/** Gives regulars characters that the server keeps, so that they need no actors. Null if refused. */
async function enrol(session: Session, regulars: readonly GamblingRegular[]): Promise<Seating[] | null> {
  const characters = regulars.map(({ name, sheet }) => ({
    id: randomId(),
    name,
    sheet,
    portrait: faceOf(name),
    extra: true,
  }));
  if (!(await session.tell({ tag: "enrol", characters }))) return null;
  return characters.map(({ id }, place) =>
    seatingOf(id, { autopilot: true, persona: regulars[place].persona }),
  );
}

export async function openHall(session: Session, house: string, tables: number, name: string | null) {
  const query = { tag: "gambling.furnish", house, tables, name } as const;
  const hall = await session.find("gambling.hall", { tag: "consult", query });
  for (const { terms, regulars } of hall?.tables ?? []) {
    const seats = await enrol(session, regulars);
    if (!seats || !(await session.tell({ tag: "open", terms, seats }))) return;
  }
}

/** A seat for a new regular who suits the table. */
export async function findRegular(
  session: Session,
  { quality, tool, stake }: Pick<GamblingRules, "quality" | "tool" | "stake">,
): Promise<Seating | null> {
  const taken = session.store.characters.value.slice(-200).map(({ name }) => name);
  const query = { tag: "gambling.find-regular", quality, tool, stake, taken } as const;
  const found = await session.find("gambling.newcomer", { tag: "consult", query });
  return found && ((await enrol(session, [found.regular]))?.[0] ?? null);
}

/** The party and two regulars, at the first of a modest house's games that has room: poker, as a rule. */
export async function quickStart(session: Session, party: readonly Seating[]) {
  const catalogue = await session.find("gambling.catalogue", READ_CATALOGUE);
  const house = catalogue?.houses.find(({ id }) => id === "modest");
  if (!catalogue || !house) return;
  const size = party.length + 2;
  const roomiest = catalogue.games.reduce((best, game) => (game.most > best.most ? game : best));
  const game = catalogue.games.find(({ teams, most }) => !teams && most >= size) ?? roomiest;
  const seats = [...party];
  while (seats.length < Math.min(size, game.most)) {
    const regular = await findRegular(session, { ...house, tool: game.tool });
    if (!regular) return;
    seats.push(regular);
  }
  await session.open({ tag: "gambling", game: game.id, house: house.id }, seats);
}
