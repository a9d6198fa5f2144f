import { signal } from "@preact/signals";
import type { CommandInput, News, Reply } from "../../generated";
import type { System } from "../../systems";
import type { Link, Listener } from "../../ui/link/link";
import { SocketLink } from "../../ui/link/socket-link";
import type { Store } from "../../ui/store";
import { nameFor, personOf } from "../characters";
import { Relay } from "../relay/relay";
import { Roster } from "../relay/roster";
import { foundrySocket } from "./channel";

/** What a GM's connection needs from the rest of the module. */
export interface Surroundings {
  store: Store;
  system: System | null;
  /** Resolves when this browser's 3D dice have stopped. */
  diceStopped(): Promise<void>;
}

export type Credential = { token: string } | { code: string; onPaired(token: string): void };

/** A paired GM's own connection to the server, which is the relay while it holds the lease. */
export class DirectLink implements Omit<Link, "listen"> {
  readonly relay = signal<Relay | null>(null);
  readonly roster: Roster;
  readonly #socket: SocketLink;
  readonly #stops: (() => void)[];

  constructor(
    readonly url: string,
    credential: Credential,
    listener: Listener,
    private readonly surroundings: Surroundings,
  ) {
    const world = { id: game.world.id, title: nameFor(game.world.title) };
    const proof = "code" in credential ? { code: credential.code } : credential;
    const socket = new SocketLink({
      url,
      hello: { ...proof, world, user: personOf(game.user) },
      onPaired: "code" in credential ? credential.onPaired : undefined,
      onLetterForOther: (letter) => this.relay.peek()?.pass(letter),
    });
    this.#socket = socket;
    this.roster = new Roster(socket, surroundings);
    // Cut off from Foundry, this browser can neither relay nor write, so another had better.
    const [leave, rejoin] = [() => socket.close(), () => socket.reconnect()];
    const goodbye = () => this.#resign("no-gm");
    foundrySocket().on("disconnect", leave);
    foundrySocket().on("connect", rejoin);
    addEventListener("pagehide", goodbye);
    this.#stops = [
      socket.listen(listener),
      socket.listen((letter) => this.#hear(letter)),
      socket.connection.subscribe(({ state }) => state !== "online" && this.#resign("no-server")),
      () => foundrySocket().off("disconnect", leave),
      () => foundrySocket().off("connect", rejoin),
      () => removeEventListener("pagehide", goodbye),
    ];
  }

  get connection() {
    return this.#socket.connection;
  }

  async send(command: CommandInput): Promise<Reply> {
    await this.relay.peek()?.sheetsFresh();
    return this.#socket.send(command);
  }

  close(): void {
    this.#socket.close();
    for (const stop of this.#stops) stop();
  }

  #hear(letter: readonly News[]): void {
    for (const news of letter) {
      if (news.tag === "outbox") this.relay.peek()?.outbox.take(news.changes);
      if (news.tag !== "lease") continue;
      this.#resign("no-server");
      if (news.held) this.relay.value = new Relay(this.#socket, this.roster, this.surroundings);
    }
  }

  #resign(why: "no-gm" | "no-server"): void {
    this.relay.peek()?.end(why);
    this.relay.value = null;
  }
}
