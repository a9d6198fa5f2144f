import { hero, item } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, test } from "../foundry.ts";
import { offer, shot, unfold } from "../page.ts";

test("a challenge from a token stakes an item, which changes hands once the GM confirms", async ({
  foundry,
}) => {
  const flute = item("Silver flute", "loot", { quantity: 1, price: { value: 50, denomination: "gp" } });
  const world = await foundry.world({
    actors: [hero("Mira", { items: [flute] }), hero("Brom")],
    players: { Ana: ["Mira"], Bo: ["Brom"] },
  });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await ana.online();

  await ana.target("Brom");
  await ana.select("Mira");
  await ana.tool("five-bends");
  await expect(ana.window.getByRole("group", { name: "Opponent" })).toContainText("Brom");
  await ana.window.getByRole("radio", { name: "Mira" }).check();
  await unfold(ana.window, "Stake an item");
  await ana.window.getByRole("button", { name: "Add a pledge" }).click();
  await ana.window.getByLabel("From the sheet").selectOption({ label: "Silver flute" });
  await shot(ana.page, "foundry-setup");
  await ana.window.getByRole("button", { name: "Issue the challenge" }).click();
  await expect(ana.window).toContainText("Mira stakes an item in place of 50 gp: Silver flute.");
  await shot(ana.page, "foundry-terms");

  const bo = await world.join("Bo");
  await bo.online();
  for (const { window } of [ana, bo]) await window.getByRole("button", { name: "Sit down" }).click();
  await expect(ana.window.getByText("Turn 1")).toBeVisible();
  await expect(offer(ana.page, "five-bends.contest").first()).toBeVisible();
  await shot(ana.page, "foundry-turn");
  await unfold(ana.window, "More moves");
  await offer(ana.page, "five-bends.concede").click();
  await expect(gm.cards.last()).toContainText("Mira forfeits to Brom: Silver flute.");

  const owners = () =>
    ["Mira", "Brom"].filter((name) =>
      world.actor(name).items.some((each: typeof flute) => each.name === flute.name),
    );
  expect(owners()).toEqual(["Mira"]);
  await gm.window.getByRole("button", { name: "Review" }).click();
  await gm.window.getByRole("button", { name: "Apply", exact: true }).click();
  await expect.poll(owners).toEqual(["Brom"]);
});
