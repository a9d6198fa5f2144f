import { hero, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, test } from "../foundry.ts";
import { log, offer, shot, unfold } from "../page.ts";
import {
  banner,
  choose,
  emit,
  expectPaid,
  open,
  POKER,
  playHand,
  press,
  received,
  TAVERN,
} from "./tavern.ts";

test("where Foundry ignores `recipients`, the relay sends nothing and says why", async ({ foundry }) => {
  const world = await foundry.world({ ...TAVERN, ignoresRecipients: true });
  const ana = await world.join("Ana");
  const gm = await world.pairedGm();
  await expect(gm.notifications).toContainText(["delivers private messages to every player"]);
  await open(world, gm, POKER, "Mira", "Thug");
  const bo = await world.join("Bo");
  for (const player of [ana, bo]) {
    await player.tool();
    await expect(banner(player)).toContainText("Ask the GM for a link to the page.");
    expect(received(world, player)).not.toMatch(/"kind":"(letter|request|reply)"/);
  }
});

test("no secret is in anything that another player's browser gets", async ({ foundry }) => {
  const world = await foundry.world(TAVERN);
  const gm = await world.pairedGm();
  const [ana, bo] = [await world.join("Ana"), await world.join("Bo")];
  const table = await open(world, gm, POKER, "Mira", "Tobin");
  await choose(ana, "cheat");
  await ana.send({ tag: "ask", table, seat: 0, text: "Does Tobin suspect?" });
  await choose(bo, "play-fair");
  for (const player of [ana, bo]) await choose(player, "throw");
  await expectPaid(world, ana, { loser: "Tobin" });
  await expect(bo.cards).toHaveCount(1);

  const pairings = await gm.run(({ game }) => game.settings.get("city-jaunt", "pairings"));
  const [{ token }] = Object.values<{ token: string }>(pairings);
  const heard = (await ana.tables())[0].log.filter((each) => each.private).map(({ line }) => line.key);
  const cheating = heard.filter((key) => key.includes("cheat")).map((key) => `"${key}"`);
  expect(cheating).not.toEqual([]);
  const shared = received(world, bo) + JSON.stringify(world.data);
  for (const secret of [token, ...cheating, "Does Tobin suspect?", '"kind":"request"']) {
    expect(shared).not.toContain(secret);
  }
  expect(received(world, ana)).not.toContain(token);
});

test("a player is who Foundry says, whatever they send", async ({ foundry }) => {
  const actors = [...TAVERN.actors, npc("Assassin")];
  const tokens = actors.map(({ name }) => ({ actor: name, hidden: name === "Assassin" }));
  const world = await foundry.world({ ...TAVERN, actors, scenes: [{ name: "Inn", tokens }] });
  const gm = await world.pairedGm();
  const [ana, bo] = [await world.join("Ana"), await world.join("Bo")];
  const table = await open(world, gm, POKER, "Mira", "Tobin");
  await expect(offer(ana.page, "gambling.cheat")).toBeVisible();
  const prompt = (await ana.tables())[0].seats[0].prompt!.id;
  const forMira = { tag: "answer", table, seat: 0, prompt, choice: { tag: "gambling.cheat" } } as const;

  await emit(bo, { kind: "request", id: "forged-for-ana", sender: ana.id, command: forMira });
  await emit(bo, { kind: "request", id: "forged-for-gm", sender: gm.id, command: { tag: "clear", table } });
  await emit(bo, {
    kind: "letter",
    letter: { to: ana.id, number: 0, news: [{ tag: "table-cleared", table }] },
  });
  await emit(bo, { kind: "closed", why: "leak" });
  await emit(bo, { kind: "probe", probe: "made up" });
  await emit(bo, { kind: "overheard", probe: "made up" });
  for (const junk of [
    null,
    7,
    { kind: "request" },
    { kind: "request", id: "no-seats-here", command: { seats: [null] } },
  ]) {
    await emit(bo, junk);
  }
  await expect.poll(() => received(world, bo)).toMatch(/"forged-for-ana".*refusal.not-your-seat/);
  await expect.poll(() => received(world, bo)).toMatch(/"forged-for-gm".*refusal.gm-only/);

  const refusalOf = async (command: object) => (await bo.send(command as never)).refusal?.key;
  const seat = (name: string, token = name) => ({
    character: world.token(name).actor.uuid,
    token: world.token(token).uuid,
  });
  const challenge = (...seats: object[]) => refusalOf({ tag: "open", terms: { tag: "five-bends" }, seats });
  expect(await challenge(seat("Tobin"), seat("Assassin"))).toBe("refusal.foundry.not-in-sight");
  expect(await challenge(seat("Tobin", "Mira"), seat("Thug"))).toBe("refusal.foundry.not-in-sight");
  expect(await refusalOf({ tag: "ask", table, seat: 1, text: "x".repeat(200_000) })).toBe(
    "refusal.foundry.too-large",
  );

  await playHand(ana, bo);
  await expectPaid(world, ana, { loser: "Tobin" });
  await expect(gm.notifications).toHaveCount(0);
  expect(await challenge(seat("Tobin"), seat("Thug"))).toBeUndefined();
});

