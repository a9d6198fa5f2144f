/** What macros and other modules may rely on: `game.modules.get("city-jaunt").api`, and three hooks. */
import type { CommandInput, Seating, TermsInput } from "../generated";
import type { System } from "../systems";
import { GAMES, gameUi } from "../ui/games";
import { type Session, seatingFor } from "../ui/session";
import type { Table } from "../ui/store";
import { line, list, t } from "../ui/words";
import { candidateOf, seatsOf } from "./characters";
import { actorAt, anyHooks, ID, tokenAt } from "./core";
import type { FoundryLink } from "./link/foundry-link";

/** A token, an actor, or the UUID of either. */
type Who = Actor | TokenDocument | { document: TokenDocument } | string;
/** The object form says how the seat is played. */
type Seat = Who | ({ who: Who } & Partial<Pick<Seating, "autopilot" | "persona">>);

/** An actor is seated by its token on the present scene, if it has one. */
export function seatingsOf(who: Who, system: System | null): Seating[] {
  const given =
    typeof who === "string" ? (tokenAt(who) ?? actorAt(who)) : who && "document" in who ? who.document : who;
  const actor = given instanceof TokenDocument ? given.actor : given;
  if (!(actor instanceof Actor)) throw new Error(t("foundry.api.no-actor"));
  const tokens = [given, actor.token, ...(game.scenes.current?.tokens ?? [])].filter(
    (each) => each instanceof TokenDocument,
  );
  return seatsOf(actor, system).map((each) =>
    seatingFor(candidateOf(each, tokens.find((token) => token.actor === each) ?? null)),
  );
}

/** Hooks fire in every browser, on what its own user may know, and not for what happened before it connected. */
function announceTables(session: Session, link: FoundryLink): void {
  let before = new Map<string, Table>();
  link.listen((letter) => {
    const tables = session.store.tables.peek();
    const known = before;
    before = new Map(tables.map((table) => [table.id, table]));
    if (letter.some(({ tag }) => tag === "afresh")) return;
    for (const news of letter) {
      const table = news.tag === "table" && before.get(news.table);
      if (!table) continue;
      const was = known.get(table.id)?.head.status;
      if (!was) anyHooks.callAll(`${ID}.opened`, table);
      for (const heard of news.heard)
        anyHooks.callAll(`${ID}.heard`, table, { ...heard, text: line(heard.line) });
      if (was !== "over" && table.head.status === "over") anyHooks.callAll(`${ID}.over`, table);
    }
  });
}

export function publishApi(
  session: Session,
  link: FoundryLink,
  system: System | null,
  connection: () => void,
) {
  const seatings = (seats: readonly Seat[]) =>
    seats.flatMap((seat) => {
      const { who, ...how } = typeof seat === "object" && seat && "who" in seat ? seat : { who: seat };
      return seatingsOf(who, system).map((seating) => ({ ...seating, ...how }));
    });
  const isOnline = () => link.connection.peek().state === "online" && session.store.me.peek() !== null;
  const api = {
    isOnline,
    isRelay: () => link.relay.peek() !== null,
    /** In the relaying browser, resolves once every change that it has been sent is written. */
    settled: async () => link.relay.peek()?.outbox.emptied,
    tables: () => session.store.tables.peek(),
    connection,
    show: (table?: string) => session.show(table ? { name: "table", id: table } : { name: "lobby" }),
    setUp(game: string, seats?: readonly Seat[]): void {
      if (!gameUi(game))
        throw new Error(t("foundry.api.no-game", { game, known: list(GAMES.map(({ id }) => id)) }));
      session.setUp(game, seats && seatings(seats));
    },
    /** Resolves to the table's id. */
    async start(terms: TermsInput, given: readonly Seat[]): Promise<string> {
      if (!isOnline()) throw new Error(t("foundry.api.offline"));
      const seats = seatings(given);
      await session.platform.enrol?.(seats);
      const { refusal, finding } = await link.send({ tag: "open", terms, seats });
      if (finding?.tag !== "opened") throw new Error(refusal ? line(refusal) : undefined);
      api.show(finding.table);
      return finding.table;
    },
    send: (command: CommandInput) => link.send(command),
  };
  announceTables(session, link);
  Object.assign(game.modules.get(ID), { api });
  anyHooks.callAll(`${ID}.ready`, api);
}
