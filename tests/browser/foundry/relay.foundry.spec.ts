import { npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, type FoundryUser, type FoundryWorld, test } from "../foundry.ts";
import { log, offer } from "../page.ts";
import {
  banner,
  choose,
  copper,
  expectPaid,
  isRelay,
  open,
  POKER,
  playHand,
  TAVERN,
  winnings,
} from "./tavern.ts";

/** Foundry stores the relay's next write of this kind, and its tab closes before it hears so. */
function closeDuringWrite(world: FoundryWorld, relay: FoundryUser, type: string): Promise<void> {
  return new Promise((closed) => {
    world.host.afterWrite = (operation) => {
      if (operation.type !== type) return;
      world.host.afterWrite = () => {};
      return relay.page.close().then(closed);
    };
  });
}

test("table 11: a player is told when no GM or server is there, and loses no move", async ({
  foundry,
  server,
}) => {
  const world = await foundry.world(TAVERN);
  const ana = await world.join("Ana", { canvas: false, origin: "http://foundry.test" });
  await ana.page.keyboard.press("Shift+J");
  await expect(banner(ana)).toContainText("No GM is online.");
  const gm = await world.pairedGm();
  await open(world, gm, POKER, "Mira", "Thug");
  await expect(offer(ana.page, "gambling.play-fair")).toBeVisible();

  await ana.reload();
  await expect(offer(ana.page, "gambling.play-fair")).toBeVisible();
  await server.kill();
  await expect(banner(ana)).toContainText("The GM is not connected");
  await choose(ana, "play-fair");
  await server.restart();
  await expect(offer(ana.page, "gambling.throw")).toBeVisible();

  const address = gm.page.url();
  await gm.page.goto("about:blank");
  await expect(banner(ana)).toContainText("No GM is online.");
  await choose(ana, "throw");
  await gm.page.goto(address);
  await expectPaid(world, ana);
  await expect(ana.cards).toHaveCount(1);
  await expect(banner(ana)).toBeEmpty();
});

test("table 12: the relaying tab closes during a payout, and everything is written once", async ({
  foundry,
}) => {
  const world = await foundry.world({ ...TAVERN, gms: ["GM", "Co-GM"] });
  const first = await world.pairedGm();
  const second = await world.secondTab(first);
  await second.online();
  const other = await world.pairedGm("Co-GM");
  const ana = await world.join("Ana");
  expect(await Promise.all([first, second, other].map(isRelay))).toEqual([true, false, false]);

  await open(world, other, POKER, "Mira", "Thug");
  const closing = closeDuringWrite(world, first, "ChatMessage").then(() =>
    closeDuringWrite(world, second, "Actor"),
  );
  await playHand(ana);
  await closing;
  await expectPaid(world, ana);
  expect(await isRelay(other)).toBe(true);

  await offer(other.page, "gambling.deal").click();
  await playHand(ana);
  await expectPaid(world, ana, { hands: 2 });
  await expect(ana.cards).toHaveCount(2);
});

test("a report that the server could not store is made again, until it is taken", async ({
  foundry,
  server,
}) => {
  const world = await foundry.world(TAVERN);
  const gm = await world.pairedGm();
  const refused = new Set<string>();
  const taken = new Set<string>();
  await gm.page.routeWebSocket(`ws://localhost:${server.port}/**`, (browser) => {
    const real = browser.connectToServer();
    browser.onMessage((frame) => {
      const [, number, change] = /^42(\d+).*"tag":"applied","change":"(\w+)"/.exec(String(frame)) ?? [];
      if (!change || refused.has(change)) {
        if (change) taken.add(change);
        return real.send(frame);
      }
      refused.add(change);
      browser.send(`43${number}[{"refusal":{"key":"refusal.not-stored","args":{"cause":"full"}}}]`);
    });
  });
  await gm.reload();
  const ana = await world.join("Ana");
  await open(world, gm, POKER, "Mira", "Thug");
  await playHand(ana);
  await expectPaid(world, ana);
  // A card and two purses.
  await expect.poll(() => taken.size).toBe(3);
});

test("a relay that loses Foundry hands over to one that has it", async ({ foundry }) => {
  const world = await foundry.world({ ...TAVERN, gms: ["GM", "Co-GM"] });
  const [first, other] = [await world.pairedGm(), await world.pairedGm("Co-GM")];
  const ana = await world.join("Ana");
  await open(world, first, POKER, "Mira", "Thug");
  await choose(ana, "play-fair");
  await first.run(({ standIn }) => void standIn.socket.disconnect());
  await choose(ana, "throw");
  await expectPaid(world, ana);
  expect(await Promise.all([first, other].map(isRelay))).toEqual([false, true]);
});

test("a GM who has not paired plays through the one who has", async ({ foundry }) => {
  const world = await foundry.world({ ...TAVERN, gms: ["GM", "Co-GM"] });
  await world.pairedGm();
  const [other, ana] = [await world.join("Co-GM"), await world.join("Ana")];
  await other.online();
  await open(world, other, POKER, "Mira", "Thug");
  await playHand(ana);
  await expectPaid(world, ana);
  // Only a GM is shown how the thug's total came about.
  await expect(log(other.page)).toContainText(/Thug rolls \d+\.\d+\+0 Intelligence/);
});

