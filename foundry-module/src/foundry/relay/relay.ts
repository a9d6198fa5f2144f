import type { CommandInput, Letter, Reply, Seating } from "../../generated";
import { randomId } from "../../ui/link/link";
import type { SocketLink } from "../../ui/link/socket-link";
import { t } from "../../ui/words";
import { mayNameSeat } from "../characters";
import { notify, said } from "../core";
import { type Closure, hear, sendTo, sendToAll } from "../link/channel";
import type { Surroundings } from "../link/direct-link";
import { Outbox } from "./outbox";
import type { Roster } from "./roster";
import { Upkeep } from "./upkeep";

/** Well under the size at which the server drops the connection, which is everyone's. */
const MOST_REQUEST_LETTERS = { player: 100_000, gm: 1_000_000 };
const MOST_SEATS = 100;

const refusal = (code: string): Reply => ({ refusal: said(`refusal.${code}`), finding: null });

/** The seats that a command names, however ill-formed it is. Judging that is for the server. */
function seatsIn(command: CommandInput): Seating[] {
  const { seats, seat } = command as { seats?: unknown; seat?: unknown };
  const named = Array.isArray(seats) ? seats.slice(0, MOST_SEATS) : [seat];
  return named.filter((each) => typeof each?.character === "string");
}

/** One holding of the lease: it speaks for the other users, and does all the writing in Foundry. */
export class Relay {
  readonly outbox: Outbox;
  /** What the probe has shown of `recipients` so far. */
  privacy: "untried" | "kept" | "leaks" = "untried";
  readonly #probe = randomId();
  readonly #admitted = new Set<string>();
  readonly #upkeep: Upkeep;
  readonly #stops: (() => void)[];
  #ended = false;

  constructor(
    private readonly socket: SocketLink,
    private readonly roster: Roster,
    surroundings: Surroundings,
  ) {
    this.outbox = new Outbox(socket, roster, surroundings);
    this.#upkeep = new Upkeep(roster, this.outbox, surroundings);
    const hook = Hooks.on("userConnected", (user, connected) => {
      if (connected || !this.#admitted.delete(user.id as string)) return;
      this.#sendAs(user, { tag: "unwatch" });
      // If they have another tab open, it knocks again.
      sendTo(user.id as string, { kind: "opened" });
    });
    this.#stops = [
      hear((message, sender) => {
        if (message.kind === "knock") this.#admit(sender, String(message.knock).slice(0, 64));
        if (message.kind === "overheard" && message.probe === this.#probe) this.#leaks();
        if (message.kind === "request")
          this.#forward(sender, String(message.id).slice(0, 64), message.command);
      }),
      () => Hooks.off("userConnected", hook),
      () => this.outbox.stop(),
      () => this.#upkeep.stop(),
    ];
    sendToAll({ kind: "opened" });
  }

  end(why: Closure): void {
    this.#ended = true;
    for (const stop of this.#stops) stop();
    sendToAll({ kind: "closed", why });
  }

  /** Resolves once the server has been sent every sheet that has changed. */
  sheetsFresh(): Promise<void> {
    return this.#upkeep.flush();
  }

  async #sendAs(user: User, command: CommandInput, id = randomId()): Promise<Reply> {
    await this.sheetsFresh();
    return this.socket.request({ id, command, sender: user.id });
  }

  pass(letter: Letter): void {
    if (letter.to && this.#admitted.has(letter.to)) sendTo(letter.to, { kind: "letter", letter });
  }

  #admit(user: User.Stored, knock: string): void {
    if (this.privacy === "leaks") {
      sendToAll({ kind: "closed", why: "leak" });
      return;
    }
    this.#admitted.add(user.id);
    sendTo(game.user.id, { kind: "probe", probe: this.#probe });
    sendTo(user.id, { kind: "admitted", knock });
  }

  #leaks(): void {
    if (this.privacy !== "leaks") notify("error", t("foundry.leak"));
    this.privacy = "leaks";
    this.#admitted.clear();
    sendToAll({ kind: "closed", why: "leak" });
  }

  async #forward(sender: User.Stored, id: string, given: unknown): Promise<void> {
    if (!this.#admitted.has(sender.id)) return;
    if (!sender.isSelf) this.privacy = "kept";
    const reply = await this.#ask(sender, id, JSON.stringify(given ?? {}));
    // After the lease has moved, the reply may only say so. The sender asks the next relay.
    if (!this.#ended && this.#admitted.has(sender.id)) sendTo(sender.id, { kind: "reply", id, reply });
  }

  async #ask(sender: User.Stored, id: string, json: string): Promise<Reply> {
    if (json.length > MOST_REQUEST_LETTERS[sender.isGM ? "gm" : "player"])
      return refusal("foundry.too-large");
    const command: CommandInput = JSON.parse(json);
    const seats = seatsIn(command);
    if (!seats.every((seat) => mayNameSeat(sender, seat))) return refusal("foundry.not-in-sight");
    if (seats.length) await this.roster.enrol(seats);
    return this.#sendAs(sender, command, id);
  }
}
