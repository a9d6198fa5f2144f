import type { CharacterInput, CommandInput, Reply, Seating } from "../../generated";
import type { Link } from "../../ui/link/link";
import { line, t } from "../../ui/words";
import { characterOf, personOf } from "../characters";
import { actorAt, messageOf, notify, tokenAt } from "../core";
import type { Surroundings } from "../link/direct-link";

const PEOPLE_AT_ONCE = 200;

/** Tells the server of Foundry's users and actors. */
export class Roster {
  /** Each character as the server last had it from us. */
  readonly #sent = new Map<string, string>();
  /** The token by which a character was seated, which names and pictures it. */
  readonly #tokens = new Map<string, string>();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly link: Link,
    private readonly surroundings: Surroundings,
  ) {}

  /**
   * Sheets are read and written one job at a time. A sheet that was read after a change, but sent before the
   * word that the change is made, would make the server count it twice.
   */
  inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(job);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** Another browser may have enrolled these since we did; by default, anyone. */
  doubt(ids: Iterable<string> = [...this.#sent.keys()]): void {
    for (const id of ids) this.#sent.delete(id);
  }

  enrolUsers(users: readonly User.Stored[]): void {
    for (let at = 0; at < users.length; at += PEOPLE_AT_ONCE) {
      this.#tell(
        { tag: "enrol", people: users.slice(at, at + PEOPLE_AT_ONCE).map(personOf) },
        game.world.title,
      );
    }
  }

  /** The server keeps anyone who is still seated or in debt, and that is no fault. */
  dismiss(id: string): void {
    this.link.send({ tag: "dismiss", id });
  }

  /** Sends those of the sheets that have changed, each by itself so that one bad sheet stops no other. */
  enrol(seats: readonly Partial<Seating>[]): Promise<void> {
    for (const { character, token } of seats) if (character && token) this.#tokens.set(character, token);
    return this.inTurn(async () => {
      const known = new Set(this.surroundings.store.characters.peek().map(({ id }) => id));
      const sending = (await this.read(seats.map(({ character }) => character))).map(async (character) => {
        const json = JSON.stringify(character);
        if (known.has(character.id) && this.#sent.get(character.id) === json) return;
        const { refusal } = await this.#tell({ tag: "enrol", characters: [character] }, character.name);
        if (!refusal) this.#sent.set(character.id, json);
      });
      await Promise.all(sending);
    });
  }

  /** Call it in turn. Whatever is not an actor of Foundry's, or cannot be read, is left out. */
  async read(ids: readonly (string | null | undefined)[]): Promise<CharacterInput[]> {
    const { store, system } = this.surroundings;
    const seats = store.tables.peek().flatMap(({ head }) => head.seats);
    const reading = [...new Set(ids)].map(async (id) => {
      const actor = actorAt(id);
      if (!id || !actor) return [];
      const token = tokenAt(this.#tokens.get(id) ?? seats.find((seat) => seat.character === id)?.token);
      try {
        const character = await characterOf(actor, token);
        // Without an adapter the server keeps the sheet, and the GM fills it in.
        const kept = { sheet: store.sheets.peek()[id] ?? {}, home: "server" as const, extra: false };
        return [{ ...character, ...(system ? { sheet: await system.read(actor) } : kept) }];
      } catch (error) {
        console.error(error);
        notify("error", t("foundry.not-enrolled", { name: actor.name, cause: messageOf(error) }));
        return [];
      }
    });
    return (await Promise.all(reading)).flat();
  }

  /** These went to the server by other means. */
  noteSent(characters: readonly CharacterInput[]): void {
    for (const character of characters) this.#sent.set(character.id, JSON.stringify(character));
  }

  async #tell(command: CommandInput, name: string): Promise<Reply> {
    const reply = await this.link.send(command);
    if (reply.refusal) notify("error", t("foundry.not-enrolled", { name, cause: line(reply.refusal) }));
    return reply;
  }
}
