import { signal } from "@preact/signals";
import type { CommandInput, Reply } from "../../generated";
import { type Connection, type Link, type Listener, Mailbox, randomId } from "../../ui/link/link";
import { said } from "../core";
import {
  type Closure,
  type FromRelay,
  foundrySocket,
  hear,
  sendTo,
  sendToAll,
  type ToRelay,
} from "./channel";

const PATIENCE_MS = 8000;

/** The line of a player, or of a GM who has not paired, through the relay. It loses no command. */
export class RelayedLink implements Link {
  readonly connection = signal<Connection>({ state: "connecting" });
  readonly #mailbox = new Mailbox(() => this.#knock());
  readonly #unanswered = new Map<string, { command: CommandInput; resolve(reply: Reply): void }>();
  readonly #stops: (() => void)[];
  #relay: User.Stored | null = null;
  /** Our latest knock. An answer to any other was meant for another tab. */
  #knocked = "";
  #overheard = false;
  #patience: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const knock = () => this.#knock();
    const lost = () => this.#close("no-foundry");
    const hook = Hooks.on("userConnected", (user, connected) => {
      if (connected && user.isGM && !this.#relay) this.#knock();
      if (!connected && (user === this.#relay || !game.users.activeGM)) this.#close("no-gm");
    });
    foundrySocket().on("connect", knock);
    foundrySocket().on("disconnect", lost);
    this.#stops = [
      hear((message, sender) => sender.isGM && this.#hear(message, sender)),
      () => Hooks.off("userConnected", hook),
      () => foundrySocket().off("connect", knock),
      () => foundrySocket().off("disconnect", lost),
      () => clearTimeout(this.#patience),
    ];
    if (game.users.activeGM) this.#knock();
    else this.#close("no-gm");
  }

  listen(listener: Listener): () => void {
    return this.#mailbox.listen(listener);
  }

  send(command: CommandInput): Promise<Reply> {
    return new Promise((resolve) => {
      const id = randomId();
      this.#unanswered.set(id, { command, resolve });
      this.#request(id, command);
    });
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  #hear(message: FromRelay | ToRelay, gm: User.Stored): void {
    if (message.kind === "opened") this.#knock();
    else if (message.kind === "closed" && (!this.#relay || gm === this.#relay)) {
      this.#close(message.why);
      // Another tab of that GM's may have taken over already.
      if (message.why !== "leak") this.#knock();
    } else if (message.kind === "probe" && !gm.isSelf) {
      this.#overheard = true;
      sendToAll({ kind: "overheard", probe: message.probe });
      this.#close("leak");
    } else if (this.#overheard) return;
    else if (message.kind === "admitted" && message.knock === this.#knocked) this.#enter(gm);
    else if (message.kind === "letter" && gm === this.#relay) this.#mailbox.receive(message.letter);
    else if (message.kind === "reply") {
      this.#unanswered.get(message.id)?.resolve(message.reply);
      if (this.#unanswered.delete(message.id)) this.#expectAnswer(this.#unanswered.size > 0);
    }
  }

  #knock(): void {
    this.#knocked = randomId();
    sendToAll({ kind: "knock", knock: this.#knocked });
    this.#expectAnswer(true);
  }

  /** Whatever went unanswered is sent again under its first id, so that the server acts on it once. */
  #enter(relay: User.Stored): void {
    this.#relay = relay;
    this.#expectAnswer(false);
    this.connection.value = { state: "online" };
    this.#request(randomId(), { tag: "watch" }, false);
    for (const [id, { command }] of this.#unanswered) this.#request(id, command);
  }

  #request(id: string, command: CommandInput, awaited = true): void {
    if (!this.#relay) return;
    sendTo(this.#relay.id, { kind: "request", id, command });
    if (awaited && !this.#patience) this.#expectAnswer(true);
  }

  /** Silence from a relay that had let us in gets one more knock. After that, the next relay will call. */
  #expectAnswer(expected: boolean): void {
    clearTimeout(this.#patience);
    const giveUp = () => {
      const wasIn = this.#relay !== null;
      this.#close(game.users.activeGM ? "no-server" : "no-gm");
      if (wasIn) this.#knock();
    };
    this.#patience = expected ? setTimeout(giveUp, PATIENCE_MS) : undefined;
  }

  #close(why: Closure | "no-foundry"): void {
    this.#relay = null;
    this.#expectAnswer(false);
    const leaks = this.#overheard || why === "leak";
    const key = `foundry.closed.${leaks ? "leak" : why}`;
    this.connection.value = { state: leaks ? "refused" : "cut-off", why: said(key) };
  }
}
