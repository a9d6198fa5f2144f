import { computed, signal } from "@preact/signals";
import type { CommandInput, Line, Reply } from "../../generated";
import type { Connection, Link, Listener } from "../../ui/link/link";
import { DiceGate } from "../chat/dice-gate";
import { said } from "../core";
import { type Pairing, storedPairing, storePairing } from "../settings";
import { DirectLink, type Surroundings } from "./direct-link";
import { RelayedLink } from "./relayed-link";

/** The session's one link: direct for a paired GM, and through the relay for anyone else. */
export class FoundryLink implements Link {
  readonly #current = signal<DirectLink | RelayedLink | null>(null);
  readonly direct = computed(() => (this.#current.value instanceof DirectLink ? this.#current.value : null));
  readonly relay = computed(() => this.direct.value?.relay.value ?? null);
  readonly connection = computed<Connection>(
    () => this.#current.value?.connection.value ?? { state: "connecting" },
  );
  readonly dice = new DiceGate();
  #surroundings!: Surroundings;

  start(surroundings: Omit<Surroundings, "diceStopped">): void {
    this.#surroundings = { ...surroundings, diceStopped: () => this.dice.stopped };
    this.#connect(game.user.isGM ? storedPairing() : null);
  }

  listen(listener: Listener): () => void {
    return this.dice.listen(listener);
  }

  /** A reply follows the news that its command caused, so it waits for the dice too. */
  async send(command: CommandInput): Promise<Reply> {
    const reply = await (this.#current.peek() as DirectLink | RelayedLink).send(command);
    await this.dice.stopped;
    return reply;
  }

  /** Resolves to why it failed, or null. An earlier pairing is kept until the new one holds. */
  pair(url: string, code: string): Promise<Line | null> {
    return new Promise((resolve) => {
      const onPaired = (token: string) => {
        stop();
        storePairing({ url, token });
        this.#use(link);
        resolve(null);
      };
      const link = new DirectLink(url, { code, onPaired }, this.dice.hear, this.#surroundings);
      const stop = link.connection.subscribe(({ state, why }) => {
        if (state === "connecting" || state === "online") return;
        stop();
        link.close();
        resolve(why ?? said("foundry.test.no-socket"));
      });
    });
  }

  unpair(): void {
    storePairing(null);
    this.#connect(null);
  }

  #connect(pairing: Pairing | null): void {
    if (pairing) {
      this.#use(new DirectLink(pairing.url, { token: pairing.token }, this.dice.hear, this.#surroundings));
    } else {
      const link = new RelayedLink();
      link.listen(this.dice.hear);
      this.#use(link);
    }
  }

  #use(link: DirectLink | RelayedLink): void {
    this.#current.peek()?.close();
    this.#current.value = link;
  }
}
