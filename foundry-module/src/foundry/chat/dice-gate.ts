/**
 * Dice So Nice. Each browser throws the dice of the lines that everyone hears, and holds back the news until
 * they stop. A private line's dice are never thrown, since the screen may be shared.
 */
import type { News, Roll as ServerRoll } from "../../generated";
import type { Listener } from "../../ui/link/link";
import { anyHooks, withinTime } from "../core";
import { attempt } from "../features";
import { isOurCard } from "./cards";
import { foundryRoll } from "./rolls";

/** However many dice queue up, the news is never later than this. */
const PATIENCE_MS = 6000;

interface DiceSoNice {
  showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean>;
}
export const diceSoNice = () => ("dice3d" in game ? (game.dice3d as DiceSoNice | undefined) : undefined);

export class DiceGate {
  /** Resolves once all news so far has been let through. */
  stopped: Promise<void> = Promise.resolve();
  /** Whether the viewer is looking at some other table, and so is spared this one's dice. */
  isElsewhere: (table: string) => boolean = () => false;
  readonly #listeners = new Set<Listener>();
  #held = 0;

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  readonly hear = (letter: readonly News[]): void => {
    const dice = diceSoNice();
    const rolls = dice && !document.hidden ? this.#rollsIn(letter) : [];
    const deliver = () => {
      for (const listener of this.#listeners) listener(letter);
    };
    if (!rolls.length && !this.#held) {
      deliver();
      return;
    }
    const thrown = rolls.map((roll) =>
      attempt("foundry.feature.dice", async () => dice?.showForRoll(foundryRoll(roll), game.user, false)),
    );
    this.#held++;
    this.stopped = Promise.all([this.stopped, withinTime<unknown>(PATIENCE_MS, Promise.all(thrown), null)])
      .then(() => {
        this.#held--;
        deliver();
      })
      .catch(reportError);
  };

  /** A card's dice have been thrown already, and it must not give the verdict away while they roll. */
  guardCards(): void {
    // Dice So Nice asks through the first of these from its version 6, and through the second before that.
    for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"]) {
      anyHooks.on(hook, (id: string, interception: { willTrigger3DRoll: boolean }) => {
        if (isOurCard(game.messages.get(id))) interception.willTrigger3DRoll = false;
      });
    }
    Hooks.on("renderChatMessageHTML", (message, html) => {
      if (!this.#held || !isOurCard(message)) return;
      html.classList.add("cj-behind-dice");
      this.stopped.then(() => html.classList.remove("cj-behind-dice"));
    });
  }

  #rollsIn(letter: readonly News[]): ServerRoll[] {
    if (letter.some(({ tag }) => tag === "afresh")) return [];
    return letter
      .flatMap((news) => (news.tag === "table" && !this.isElsewhere(news.table) ? news.heard : []))
      .flatMap(({ line: { roll }, ...heard }) =>
        roll && !roll.typed && !heard.private && !heard.undone ? [roll] : [],
      );
  }
}
