/** The chat log, text enrichment, and a Dice So Nice that records what it is asked to show. */
import type { Data } from "../data.ts";
import { byId, el, game, Hooks, standIn } from "./globals.ts";
import { strict } from "./strict.ts";

/** Inline rolls, document links, dnd5e's references, and addresses. */
const ENRICHED = /(\[\[.*?\]\]|[@&]\w+\[.*?\](?:\{.*?\})?|(?:https?:\/\/|www\.)\S+)/i;

/** Enrichers read the text of parsed HTML, so escaping does not stop them. No markup is stripped. */
export function enrich(html: string): HTMLElement {
  const root = Object.assign(el("div"), { innerHTML: html });
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    const pieces = text.data.split(ENRICHED);
    text.replaceWith(
      ...pieces.map((piece, index) => (index % 2 ? el("a", { class: "enriched" }, piece) : piece)),
    );
  }
  return root;
}

export const TextEditor = { implementation: { enrichHTML: async (html: string) => enrich(html).innerHTML } };

/** Whispers reach everyone, and are only hidden here. */
function show(message: Data): void {
  if (!message.isContentVisible) return;
  const content = enrich(message.content);
  content.className = "message-content";
  if (!content.childElementCount)
    content.append(...message.rolls.map((r: Data) => ` ${r.formula} = ${r.total}`));
  const sender = el("header", {}, message.speaker.alias ?? message.author?.name ?? "");
  const card = el(
    "li",
    { class: "chat-message themed theme-light", "data-message-id": message.id },
    sender,
    content,
  );
  Hooks.callAll("renderChatMessageHTML", message, card, {});
  byId("chat-log").append(card);
  card.scrollIntoView({ block: "nearest" });
}

/** Dice stop at once, unless a test has set `standIn.diceStop` to a promise of its own. */
function startDiceSoNice(): void {
  const showForRoll = async (roll: Data, _user?: Data, synchronize = false) => {
    const dice = roll.dice.map((die: Data) => ({
      faces: die.faces,
      results: die.results.map((r: Data) => r.result),
    }));
    standIn.diceShown.push({ total: roll.total, dice, synchronize });
    await standIn.diceStop;
    return true;
  };
  game.dice3d = strict({ showForRoll }, "game.dice3d");
  Hooks.on("createChatMessage", (message: Data) => {
    const rolls = message.rolls.filter((roll: Data) => roll.dice.length);
    const interception = { willTrigger3DRoll: rolls.length > 0 && message.isContentVisible };
    // Version 6 of the module, which runs on Foundry 14, asks through a new hook.
    const hook = game.release.generation > 13 ? "diceSoNiceMessagePreProcess" : "diceSoNiceMessageProcessed";
    Hooks.callAll(hook, message.id, interception);
    if (interception.willTrigger3DRoll) for (const roll of rolls) showForRoll(roll);
  });
}

export function startChat(): void {
  for (const message of game.messages) show(message);
  Hooks.on("createChatMessage", show);
  Hooks.on("deleteChatMessage", ({ id }: Data) =>
    document.querySelector(`[data-message-id="${id}"]`)?.remove(),
  );
  if (standIn.setup.diceSoNice) startDiceSoNice();
}
