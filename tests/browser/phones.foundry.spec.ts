/** Each game, with Cy on a 360 px page against Ana in Foundry. Lopsided sheets leave the dice no say. */
import type { Locator } from "@playwright/test";
import type { TermsInput } from "../../foundry-module/src/generated/index.ts";
import { person } from "../stand-in/systems/D35E/actors.ts";
import { hero } from "../stand-in/systems/dnd5e/actors.ts";
import { course } from "./courses/chasing.ts";
import { app, choose, Party, press, prompt } from "./evening/party.ts";
import { copper, winnings } from "./foundry/tavern.ts";
import { test as base, expect, type FoundryUser, type WorldPlan } from "./foundry.ts";
import { expectAccessible, log, offer } from "./page.ts";

const test = base.extend<{ sitDown(plan: WorldPlan, terms: TermsInput): Promise<Party> }>({
  sitDown: async ({ foundry, browser }, use) => {
    let party: Party | undefined;
    await use(async (plan, terms) => {
      const world = await foundry.world({ players: { Ana: ["Mira"], Cy: ["Tam"] }, ...plan });
      party = new Party(world, browser);
      party.gm = await world.pairedGm();
      party.ana = await world.join("Ana");
      party.cy = await party.phoneOf("Cy");
      await party.gm.run(
        ({ api, game }, terms) => api.start(terms, game.scenes.active.tokens.contents),
        terms,
      );
      return party;
    });
    await party?.goHome();
  },
});

async function clickOnSheet(ana: FoundryUser, name: string): Promise<Locator> {
  const sheet = await ana.openSheet("Mira");
  await sheet.getByRole("button", { name }).click({ modifiers: ["Shift"] });
  return sheet;
}

test("gambling: the phone wins a hand of poker, and both sheets get the right coins", async ({ sitDown }) => {
  const actors = [
    hero("Mira", { coins: { ep: 3 }, tools: { card: 1 } }),
    hero("Tam", { gp: 1, bonus: "+40" }),
  ];
  const { world, ana, cy } = await sitDown({ actors }, { tag: "gambling", game: "poker", house: "modest" });
  for (const player of [ana, cy]) await choose(player, "gambling.play-fair");
  await expect(offer(ana.page, "gambling.throw")).toBeVisible();
  await clickOnSheet(ana, "Playing Cards +2");
  await expectAccessible(cy);
  await choose(cy, "gambling.throw");

  await expect(log(cy)).toContainText("Tam wins");
  await expect.poll(() => world.actor("Mira").system.currency).toEqual({ gp: 0, ep: 1 });
  await expect.poll(() => copper(world.actor("Tam"))).toBe(100 + (await winnings(ana)));
});

test("a chase: the phone gets away, and too many Dashes exhaust the pursuer's sheet", async ({ sitDown }) => {
  // A Constitution of 2 makes her first Dash one too many.
  const actors = [hero("Mira", { abilities: { con: 2 }, bonus: "-30" }), hero("Tam")];
  const runners = [
    { tag: "chase.place", start: -40 },
    { tag: "chase.place", role: "quarry" },
  ] as const;
  const terms: TermsInput = {
    tag: "chase",
    runners: [...runners],
    order: [0, 1],
    inline: course({ finish: 60 }),
  };
  const { ana, cy } = await sitDown({ actors }, terms);
  await press(prompt(ana), /^Run/);
  await expect(offer(cy, "chase.run").first()).toBeVisible();
  await expectAccessible(cy);
  await press(prompt(cy), /^Run/);

  await expect(prompt(ana)).toContainText("The running is over");
  const sheet = await clickOnSheet(ana, "Constitution save");
  await expect(app(cy)).toContainText("Tam got away!");
  await expect(sheet.getByLabel("Exhaustion")).toHaveValue("1");
});

test("Five Bends in 3.5: ranks give their synergy, and a click on the sheet is a move", async ({
  sitDown,
}) => {
  const bends = { name: "Five Bends", ability: "cha", rank: 5, mod: 40, custom: true };
  const actors = [
    person("Mira", { "skills.skill": bends, "skills.blf.rank": 5 }),
    person("Tam", { currency: { pp: 6 } }),
  ];
  const system = { id: "D35E", version: "2.4.3" };
  const { world, ana, cy } = await sitDown({ actors, system }, { tag: "five-bends", first: 0 });
  for (const player of [ana, cy]) await press(prompt(player), /^Sit down/);
  await expect(prompt(ana)).toContainText("Bluff (+42)");
  await press(prompt(ana), /^Bluff/);
  await press(prompt(cy), /^Read them/);
  await press(prompt(cy), /^Bluff/);
  await press(prompt(ana), /^Read them/);
  await expect(prompt(ana)).toContainText("Bluff (+42)");
  await clickOnSheet(ana, "Five Bends +40");
  await expect(offer(cy, "five-bends.contest").first()).toBeVisible();
  await expectAccessible(cy);
  await press(prompt(cy), /^Read them/);

  await expect(app(cy)).toContainText("Victory for Mira");
  const coins = () => ["Mira", "Tam"].map((name) => world.actor(name).system.currency);
  await expect.poll(coins).toMatchObject([{ gp: 50 }, { pp: 1 }]);
});
