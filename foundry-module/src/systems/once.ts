/** Writing each change to an actor exactly once, whatever is repeated or cut short. */

import type { Receipt } from "../generated/index.ts";
import { MODULE, type SystemActor, type Update } from "./documents.ts";
import { SheetError } from "./system.ts";

const REMEMBERED = 300;

interface Entry {
  id: string;
  amount: number;
  temporary: number;
  /** What a change of several writes set out to do. It is dropped after the last of them. */
  plan?: unknown;
}

const queues = new Map<string, Promise<unknown>>();

/** Every write sets a value worked out from the last, so an actor's changes must not overlap. */
export function inTurn<Result>(actor: SystemActor, write: () => Promise<Result>): Promise<Result> {
  const turn = (queues.get(actor.uuid) ?? Promise.resolve()).then(write, write);
  queues.set(actor.uuid, turn);
  return turn;
}

/** Whether an update is one of ours. */
export function isOurs(changed: Update): boolean {
  return foundry.utils.getProperty(changed, `flags.${MODULE}.changes`) !== undefined;
}

/** One change, and the actor's memory of it. */
export class Once {
  readonly actor: SystemActor;
  readonly id: string;

  constructor(actor: SystemActor, id: string) {
    this.actor = actor;
    this.id = id;
  }

  /** A change that fits one update, which records it too. `send` gets the data to add to that update. */
  async through(
    send: (mark: (amount: number, temporary?: number) => Update) => Promise<unknown>,
  ): Promise<Receipt> {
    if (!this.#entry) await send((amount, temporary = 0) => this.#mark({ id: this.id, amount, temporary }));
    return this.#receipt();
  }

  write(update: Update, amount: number, temporary = 0): Promise<Receipt> {
    return this.through((mark) => this.actor.update({ ...update, ...mark(amount, temporary) }));
  }

  /**
   * A change of several writes. Its plan is stored first, so that a retry finishes the same plan.
   * `carryOut` must be harmless to repeat. An amount of 0 means that there is nothing to do.
   */
  async inSteps<Plan>(
    decide: () => { amount: number; plan: Plan },
    carryOut: (plan: Plan) => Promise<void>,
  ): Promise<Receipt> {
    if (!this.#entry) {
      const { amount, plan } = decide();
      await this.actor.update(this.#mark({ id: this.id, amount, temporary: 0, ...(amount ? { plan } : {}) }));
    }
    const receipt = this.#receipt();
    const plan = this.#entry?.plan;
    if (plan !== undefined) {
      await carryOut(plan as Plan);
      await this.actor.update(this.#mark({ id: this.id, amount: receipt.amount, temporary: 0 }));
    }
    return receipt;
  }

  get #entries(): Entry[] {
    return (this.actor.flags[MODULE]?.changes ?? []) as Entry[];
  }

  get #entry(): Entry | undefined {
    return this.#entries.find((entry) => entry.id === this.id);
  }

  /** A list, because Foundry replaces a list whole but never drops a key from an object. */
  #mark(entry: Entry): Update {
    const others = this.#entries.filter(({ id }) => id !== entry.id);
    return { [`flags.${MODULE}.changes`]: [...others, entry].slice(-REMEMBERED) };
  }

  /** Another module can veto an update without an error, so only the record shows that it was stored. */
  #receipt(): Receipt {
    const entry = this.#entry;
    if (!entry) throw new SheetError("refused", this.actor);
    return { amount: entry.amount, temporary: entry.temporary };
  }
}
