import { expect } from "../foundry.ts";
import { log, offer, shot } from "../page.ts";
import { app, choose, type Party, press, prompt } from "./party.ts";

export async function challenge({ gm, ana, bo, cy }: Party): Promise<void> {
  await gm.select("Mira", "Lord Vex");
  await gm.tool("five-bends");
  const lord = app(gm).getByRole("listitem", { name: "Lord Vex" });
  await expect(lord.getByLabel("Autopilot")).toBeChecked();
  // Any other temperament would add moves of its own.
  await lord.getByLabel("Temperament").selectOption("plain");
  await app(gm)
    .getByRole("checkbox", { name: /^Play for reeds/ })
    .check();
  await app(gm).getByRole("group", { name: "Who starts" }).getByRole("radio", { name: "Mira" }).check();
  await expect(app(gm)).toContainText("all but hopeless for Lord Vex");
  await shot(gm.page, "evening-challenge");
  await press(app(gm), "Issue the challenge");

  await expect(offer(cy, "five-bends.back")).toBeVisible();
  await shot(cy, "evening-bet-phone");
  for (const [player, side] of [
    [cy, "Mira"],
    [bo, "Lord Vex"],
  ] as const) {
    await choose(player, "five-bends.back");
    await prompt(player).getByRole("radio", { name: side }).check();
    await press(prompt(player), "Place the bet");
  }
  await expect(log(ana.page)).toContainText(/Brom puts 10\sgp on Lord Vex/);
  await expect(log(ana.page)).toContainText(/Tam puts 10\sgp on Mira/);
  await shot(ana.page, "evening-terms");
}

export async function playMatch(party: Party): Promise<void> {
  const { world, gm, ana, cy } = party;
  const names = ["Mira", "Lord Vex", "Tam", "Brom"];
  const before = names.map((name) => party.purse(name));
  await press(prompt(ana), /^Sit down/);
  await press(prompt(ana), /^Bluff/);
  await press(prompt(ana), /^Read them/);
  await choose(ana, "five-bends.bend");
  await expect(cy.locator(".fb-stake strong")).toHaveText(/^100\sgp$/);
  await choose(ana, "five-bends.give-reed");

  const auction = app(ana).getByRole("region", { name: "Bidding for the second d10" });
  await expect(offer(ana.page, "five-bends.bid").first()).toBeVisible();
  const dice = await auction.ariaSnapshot();
  await shot(ana.page, "evening-auction");
  await world.server.kill();
  for (const screen of [gm, ana, cy]) await expect(app(screen)).toContainText("Cut off from the table");
  await shot(cy, "evening-cut-off-phone");
  await world.server.restart();
  for (const screen of [gm, ana, cy]) await expect(app(screen)).not.toContainText("Cut off from the table");
  await expect(offer(ana.page, "five-bends.bid").first()).toBeVisible();
  expect(await auction.ariaSnapshot()).toBe(dice);

  await press(prompt(ana), /^Bid 1 reed/);
  await expect(app(cy)).toContainText("Victory for Mira");
  // (50 gp + a reed of 5) × 2 is 110 gp, of which he has 40. The bets of 10 gp double too.
  const gains = () => names.map((name, place) => party.purse(name) - before[place]);
  await expect.poll(gains).toEqual([4000, -4000, 2000, -2000]);
  expect(world.actor("Lord Vex").system.currency.gp, "his token's purse is not the base actor's").toBe(40);
  await shot(gm.page, "evening-match-over");
}