test("table 2: three unlinked thugs of one name pay from their own purses", async ({ foundry }) => {
  const tokens = ["Mira", "Thug", "Thug", "Thug"].map((actor) => ({ actor }));
  const world = await foundry.world({ ...TAVERN, scenes: [{ name: "Inn", tokens }] });
  const base = JSON.stringify(world.actor("Thug"));
  const gm = await world.pairedGm();
  const ana = await world.join("Ana");
  await gm.run(async ({ canvas }) => {
    await canvas.tokens.placeables[2].actor.update({
      "system.currency.gp": 7,
      "system.attributes.hp.value": 3,
    });
  });
  await gm.run(({ api, canvas }, terms) => {
    const seats = canvas.tokens.placeables.map((who: never) => ({ who, persona: { style: "plain" } }));
    return api.start(terms, seats);
  }, POKER);
  await playHand(ana);
  const thugs = () => [0, 1, 2].map((nth) => world.token("Thug", nth).actor);
  await expect.poll(() => thugs().map(copper)).toEqual([4500, 200, 4500]);
  expect(thugs().map(({ system }) => system.attributes.hp.value)).toEqual([20, 3, 20]);
  expect((await gm.tables())[0].log.filter(({ line }) => line.key === "gambling.shows")).toHaveLength(4);
  expect(JSON.stringify(world.actor("Thug"))).toBe(base);
});

test("table 17: a token, then its actor, is deleted mid-game", async ({ foundry }) => {
  const world = await foundry.world(TAVERN);
  const gm = await world.pairedGm();
  const [ana, bo] = [await world.join("Ana"), await world.join("Bo")];
  await open(world, gm, POKER, "Mira", "Tobin", "Thug");
  for (const name of ["Tobin", "Thug"]) {
    await gm.run(
      ({ canvas }, name) =>
        canvas.scene.tokens
          .getName(name)
          .delete()
          .then(() => {}),
      name,
    );
  }
  await playHand(ana, bo);
  await expect.poll(() => copper(world.actor("Tobin"))).toBe(4500);
  await expect(gm.notifications).toContainText(["Thug has been deleted"]);
  expect(copper(world.actor("Thug"))).toBe(5000);

  await offer(gm.page, "gambling.deal").click();
  await gm.run(({ game }) =>
    game.actors
      .getName("Tobin")
      .delete()
      .then(() => {}),
  );
  await playHand(ana, bo);
  await expect.poll(() => copper(world.actor("Mira"))).toBe(5000 + (await winnings(ana, 2)));
  await expect(gm.notifications).toContainText(["Thug has been deleted", "Tobin has been deleted"]);
  await expect(banner(gm)).toBeEmpty();
});

test("sheets and owners follow Foundry during play, and nothing is sent between games", async ({
  foundry,
}) => {
  const picture =
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='900' height='1200'%3E%3Ccircle r='900' fill='teal'/%3E%3C/svg%3E";
  const actors = [{ ...TAVERN.actors[0], img: picture }, TAVERN.actors[1], npc("Crime lord", { gp: 50 })];
  const tokens = [{ actor: "Mira" }, { actor: "Crime lord", name: "Stranger", actorLink: true }];
  const world = await foundry.world({ ...TAVERN, actors, scenes: [{ name: "Inn", tokens }] });
  const gm = await world.pairedGm();
  const [ana, bo] = [await world.join("Ana"), await world.join("Bo")];
  await Promise.all([ana.online(), bo.online()]);
  const edit = (changes: object) =>
    ana.run(({ game }, changes) => game.user.character.update(changes).then(() => {}), changes);
  const letters = () =>
    world.host.received.get(ana.id)!.filter((message) => message.includes("module.city-jaunt"));
  await expect.poll(() => letters().join()).toMatch(/data:image\/webp;base64,[\w+/=]{100,5000}"/);

  await gm.closeWindow();
  await gm.page.clock.install();
  await edit({ "system.currency.gp": 70 });
  await gm.page.clock.runFor(1000);
  await edit({ "system.currency.gp": 80 });
  await open(world, gm, POKER, "Mira", "Stranger");
  await choose(ana, "play-fair");
  expect(letters().join()).toContain('"purse":8000');
  expect(letters().join()).not.toContain('"purse":7000');
  expect(letters().join()).not.toContain("Crime lord");

  await expect(offer(ana.page, "gambling.throw")).toContainText("+40");
  await edit({ "system.abilities.int.value": 20 });
  await expect(offer(ana.page, "gambling.throw")).toContainText("+45");
  await gm.run(
    ({ game }, id) =>
      game.actors
        .getName("Mira")
        .update({ [`ownership.${id}`]: 3 })
        .then(() => {}),
    bo.id,
  );
  await choose(bo, "throw");
  await expectPaid(world, ana, { loser: "Stranger", had: 8000 });
});
