import type { AppliedInput, Change } from "../../generated";
import { type SheetEdit, SheetError } from "../../systems";
import type { Link } from "../../ui/link/link";
import { line, t } from "../../ui/words";
import { postCard } from "../chat/cards";
import { actorAt, messageOf, notify } from "../core";
import { failed } from "../features";
import type { Surroundings } from "../link/direct-link";
import { moveToken } from "../moves";
import type { Roster } from "./roster";

type Result = Pick<AppliedInput, "outcome" | "receipt">;

/** Refusals that are about the server's moment, not about what was said. */
const PASSING = /^refusal\.(not-stored|try-again|too-fast)$/;
const TRIES_BEFORE_TELLING = 3;
const LONGEST_PAUSE_MS = 5000;

/** Makes the server's changes in order. Each kind can be repeated safely, so each is made exactly once. */
export class Outbox {
  /** Resolves when all that was taken so far has been made. */
  emptied: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(
    private readonly link: Link,
    private readonly roster: Roster,
    private readonly surroundings: Surroundings,
  ) {}

  take(changes: readonly Change[]): void {
    const dice = this.surroundings.diceStopped();
    this.emptied = this.emptied.then(async () => {
      await dice;
      for (const change of changes) if (!this.#stopped) await this.#make(change);
    });
  }

  /** What is left goes to the next relay. */
  stop(): void {
    this.#stopped = true;
  }

  async #make({ id, character, edit }: Change): Promise<void> {
    if (edit.tag === "card" || edit.tag === "move") {
      let outcome: Result["outcome"] = "failed";
      try {
        outcome = await (edit.tag === "card" ? postCard(id, edit) : moveToken(id, edit));
      } catch (error) {
        failed(`foundry.feature.${edit.tag}s`, error);
      }
      await this.#report({ tag: "applied", change: id, outcome });
      return;
    }
    await this.roster.inTurn(async () => {
      if (this.#stopped) return;
      const applied = { tag: "applied", change: id, ...(await this.#edit(id, character, edit)) } as const;
      const characters = await this.roster.read([character, edit.tag === "handover" ? edit.to : null]);
      // A sheet that the server will not take must not leave the change pending for ever.
      if (await this.#report({ ...applied, characters })) this.roster.noteSent(characters);
      else await this.#report(applied);
    });
  }

  /** Says it until the server can listen: left pending, a change that is made would be counted twice. */
  async #report(applied: AppliedInput): Promise<boolean> {
    for (let tries = 0; !this.#stopped; tries++) {
      const { refusal } = await this.link.send(applied);
      if (!refusal || !PASSING.test(refusal.key)) return !refusal;
      if (tries === TRIES_BEFORE_TELLING) notify("error", line(refusal));
      await new Promise((resolve) => setTimeout(resolve, Math.min(100 * 2 ** tries, LONGEST_PAUSE_MS)));
    }
    return false;
  }

  async #edit(id: string, character: string | null, edit: SheetEdit): Promise<Result> {
    const { system, store } = this.surroundings;
    const actor = actorAt(character);
    if (!actor || !system) {
      const name = store.characters.peek().find((each) => each.id === character)?.name ?? "";
      notify("warn", t("foundry.actor-gone", { name }));
      return { outcome: "gone" };
    }
    try {
      return { outcome: "done", receipt: await system.apply(actor, id, edit) };
    } catch (error) {
      notify("error", t("foundry.not-written", { name: actor.name, cause: messageOf(error) }));
      return { outcome: error instanceof SheetError && error.code === "gone" ? "gone" : "failed" };
    }
  }
}
