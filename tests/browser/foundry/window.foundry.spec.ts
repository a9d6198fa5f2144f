import { group } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, test } from "../foundry.ts";
import { offer, shot } from "../page.ts";
import { choose, expectPaid, open, POKER, playHand, press, TAVERN } from "./tavern.ts";

test("the controls, the HUD, a sheet and a key lead in, and a group seats its members", async ({
  foundry,
}) => {
  const actors = [...TAVERN.actors, group("Party", TAVERN.actors.slice(0, 2))];
  const tokens = [{ actor: "Party", actorLink: true }, { actor: "Thug" }, { name: "Barrel" }];
  const world = await foundry.world({ ...TAVERN, actors, scenes: [{ name: "Inn", tokens }] });
  const gm = await world.pairedGm();
  const ana = await world.join("Ana", { theme: "light" });
  await expect(ana.page.locator('[data-tool="city-jaunt-chase"]')).toHaveCount(0);
  await gm.page.keyboard.press("Shift+J");
  await expect(gm.window).toBeHidden();

  await gm.hud("Thug", "Five Bends");
  await expect(gm.window.getByRole("heading", { name: "Five Bends" })).toBeVisible();
  await (await gm.openSheet("Tobin")).getByRole("button", { name: "Chase" }).click();
  await expect(gm.window.getByRole("heading", { name: "Chase", exact: true })).toBeVisible();
  await gm.select("Party", "Thug", "Barrel");
  await gm.tool("gambling");
  await press(gm, "Open and deal");
  await expect(offer(ana.page, "gambling.play-fair")).toBeVisible();
  expect((await gm.tables())[0].head.seats.map(({ name }) => name).sort()).toEqual(["Mira", "Thug", "Tobin"]);
  await shot(ana.page, "window-light");

  await ana.closeWindow();
  await (await ana.openSheet("Mira")).getByRole("button", { name: "City Jaunt" }).click();
  await expect(offer(ana.page, "gambling.play-fair")).toBeVisible();
});

test("a click on the sheet answers the roll that is awaited, and no other", async ({ foundry }) => {
  const world = await foundry.world(TAVERN);
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await ana.run(({ game }) => game.settings.set("city-jaunt", "opens-itself", false));
  await open(world, gm, POKER, "Mira", "Thug");
  await expect.poll(() => ana.tables()).toHaveLength(1);
  await expect(ana.window).toBeHidden();
  await ana.tool();
  await choose(ana, "play-fair");
  await expect(offer(ana.page, "gambling.throw")).toBeVisible();
  await ana.closeWindow();

  const sheet = await ana.openSheet("Mira");
  await sheet.getByRole("button", { name: /^Stealth/ }).click({ modifiers: ["Shift"] });
  await expect(ana.cards).toHaveCount(1);
  await sheet.getByRole("button", { name: /^Intelligence check/ }).click();
  await ana.page.getByRole("button", { name: "Advantage", exact: true }).click();
  await expectPaid(world, ana);
  await expect(ana.cards).toHaveCount(2);
  const rolls = (await ana.tables())[0].log.flatMap(({ line }) => line.roll ?? []);
  expect(rolls).toMatchObject([{ total: rolls[0].face + 40, dropped: [expect.any(Number)] }]);
});

test("a popped-out window keeps its look and goes on playing", async ({ foundry, foundryVersion }) => {
  test.skip(foundryVersion < 14, "Foundry 13 has no pop-outs.");
  const world = await foundry.world(TAVERN);
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await open(world, gm, POKER, "Mira", "Thug");
  const popping = ana.page.waitForEvent("popup");
  await ana.window.getByLabel("Detach Window").click();
  const popup = await popping;
  await offer(popup, "gambling.play-fair").click();
  await expect(popup.locator(".jaunt")).toHaveCSS("color-scheme", "dark");
  await offer(popup, "gambling.throw").press("Enter");
  await expectPaid(world, ana);
  await expect(ana.window).toBeHidden();
});

test("a macro starts a game, hears its lines and its end, and is told of its mistakes", async ({
  foundry,
}) => {
  const world = await foundry.world(TAVERN);
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await gm.run(({ Hooks, standIn }) => {
    standIn.heard = [];
    Hooks.on("city-jaunt.opened", ({ head }: any) => standIn.heard.push(`opened ${head.game}`));
    Hooks.on("city-jaunt.heard", (_: unknown, { text }: any) => standIn.heard.push(text));
    Hooks.on("city-jaunt.over", () => standIn.heard.push("over"));
  });
  const table = await gm.run(({ api, game, canvas }, terms) => {
    const thug = { who: canvas.tokens.placeables.at(-1), persona: { style: "plain" } };
    return api.start(terms, [game.actors.getName("Mira"), thug]);
  }, POKER);
  expect((await gm.tables())[0].head.seats[0].token).toBe(world.token("Mira").uuid);
  await playHand(ana);
  await expect(gm.cards).toHaveCount(1);
  await gm.send({ tag: "void", table });
  const heard = await gm.run(({ standIn }) => standIn.heard.join("\n"));
  expect(heard).toMatch(/^opened gambling\n.*Mira wins.*\nover$/s);

  await expect(gm.run(({ api }) => api.setUp("whist"))).rejects.toThrow("The games are: chase,");
  await expect(gm.run(({ api }, terms) => api.start(terms, ["Actor.nobody"]), POKER)).rejects.toThrow(
    "must be an actor",
  );
  await expect(
    ana.run(({ api, game }, terms) => api.start(terms, [game.user.character]), POKER),
  ).rejects.toThrow("GM");
});
