import { AxeBuilder } from "@axe-core/playwright";
import { hero, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, type FoundryUser, test } from "../foundry.ts";
import { offer, shot } from "../page.ts";

const copper = ({ pp = 0, gp = 0, ep = 0, sp = 0, cp = 0 }) => pp * 1000 + gp * 100 + ep * 50 + sp * 10 + cp;

/** Only our window is judged: the rest of the screen is the stand-in's. */
async function expectWindowAccessible({ page }: FoundryUser): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .include("#city-jaunt .jaunt")
    .setLegacyMode()
    .analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("a player sits down from the sheet and rolls from it, and the coin and one card follow", async ({
  foundry,
}) => {
  const mira = hero("Mira", { gp: 10, abilities: { wis: 16 }, tools: { card: 1 }, bonus: "+30" });
  const world = await foundry.world({
    actors: [mira, npc("Thug", { gp: 5 })],
    players: { Ana: ["Mira"] },
  });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana", { theme: "light" });
  await ana.online();

  await gm.select("Thug");
  await gm.onMap(() => gm.tool("gambling"));
  await gm.window.getByRole("button", { name: "Open and wait for players" }).click();

  const sheet = await ana.openSheet("Mira");
  await sheet.getByRole("button", { name: "Gambling" }).click();
  await ana.window.getByRole("button", { name: "Sit down" }).click();
  await expect(ana.window.locator(".gambling-own")).toContainText("Wisdom (Talis deck) +35");

  await offer(gm.page, "gambling.deal").click();
  await offer(ana.page, "gambling.play-fair").click();
  await expect(offer(ana.page, "gambling.throw")).toBeVisible();
  await sheet
    .getByRole("group", { name: "Tools" })
    .getByRole("button")
    .dispatchEvent("click", { shiftKey: true });
  await expect(ana.window.locator(".gambling-verdict")).toContainText("Mira wins by");

  const [mine, theirs] = (await ana.window.locator(".gambling-total").allTextContents())
    .map(Number)
    .sort((a, b) => b - a);
  await expect.poll(() => copper(world.actor("Mira").system.currency)).toBe(1000 + 50 * (mine - theirs));
  await expect.poll(() => copper(world.token("Thug").actor.system.currency)).toBe(400);
  // The sheet's own roll made no card, and ours shows totals but no dice.
  await expect(ana.cards).toHaveCount(1);
  await expect(ana.cards).toContainText(`Mira rolls ${mine}.`);
  expect(world.data.messages[0].rolls).toEqual([]);
  await expectWindowAccessible(ana);
  await shot(ana.page, "foundry-player");
});

test("a hall's regulars need no actors, and a hidden die never reaches the card", async ({ foundry }) => {
  const world = await foundry.world({
    actors: [hero("Mira", { gp: 10, skillBonuses: { slt: "+60" } })],
    players: { Ana: ["Mira"] },
  });
  const gm = await world.pairedGm();
  await gm.send({ tag: "configure", settings: { pace_ms: 0 } });
  await gm.onMap(() => gm.tool("gambling"));
  await gm.window.getByRole("button", { name: "Open the hall" }).click();
  await expect(gm.window.locator(".gambling-hall li")).toHaveCount(3);
  await expectWindowAccessible(gm);
  await shot(gm.page, "foundry-hall");

  const ana = await world.join("Ana");
  await ana.online();
  await ana.onMap(() => ana.tool("gambling"));
  // The second table is always a game of chance.
  await ana.window.getByRole("button", { name: "Sit down" }).nth(1).click();
  await gm.window
    .locator(".gambling-hall li", { hasText: "Mira" })
    .getByRole("button", { name: "Deal" })
    .click();
  await offer(ana.page, "gambling.cheat").click();
  await offer(ana.page, "gambling.throw").click();

  await expect(ana.cards).toHaveCount(1);
  const shown = await ana.window.locator(".gambling-table .cj-die").count();
  const dice = await ana.run(({ game }) =>
    game.messages.contents[0].rolls.map((roll: { formula: string }) => roll.formula),
  );
  expect(dice).toEqual(Array(shown).fill("1d20"));
  expect(world.data.actors).toHaveLength(1);
});