test("a hostile name stays text in windows, cards, journals and notifications", async ({ foundry }) => {
  const name = `<img src=x onerror=reportError(1)> [[/r 1d20]] @UUID[Actor.x]{y} &Reference[prone] https://x.test {name}`;
  const long = `${"🎲".repeat(130)}`;
  const actors = [
    { ...hero("Mira", { gp: 50, bonus: "+40" }), name },
    { ...npc("Thug", { gp: 50 }), name: long },
  ];
  const world = await foundry.world({ actors, players: { "<b>Ana</b>": [name] } });
  const gm = await world.pairedGm();
  const ana = await world.join("<b>Ana</b>");
  await open(world, gm, POKER, name, long);
  await playHand(ana);
  await expect(log(ana.page)).toContainText(`${name} wins`);
  await expect(ana.cards).toHaveCount(1);
  await shot(ana.page, "hostile-name");

  await unfold(gm.window, "Wrap up");
  await press(gm, "Recap to a journal");
  const journal = gm.page.locator(".journal-entry article");
  for (const shown of [ana.cards, journal]) {
    await expect(shown).toContainText("wins");
    expect((await shown.textContent())?.replaceAll("\u2060", "")).toContain(`${name} wins`);
    await expect(shown.locator("img, .enriched")).toHaveCount(0);
  }
  await gm.run(
    ({ canvas }, name) =>
      canvas.scene.tokens
        .getName(name)
        .delete()
        .then(() => {}),
    name,
  );
  await gm.window.getByRole("button", { name: "Start a combat" }).dispatchEvent("click");
  await expect(gm.notifications).toContainText([name, "ready in the combat tracker"]);
  await expect(gm.page.locator("#combat .combatant")).toHaveText([long]);
  await expect(gm.page.locator('img[src="x"]')).toHaveCount(0);
});

test("table 20: 3D dice show no hidden roll, roll once, and stop before the verdict", async ({ foundry }) => {
  const world = await foundry.world({ ...TAVERN, diceSoNice: true });
  const gm = await world.pairedGm();
  const [ana, bo] = [await world.join("Ana"), await world.join("Bo")];
  await open(world, gm, { ...POKER, game: "snake-eyes" }, "Mira", "Tobin");
  await choose(ana, "cheat");
  await choose(bo, "play-fair");
  await choose(ana, "throw");
  await bo.page.clock.install();
  await bo.page.clock.pauseAt(Date.now() + 10_000);
  await bo.run(({ standIn }) => {
    standIn.diceStop = new Promise((stop) => Object.assign(standIn, { stop }));
  });
  await choose(bo, "throw");

  await expect(ana.cards.locator(".cj-card")).toBeVisible();
  await expect(bo.cards).toHaveCount(1);
  await expect(bo.cards.locator(".cj-card")).toBeHidden();
  await expect(log(bo.page)).not.toContainText("rolls");
  await bo.run(({ standIn }) => standIn.stop());
  await bo.page.clock.resume();
  await expect(bo.cards.locator(".cj-card")).toBeVisible();
  await expect(log(bo.page)).toContainText("rolls");

  const totals = await bo.run(({ game }) => game.messages.contents[0].rolls.map(({ total }: never) => total));
  const once = totals.map((total: number) => ({
    total,
    dice: [{ faces: 20, results: [total] }],
    synchronize: false,
  }));
  expect(once).toHaveLength(2);
  for (const user of [gm, ana, bo]) expect(await user.run(({ standIn }) => standIn.diceShown)).toEqual(once);
  await shot(bo.page, "card");
});
