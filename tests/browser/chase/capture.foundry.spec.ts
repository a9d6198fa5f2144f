import { hero, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { corner, press } from "../courses/chasing.ts";
import { expect, test } from "../foundry.ts";
import { shot } from "../page.ts";

test("a quarry dropped on its sheet is caught, and the GM is offered a combat with those in sight", async ({
  foundry,
}) => {
  const names = ["Thug", "Mira", "Bram"];
  const world = await foundry.world({
    players: { Ana: ["Mira", "Bram"] },
    actors: [npc("Thug", { hp: 11 }), hero("Mira"), hero("Bram")],
    scenes: [{ name: "Lanes", tokens: names.map((actor, row) => ({ actor, ...corner(2, row) })) }],
  });
  const gm = await world.pairedGm();
  const runners = [
    { tag: "chase.place", role: "quarry" },
    { tag: "chase.place", start: -15 },
    { tag: "chase.place", start: -90 },
  ];
  await gm.run(({ api, game }, terms) => api.start(terms, game.scenes.active.tokens.contents), {
    tag: "chase",
    runners,
    order: [1, 2, 0],
  });
  await gm.run(async ({ canvas }) => {
    await canvas.scene.tokens.getName("Thug").actor.update({ "system.attributes.hp.value": 0 });
  });

  await expect(gm.window.getByText("Thug is caught!", { exact: true })).toBeVisible();
  await shot(gm.page, "chase-foundry");
  await press(gm, "Combat with those present");
  await expect(gm.page.locator("#combat .combatant")).toHaveText(["Thug", "Mira"]);
});
