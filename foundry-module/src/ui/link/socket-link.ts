import { signal } from "@preact/signals";
import { io, type Socket } from "socket.io-client";
import {
  type CommandInput,
  type HelloInput,
  type Letter,
  type Line,
  type Paired,
  type Post,
  PROTOCOL,
  type Reply,
  type RequestInput,
} from "../../generated";
import { type Connection, type Link, type Listener, Mailbox, randomId } from "./link";

const PATIENCE_MS = 8000;

export interface SocketOptions {
  /** The server's address, with its path if a proxy serves it under one. */
  url: string;
  hello: Omit<HelloInput, "protocol">;
  /** The code is spent: keep this token for next time. */
  onPaired?(token: string): void;
  /** For the relay: a letter to pass on. Its own `Lease` and `Outbox` come through `listen`. */
  onLetterForOther?(letter: Letter): void;
}

/** A direct connection to the server, which mends itself and loses no command. */
export class SocketLink implements Link {
  readonly connection = signal<Connection>({ state: "connecting" });
  readonly #socket: Socket;
  readonly #mailbox = new Mailbox(() => this.#watch());
  readonly #unanswered = new Map<RequestInput, (reply: Reply) => void>();

  constructor({ url, hello, onPaired, onLetterForOther }: SocketOptions) {
    const { origin, pathname } = new URL(url);
    const socket = io(origin, {
      path: `${pathname.replace(/\/$/, "")}/socket.io`,
      transports: ["websocket"],
      auth: { ...hello, protocol: PROTOCOL },
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
      timeout: PATIENCE_MS,
    });
    this.#socket = socket;

    socket.on("paired", ({ token }: Paired) => {
      socket.auth = { ...socket.auth, code: null, token };
      onPaired?.(token);
    });
    socket.on("post", ({ letters }: Post) => {
      for (const letter of letters) {
        if (letter.to === null) this.#mailbox.receive(letter);
        else onLetterForOther?.(letter);
      }
    });
    socket.on("connect", () => {
      this.connection.value = { state: "online" };
      for (const request of this.#unanswered.keys()) this.#emit(request);
      this.#watch();
    });
    socket.on("connect_error", (error: Error & { data?: Line }) => {
      const why = error.data?.key ? { why: error.data } : {};
      this.connection.value = { state: socket.active ? "cut-off" : "refused", ...why };
    });
    socket.on("disconnect", (reason) => {
      this.connection.value = { state: "cut-off" };
      // Asking again either gets us back in or tells us why not.
      if (reason === "io server disconnect") socket.connect();
    });
  }

  listen(listener: Listener): () => void {
    return this.#mailbox.listen(listener);
  }

  send(command: CommandInput): Promise<Reply> {
    return this.request({ id: randomId(), command });
  }

  /** The relay forwards a player's request with its id kept, and the sender that Foundry attached. */
  request(request: RequestInput): Promise<Reply> {
    return new Promise((resolve) => {
      this.#unanswered.set(request, resolve);
      if (this.#socket.connected) this.#emit(request);
    });
  }

  /** After sleep a dead socket can look alive, so start a new one. */
  reconnect(): void {
    this.#socket.disconnect().connect();
  }

  close(): void {
    this.#socket.disconnect();
  }

  #watch(): void {
    this.#emit({ id: randomId(), command: { tag: "watch" } });
  }

  #emit(request: RequestInput): void {
    const { id } = this.#socket;
    this.#socket.timeout(PATIENCE_MS).emit("request", request, (silence: Error | null, reply: Reply) => {
      if (!silence) {
        this.#unanswered.get(request)?.(reply);
        this.#unanswered.delete(request);
      } else if (this.#socket.connected && this.#socket.id === id) {
        this.reconnect();
      }
    });
  }
}
