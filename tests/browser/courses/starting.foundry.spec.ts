import { hero, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, type FoundryUser, test } from "../foundry.ts";
import { shot, unfold } from "../page.ts";
import { boardOf, corner, expectFeet, fight, press, view } from "./chasing.ts";

const actors = [hero("Mira"), hero("Bram"), npc("Thug", { hp: 11 })];
const players = { Ana: ["Mira"], Bo: ["Bram"] };
const at = (actor: string, column: number, row = 2) => ({ actor, ...corner(column, row) });

const side = (gm: FoundryUser, name: string) => gm.window.getByRole("group", { name }).getByRole("listitem");
const gap = (gm: FoundryUser, name: string) =>
  gm.window.getByRole("listitem", { name }).getByLabel("Behind by");

test("three clicks from selected tokens start a chase, by the HUD or the token controls", async ({
  foundry,
}) => {
  const tokens = [at("Thug", 12), at("Mira", 4), at("Bram", 7, 4)];
  const world = await foundry.world({ actors, players, scenes: [{ name: "The Old Sewers", tokens }] });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");

  await gm.hud("Thug", "Chase");
  await expect(gm.window.getByText("Mira, Bram in pursuit of Thug")).toBeVisible();
  await expect(gm.window.getByLabel("Scenery")).toHaveValue("sewers");
  await expect(gm.window.getByText(/From \d+ rehearsals/)).toBeVisible();
  await shot(gm.page, "foundry-start");
  await gm.closeWindow();
  // Autopilot would otherwise move the thug before the gaps can be read.
  await fight(world, gm, "Bram", "Thug", "Mira");

  await gm.select("Thug", "Mira", "Bram");
  await gm.tool("chase");
  await press(gm, "Start the chase");
  await expectFeet(ana, [0, -40, -25]);
  expect(await boardOf(ana)).toMatchObject({ order: [2, 0, 1], runners: [{ role: "quarry" }, {}, {}] });
});

test("TABLE 1: nothing selected, a token with no actor, a running combat, another scene", async ({
  foundry,
}) => {
  const tokens = [at("Thug", 12), at("Mira", 2), { name: "Barrel", ...corner(6, 6) }];
  const world = await foundry.world({
    actors,
    players,
    scenes: [{ name: "Yard", tokens }, { name: "Elsewhere" }],
  });
  const gm = await world.pairedGm();

  await gm.select("Barrel");
  await gm.tool("chase");
  await expect(gm.notifications.filter({ hasText: "Barrel" })).toBeVisible();
  await expect(gm.window.getByText("Who is running, and from whom?")).toBeVisible();
  await expect(gm.window.getByRole("button", { name: "Start the chase" })).toBeDisabled();

  await gm.select();
  await fight(world, gm, "Mira", "Thug");
  await gm.tool("chase");
  await expect(gm.window.getByText("Mira in pursuit of Thug")).toBeVisible();

  await view(gm, "Elsewhere");
  const seats = [world.token("Mira").uuid, world.token("Thug").uuid];
  await gm.run(({ api }, seats) => api.setUp("chase", seats), seats);
  await expect(gap(gm, "Mira")).toHaveValue("50");
  await press(gm, "Draw a route on the map");
  await expect(gm.token("Thug")).toBeVisible();
  await gm.page.keyboard.press("Escape");
  await expect(gm.window.getByText("With no route, a drag's length is the move.")).toBeVisible();
});

test("TABLE 2: unlinked namesakes run apart, after a targeted quarry", async ({ foundry }) => {
  const tokens = [at("Mira", 12), at("Thug", 8), at("Thug", 6), at("Thug", 2)];
  const world = await foundry.world({ actors, players, scenes: [{ name: "Yard", tokens }] });
  const gm = await world.pairedGm();
  await fight(world, gm, "Mira");
  await gm.select("Thug");
  await gm.target("Mira");
  await gm.tool("chase");
  await expect(side(gm, "Pursuers")).toHaveCount(3);
  await press(gm, "Start the chase");
  await expectFeet(gm, [0, -20, -30, -50]);

  await gm.run(
    ({ fromUuidSync }, uuid) => void fromUuidSync(uuid).update({ "system.attributes.hp.value": 0 }),
    world.token("Thug", 1).actor.uuid,
  );
  await expect
    .poll(async () => (await boardOf(gm))?.runners.map(({ status }) => status))
    .toEqual(["running", "running", "out", "running"]);
  await expect(gm.page.getByText(/^Thug took/)).toBeHidden();
  expect(world.actor("Thug").system.attributes.hp.value).toBe(11);
});

test("TABLE 3: a city map at 50 ft a square, and a scene in units that only the GM knows", async ({
  foundry,
}) => {
  const tokens = [at("Thug", 5), at("Mira", 2)];
  const scenes = [
    { name: "City", grid: { distance: 50 }, tokens },
    { name: "Maze", grid: { distance: 2, units: "paces" }, tokens },
  ];
  const world = await foundry.world({ actors, players, scenes });
  const gm = await world.pairedGm();
  await gm.select("Thug", "Mira");
  await gm.tool("chase");
  await expect(gap(gm, "Mira")).toHaveValue("150");

  await view(gm, "Maze");
  await gm.select("Thug", "Mira");
  await gm.tool("chase");
  await expect(gm.window.getByText("This scene measures in “paces”")).toBeVisible();
  await press(gm, "Set the scale");
  await gm.page.getByLabel("One space is").fill("15");
  await shot(gm.page, "foundry-scale");
  await press(gm, "Use this scale");
  await expect(gap(gm, "Mira")).toHaveValue("45");
});

test("with the canvas off, a made-up quarry is chased with no map", async ({ foundry }) => {
  const world = await foundry.world({ actors, players, scenes: [{ name: "Yard" }] });
  const gm = await world.pairedGm("GM", { canvas: false });
  await press(gm, "Set up: Chase");
  const quarry = gm.window.getByRole("group", { name: "Quarry" });
  await unfold(quarry, "Make up an NPC");
  await quarry.getByLabel("Name").fill("Pickpocket");
  await press(gm, "Add the NPC");
  await gm.window.getByRole("group", { name: "Pursuers" }).getByRole("button", { name: "Seat Mira" }).click();
  await expect(gm.window.getByText("The chase runs without one.")).toBeVisible();
  await press(gm, "Start the chase");
  await expect
    .poll(async () => (await boardOf(gm))?.runners[1])
    .toMatchObject({ role: "pursuer", feet: -30 });
});
