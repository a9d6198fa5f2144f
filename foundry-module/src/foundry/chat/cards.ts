import type { Card, Line, Roll as ServerRoll } from "../../generated";
import { partName } from "../../ui/kit/dice";
import { line, signed, t } from "../../ui/words";
import { ID } from "../core";
import { inert } from "./html";
import { foundryRoll } from "./rolls";
import "./cards.css";

export function isOurCard(message: ChatMessage | undefined): boolean {
  return !!message?.getFlag(ID, "card");
}

function sumHtml({ face, dropped, parts, total, typed }: ServerRoll): string {
  return [
    `<b class="cj-card-die">${face}</b>`,
    ...dropped.map((lost) => `<s class="cj-card-die">${lost}</s>`),
    ...parts.map((part) => `<span>${signed(part.value)} ${inert(partName(part))}</span>`),
    ...(typed ? [`<span>${inert(t("ui.die.typed"))}</span>`] : []),
    ...(parts.length ? [`<b>= ${total}</b>`] : []),
  ].join(" ");
}

function lineHtml(said: Line): string {
  return `<p>${inert(line(said))}${said.roll ? ` <span class="cj-card-sum">${sumHtml(said.roll)}</span>` : ""}</p>`;
}

/** The message takes the change's id, so Foundry itself refuses a second copy. */
export async function postCard(id: string, { title, lines }: Card): Promise<"done"> {
  const data = {
    _id: id,
    speaker: { alias: t("foundry.title") },
    content: `<div class="cj-card"><h4>${inert(line(title))}</h4>${lines.map(lineHtml).join("")}</div>`,
    rolls: lines.flatMap(({ roll }) => (roll ? [foundryRoll(roll)] : [])),
    flags: { [ID]: { card: true } },
  };
  try {
    if (!game.messages.has(id)) await ChatMessage.create(data, { keepId: true });
  } catch (error) {
    if (!game.messages.has(id)) throw error;
  }
  return "done";
}
