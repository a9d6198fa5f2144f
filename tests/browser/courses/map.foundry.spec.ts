import { hero, npc, weapon } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, type FoundryUser, test } from "../foundry.ts";
import { log, offer, shot, unfold } from "../page.ts";
import {
  boardOf,
  corner,
  course,
  expectFeet,
  expectToken,
  fight,
  labels,
  openChase,
  press,
  space,
  view,
} from "./chasing.ts";

const players = { Ana: ["Mira"] };
const actors = [hero("Mira", { bonus: "+30" }), npc("Thug")];
const told = (user: FoundryUser, text: string) => expect(user.page.getByText(text).first()).toBeVisible();

test("a routed chase with a fork: tokens follow it, and each sees only their share of it", async ({
  foundry,
}) => {
  const tokens = [
    { actor: "Mira", ...corner(8, 9) },
    { actor: "Thug", ...corner(2, 9) },
  ];
  const world = await foundry.world({ actors, players, scenes: [{ name: "Lanes", tokens }] });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  const milestones = [
    { at: 25, kind: "crowd", name: "Geese", success: 0 },
    { at: 160, kind: "difficult-terrain", name: "Mud" },
  ];
  const side_route = { name: "The Snicket", leaves: 40, rejoins: 140, length: 100 };
  await gm.send({ tag: "shelve", item: course({ milestones, side_route, finish: 180 }) as never });
  await fight(world, gm, "Mira", "Thug");
  await gm.target("Mira");
  await gm.select("Thug");
  await gm.tool("chase");
  await gm.window.getByLabel("Course", { exact: true }).selectOption("Lanes");
  await gm.window.getByRole("listitem", { name: "Thug" }).getByLabel("Autopilot").uncheck();

  await press(gm, "Draw a route on the map");
  for (const point of [space(26, 9), space(30, 14)]) await gm.clickMap(point);
  await gm.page.keyboard.press("Backspace");
  await gm.clickMap(space(26, 29));
  await press(gm, "On to the side route");
  await gm.clickMap(space(16, 19));
  await shot(gm.page, "plotting");
  await press(gm, "Done");
  await press(gm, "Start the chase");
  await expect.poll(() => labels(gm)).toEqual(["Geese (DC 13)", "The Snicket", "Mud", "Finish"]);
  await expectFeet(ana, [0, -30]);
  expect(await labels(ana)).toEqual([]);
  await expect(ana.window, "the window makes way for the map").toHaveCSS("width", "400px");
  await shot(gm.page, "making-way-gm");
  await shot(ana.page, "making-way-player");

  await ana.drag("Mira", space(5, 9));
  await told(ana, "Nobody moves backward");
  await ana.drag("Mira", space(10, 21));
  await told(ana, "too far from the route");
  expect(world.token("Mira").centre).toEqual(space(8, 9));

  await ana.drag("Mira", space(15, 10));
  await expectToken(world, "Mira", space(13, 9));
  await expect.poll(() => labels(ana)).toEqual(["Geese", "The Snicket"]);
  await ana.drag("Mira", space(15, 9));
  await told(ana, "waiting for a roll or a choice");
  await offer(ana.page, "chase.attempt").first().click();
  await offer(ana.page, "chase.run").first().click();
  await offer(ana.page, "chase.take-way").filter({ hasText: "The Snicket" }).click();
  await expectToken(world, "Mira", space(16, 13));
  expect((await boardOf(ana))?.runners[0]).toMatchObject({ feet: 60, side: true });
  await ana.onMap(() => shot(ana.page, "route-player"));
  await gm.onMap(() => shot(gm.page, "route-gm"));

  await ana.drag("Mira", space(16, 15));
  await told(ana, "It is not Mira's turn");
  await gm.window.getByRole("button", { name: /secrets/i }).click();
  await expect.poll(() => labels(gm)).toEqual(await labels(ana));
  expect(JSON.stringify(world.data)).not.toContain("Mud");
});

test("a route drawn mid-chase may be too short, and moves tokens while the GM is on another scene", async ({
  foundry,
}) => {
  const tokens = [
    { actor: "Thug", ...corner(8, 9) },
    { actor: "Mira", ...corner(2, 9) },
  ];
  const world = await foundry.world({
    actors,
    players,
    scenes: [{ name: "Lanes", tokens }, { name: "Elsewhere" }],
  });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await openChase(world, gm, ["Thug", "Mira"], { inline: course() });
  await unfold(gm.window, "More rulings");
  await offer(gm.page, "chase.set-route").click();
  await press(gm, "Draw a route on the map");
  await gm.clickMap(space(10, 9));
  await told(gm, "10 ft of 300 ft");
  await press(gm, "Done");
  await expect.poll(async () => (await boardOf(ana))?.way.length).toBeGreaterThan(1);
  await view(gm, "Elsewhere");

  await ana.drag("Mira", space(4, 9));
  await expectFeet(ana, [0, -20]);
  await expectToken(world, "Mira", space(4, 9));
  await unfold(ana.window, "More moves");
  await offer(ana.page, "chase.end-turn").click();
  await offer(gm.page, "chase.run").first().click();
  await expectFeet(ana, [60, -20]);
  await expectToken(world, "Thug", space(10, 9));
});

