import type { ReadonlySignal } from "@preact/signals";
import type { CommandInput, Letter, Line, News, Reply } from "../../generated";

export interface Connection {
  /** A link that is `cut-off` keeps trying. One that is `refused` has stopped. */
  state: "connecting" | "online" | "cut-off" | "refused";
  why?: Line;
}

export type Listener = (news: readonly News[]) => void;

/** One viewer's line to their world, direct or through the relay. */
export interface Link {
  readonly connection: ReadonlySignal<Connection>;
  /** Resolves once the server has replied, however long that takes. */
  send(command: CommandInput): Promise<Reply>;
  /** Hears one letter at a time, in order. Returns the way to stop. */
  listen(listener: Listener): () => void;
}

/** `crypto.randomUUID` is missing on plain http, which is how phones reach the server. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Passes on a viewer's letters while none is missing. After a gap it waits for a fresh start. */
export class Mailbox {
  readonly #listeners = new Set<Listener>();
  readonly #onGap: () => void;
  #next: number | null = null;

  constructor(onGap: () => void) {
    this.#onGap = onGap;
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  receive({ number, news }: Letter): void {
    if (number === 0 || number === this.#next) {
      this.#next = number + 1;
      for (const listener of this.#listeners) listener(news);
    } else if (this.#next !== null && number > this.#next) {
      this.#next = null;
      this.#onGap();
    }
  }
}
