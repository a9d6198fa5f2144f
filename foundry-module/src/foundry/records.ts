/** What a finished scene leaves in Foundry: a journal entry, or a combat. */
import type { SeatCard } from "../generated";
import { list, t } from "../ui/words";
import { inert } from "./chat/html";
import { notify, tokenAt } from "./core";

export async function saveJournal(name: string, paragraphs: readonly string[]): Promise<void> {
  const content = paragraphs.map((paragraph) => `<p>${inert(paragraph)}</p>`).join("");
  const entry = await JournalEntry.create({ name, pages: [{ name, type: "text", text: { content } }] });
  entry?.sheet?.render(true);
}

/** They join the scene's encounter if it has one. Initiative is left to the GM. */
export async function startCombat(seats: readonly SeatCard[]): Promise<void> {
  const tokens = seats.flatMap(({ token }) => tokenAt(token) ?? []);
  const scene = tokens[0]?.parent;
  const absent = seats
    .filter(({ token }) => !scene || tokenAt(token)?.parent !== scene)
    .map(({ name }) => name);
  if (absent.length) notify("warn", t("foundry.combat.no-token", { names: list(absent) }));
  if (!scene) return;
  const combat =
    game.combats.find((each) => each.active && (each.scene ?? scene) === scene) ??
    (await Combat.create({ scene: scene.id, active: true }));
  const joining = tokens
    .filter(
      (token) => token.parent === scene && !combat?.combatants.some(({ tokenId }) => tokenId === token.id),
    )
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", joining);
  notify("info", t("foundry.combat.ready", { scene: scene.name }));
}