test("TABLE 3: a metric gridless scene: a drag's length is the move, once, however many parts it has", async ({
  foundry,
}) => {
  const tokens = [
    { actor: "Thug", ...corner(20, 4) },
    { actor: "Mira", ...corner(2, 4) },
  ];
  const grid = { type: 0, distance: 1.5, units: "m" };
  const world = await foundry.world({ actors, players, scenes: [{ name: "Piazza", grid, tokens }] });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await fight(world, gm, "Mira", "Thug");
  await gm.select("Thug", "Mira");
  await gm.tool("chase");
  await expect(gm.window.getByLabel("Behind by")).toHaveValue("27");
  await press(gm, "Start the chase");
  await expectFeet(ana, [0, -90]);

  await ana.drag("Mira", space(18, 4));
  await told(ana, "That is 24 m. You can go 18 m more");
  expect(world.token("Mira").centre).toEqual(space(2, 4));

  await ana.drag("Mira", space(4, 4), space(4, 7));
  await expect.poll(() => world.token("Mira").centre.y).toBeCloseTo(space(4, 7).y, -1);
  await ana.drag("Mira", space(5, 7));
  await expect.poll(() => world.token("Mira").centre.x).toBeCloseTo(space(5, 7).x, -1);
  await expectFeet(ana, [0, -60]);

  const step = (method: string) =>
    ana.run(
      ({ fromUuidSync }, { uuid, ...options }) =>
        fromUuidSync(uuid).move({ x: fromUuidSync(uuid)._source.x + 100 }, options),
      { uuid: world.token("Mira").uuid, method },
    );
  await step("undo");
  await told(ana, "the GM uses Undo");
  await step("keyboard");
  await expect.poll(() => world.token("Mira").centre.x).toBeCloseTo(space(6, 7).x, -1);

  await gm.drag("Thug", space(20, 9));
  await told(gm, "Only the token moved");
  await expect.poll(() => world.token("Thug").centre.y).toBeCloseTo(space(20, 9).y, -1);
  await expectFeet(ana, [0, -55]);
});

test("TABLE 3: a metric sheet on hexes in feet, where a drag stops at a complication", async ({
  foundry,
}) => {
  const tokens = [
    { actor: "Thug", x: 2950, y: 1047 },
    { actor: "Mira", x: 1950, y: 1047 },
  ];
  const world = await foundry.world({
    actors: [hero("Mira", { speed: 9, system: { "attributes.movement.units": "m" } }), npc("Thug")],
    players,
    scenes: [{ name: "Moor", grid: { type: 2 }, tokens }],
  });
  const gm = await world.pairedGm();
  const runners = [
    { tag: "chase.place", role: "quarry", start: 100 },
    { tag: "chase.place", start: 0 },
  ] as const;
  const inline = course({ milestones: [{ at: 30, kind: "crowd" }] });
  await openChase(world, gm, ["Thug", "Mira"], { inline, runners: [...runners] });

  // Two rows down and three across is four hexes, where it would be three squares.
  await gm.drag("Mira", { x: 2300, y: 1270 });
  await expectFeet(gm, [100, 20]);
  await expectToken(world, "Mira", { x: 2300, y: 1270 });
  await gm.drag("Mira", { x: 2800, y: 1270 });
  await expectFeet(gm, [100, 30]);
  await expectToken(world, "Mira", { x: 2500, y: 1270 });
});

test("an attack from the sheet: stopped out of sight, allowed by the GM, and a knock-down", async ({
  foundry,
}) => {
  const items = [weapon("Shortbow", { range: [80, 320] }), weapon("Dagger")];
  const world = await foundry.world({ actors: [hero("Mira", { items }), npc("Thug", { hp: 80 })], players });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await openChase(world, gm, ["Thug", "Mira"], { inline: course() });
  await expectFeet(ana, [0, -30]);
  await ana.target("Thug");
  const sheet = await ana.openSheet("Mira");
  const attack = (name: string) =>
    sheet.getByRole("button", { name }).dispatchEvent("click", { shiftKey: true });
  const rolled = ana.cards.filter({ hasText: "Shortbow attack" });

  await attack("Dagger");
  await told(ana, "Thug is 30 ft away, and this attack reaches 5 ft.");
  await attack("Shortbow");
  await told(ana, "Thug is out of sight.");
  await shot(ana.page, "out-of-sight");
  await press(ana, "Ask the GM to allow it");
  await told(gm, "Attack with Shortbow.");
  await press(gm, "Just say yes");
  await expect(log(ana.page)).toContainText("The GM lets Mira try it.");
  await expect(rolled).toHaveCount(0);
  await attack("Shortbow");
  await expect(rolled).toHaveCount(1);

  // No Strength save of the thug's can meet half of this.
  await gm.run(
    ({ fromUuidSync }, uuid) => void fromUuidSync(uuid).applyDamage([{ value: 60, type: "piercing" }]),
    world.token("Thug").actor.uuid,
  );
  await told(gm, "Thug took 60 damage.");
  await shot(gm.page, "hit");
  await expect(ana.page.getByText("Thug took 60 damage.")).toBeHidden();
  await press(gm, "Hit by Mira");
  await expect(offer(gm.page, "chase.attempt")).toContainText("DC 30");
  await offer(gm.page, "chase.attempt").click();
  await expect.poll(async () => (await boardOf(ana))?.runners[0].prone).toBe(true);
  await expect.poll(() => JSON.stringify(world.token("Thug").delta)).toContain("prone");
});
