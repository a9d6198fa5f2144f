/** Tries, in the Foundry at hand, what the module relies on and no document confirms. */
import { t } from "../../ui/words";
import { isOurCard, postCard } from "../chat/cards";
import { diceSoNice } from "../chat/dice-gate";
import { inert } from "../chat/html";
import { foundryRoll } from "../chat/rolls";
import { actorAt, ID, said, withinTime } from "../core";
import { seen } from "../entries";
import type { Check, Finding } from "../game-glue";
import type { FoundryLink } from "../link/foundry-link";
import { glide } from "../moves";

const PATIENCE_MS = 5000;
const SAMPLE_ROLL = {
  total: 17,
  face: 12,
  dropped: [4],
  parts: [{ label: "dex", value: 5, faces: 4, shown: [2] }],
  typed: false,
};

const holds = (held: unknown): Finding => (held ? true : t("foundry.check.not-so"));
const untried = (why: string): Finding => ({ untried: t(`foundry.check.untried.${why}`) });

/** A hidden token with no actor is made for the purpose, moved in two parts, and deleted. */
async function movesAreTagged(): Promise<Finding> {
  const scene = game.scenes.current;
  if (!scene) return untried("scene");
  const { x, y } = scene.dimensions.sceneRect;
  const step = scene.grid.size;
  const [token] = (await scene.createEmbeddedDocuments("Token", [{ name: ID, hidden: true, x, y }])) ?? [];
  const tagged: boolean[] = [];
  let hook = 0;
  const finished = new Promise<void>((resolve) => {
    hook = Hooks.on("moveToken", (moved, movement, operation) => {
      if (moved !== token) return;
      tagged.push(movement.chain.length > 0 || (movement.method === "api" && ID in operation));
      if (!movement.pending.waypoints.length) resolve();
    });
  });
  try {
    const corner = { x: x + step, y, checkpoint: true };
    await glide(token, [corner, { x: x + step, y: y + step }], "self-check");
    await withinTime(PATIENCE_MS, finished, undefined);
    return holds(tagged.length && tagged.every(Boolean) && token._source.y === y + step);
  } finally {
    Hooks.off("moveToken", hook);
    await token.delete();
  }
}

/** A card is posted and deleted. */
async function cardsKeepTheirIds(): Promise<Finding> {
  const id = foundry.utils.randomID();
  const title = said("foundry.check.title");
  await postCard(id, { tag: "card", title, lines: [{ ...title, roll: SAMPLE_ROLL }] });
  const message = game.messages.get(id);
  const kept = isOurCard(message) && message?.rolls[0]?.total === SAMPLE_ROLL.total;
  await message?.delete();
  return holds(kept && message?.content.includes("cj-card-sum"));
}

async function textStaysText(): Promise<Finding> {
  const text = `<b>[[1d20]] [[/r 1d6]] @UUID[User.${game.user.id}] &Reference[prone] https://example.org`;
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(inert(text));
  return holds(!html.includes("<"));
}

function unlinkedActorsAreFound(): Finding {
  const token = game.scenes.current?.tokens.find((each) => !each.actorLink && !!each.actor);
  return token?.actor ? holds(actorAt(token.actor.uuid) === token.actor) : untried("unlinked");
}

export function coreChecks(link: FoundryLink): Check[] {
  const checks: Record<string, Check["run"]> = {
    server: () => link.connection.peek().state === "online" || t("foundry.check.offline"),
    recipients() {
      const privacy = link.relay.peek()?.privacy ?? "untried";
      return privacy === "untried" ? untried("player") : privacy === "kept" || t("foundry.leak");
    },
    rolls() {
      const roll = Roll.fromJSON(JSON.stringify(foundryRoll(SAMPLE_ROLL)));
      return holds(roll.total === SAMPLE_ROLL.total && roll.dice[0].total === SAMPLE_ROLL.face);
    },
    cards: cardsKeepTheirIds,
    text: textStaysText,
    moves: movesAreTagged,
    unlinked: unlinkedActorsAreFound,
    controls: () => holds(ui.controls.controls.tokens?.tools[ID]),
    hud: () => (seen.hud === null ? untried("hud") : holds(seen.hud)),
    sheet: () => seen.sheet || untried("sheet"),
    theme: () => holds(document.body.matches(".theme-light, .theme-dark")),
    dice: () => (diceSoNice() ? holds(typeof diceSoNice()?.showForRoll === "function") : untried("dice")),
  };
  return Object.entries(checks).map(([id, run]) => ({ name: `foundry.check.call.${id}`, run }));
}
