import { computed } from "@preact/signals";
import { isPartyMember } from "../characters";
import { anyHooks } from "../core";
import type { Surroundings } from "../link/direct-link";
import { windowIsOpen } from "../window";
import type { Outbox } from "./outbox";
import type { Roster } from "./roster";

/** One edit of a sheet is often several writes. */
const SETTLING_MS = 100;

interface Owned {
  parent: Owned | null;
}

/** Keeps the server's people and sheets like Foundry's. While nobody needs them, it only notes what changed. */
export class Upkeep {
  readonly #changed = new Set<string>();
  readonly #stops: (() => void)[] = [];
  #flushing: Promise<void> = Promise.resolve();
  #stopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #needed = computed(() => {
    const { tables, office } = this.surroundings.store;
    const linked = new Set(
      office.value?.keys.filter(({ kind }) => kind === "link").map(({ person }) => person),
    );
    const onPage = office.value?.people.some(({ person, online }) => online && linked.has(person.id));
    return windowIsOpen.value || !!onPage || tables.value.some(({ head }) => head.status !== "over");
  });

  constructor(
    private readonly roster: Roster,
    outbox: Outbox,
    private readonly surroundings: Surroundings,
  ) {
    const { store, system } = surroundings;
    roster.doubt();
    roster.enrolUsers(game.users.contents);
    const party = () => game.actors.filter((actor) => isPartyMember(actor, system));
    // The last relay may have made a change without saying so, and the outbox repeats it first.
    queueMicrotask(async () => {
      await outbox.emptied;
      for (const actor of party()) this.#changed.add(actor.uuid);
      for (const { id } of store.characters.peek()) this.#changed.add(id);
      this.flush();
      this.#stops.push(this.#watchSeats());
    });

    this.#on(["createUser"], (user: User.Stored) => roster.enrolUsers([user]));
    this.#on(["updateUser"], (user: User.Stored, changes: object) => {
      if ("role" in changes || "name" in changes) roster.enrolUsers([user]);
      if ("role" in changes || "character" in changes) for (const actor of party()) this.#note(actor);
    });
    this.#on(["deleteUser"], (user: User.Stored) => roster.dismiss(user.id));
    this.#on(["deleteActor"], (actor: Actor) => this.#isEnrolled(actor) && roster.dismiss(actor.uuid));
    this.#on(["createActor", "updateActor"], (actor: Actor) => this.#note(actor));
    const edits = ["Item", "ActiveEffect"].flatMap((type) => [
      `create${type}`,
      `update${type}`,
      `delete${type}`,
    ]);
    this.#on(edits, ({ parent }: Owned) => {
      const actor = parent instanceof Actor ? parent : parent?.parent;
      if (actor instanceof Actor) this.#note(actor);
    });
    this.#on(["updateToken"], (token: TokenDocument, changes: object) => {
      if (token.actor && ("name" in changes || "delta" in changes)) this.#note(token.actor);
    });
    this.#stops.push(this.#needed.subscribe(() => this.#flushSoon()));
  }

  stop(): void {
    clearTimeout(this.#timer);
    for (const stop of this.#stops.splice(0)) stop();
    this.#stopped = true;
  }

  flush(): Promise<void> {
    if (this.#changed.size && !this.#stopped) {
      this.#flushing = this.roster.enrol([...this.#changed].map((character) => ({ character })));
      this.#changed.clear();
    }
    return this.#flushing;
  }

  #flushSoon(): void {
    clearTimeout(this.#timer);
    if (this.#needed.peek()) this.#timer = setTimeout(() => this.flush(), SETTLING_MS);
  }

  #isEnrolled(actor: Actor): boolean {
    return this.surroundings.store.characters.peek().some(({ id }) => id === actor.uuid);
  }

  /** Unlinked tokens inherit from their base actor, and their ids end in its own. */
  #note(actor: Actor): void {
    const { store, system } = this.surroundings;
    for (const { id } of store.characters.peek()) if (id.endsWith(actor.uuid)) this.#changed.add(id);
    if (isPartyMember(actor, system)) this.#changed.add(actor.uuid);
    if (this.#changed.size) this.#flushSoon();
  }

  /** A GM who is not the relay enrols the seats that they fill, and may have read them amid a change of ours. */
  #watchSeats(): () => void {
    if (this.#stopped) return () => {};
    let seated = new Set<string>();
    return this.surroundings.store.tables.subscribe((tables) => {
      const now = new Set(
        tables.flatMap(({ id, head }) => head.seats.map(({ character }) => `${id} ${character}`)),
      );
      const arrived = [...now].filter((seat) => !seated.has(seat)).map((seat) => seat.replace(/^\S+ /, ""));
      seated = now;
      if (!arrived.length) return;
      this.roster.doubt(arrived);
      for (const id of arrived) this.#changed.add(id);
      this.#flushSoon();
    });
  }

  #on<Args extends unknown[]>(hooks: string[], handler: (...args: Args) => unknown): void {
    for (const hook of hooks) {
      const id = anyHooks.on(hook, handler);
      this.#stops.push(() => anyHooks.off(hook, id));
    }
  }
}
