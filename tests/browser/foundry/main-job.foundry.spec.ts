/** All three games in one sitting, from clicks in Foundry to changed sheets. The dice fall as they will. */
import { existsSync, readFileSync } from "node:fs";
import type {
  ChaseRunnerView,
  LedgerPage,
  Line,
  SeatNews,
} from "../../../foundry-module/src/generated/index.ts";
import type { Data } from "../../stand-in/data.ts";
import { hero, idOf, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, type FoundryUser, type FoundryWorld, test } from "../foundry.ts";
import { decision, offer } from "../page.ts";
import { banner, choose, copper, press } from "./tavern.ts";

/** dnd5e's own sample actors are not ours to ship. Without them, these come close. */
function published(file: string, like: Data): Data {
  const path = `../shared/foundry/actors/${file}.json`;
  if (!existsSync(path)) return like;
  return { ...JSON.parse(readFileSync(path, "utf8")), _id: idOf(like.name), name: like.name };
}

const ACTORS = [
  published("npc-spy", npc("Spy", { hp: 27, abilities: { dex: 15, wis: 14, cha: 16 } })),
  published(
    "rogue-11-riswynn-2024",
    hero("Riswynn", { gp: 226, hp: 91, level: 11, abilities: { dex: 20, con: 14, int: 16 } }),
  ),
  published(
    "bard-5-beiro-2024",
    hero("Beiro", { gp: 50, hp: 38, level: 5, abilities: { dex: 14, con: 14, cha: 18 } }),
  ),
];
const NAMES: string[] = ACTORS.map(({ name }) => name);

const latest = async (user: FoundryUser) => (await user.tables()).at(-1);
const offered = ({ prompt }: SeatNews, tag: string) =>
  prompt?.offers.find(({ choice }) => choice.tag === tag);

/** Has whoever plays the awaited seat take it up, again and again, until the table is over. */
async function playOut(
  gm: FoundryUser,
  users: Record<string, FoundryUser>,
  act: (user: FoundryUser, seat: SeatNews, name: string) => Promise<unknown>,
): Promise<void> {
  const promptAt = async (user: FoundryUser, seat: number) =>
    (await latest(user))?.seats.find((each) => each.seat === seat)?.prompt?.id;
  for (let table = await latest(gm); table?.head.status === "playing"; table = await latest(gm)) {
    const seat = table.seats.find(({ prompt }) => prompt?.awaited)!;
    const { name } = table.head.seats[seat.seat];
    await expect.poll(() => promptAt(users[name], seat.seat), { intervals: [20] }).toBe(seat.prompt?.id);
    await act(users[name], seat, name);
    await expect.poll(() => promptAt(gm, seat.seat), { intervals: [20] }).not.toBe(seat.prompt?.id);
  }
}

/** Runners dash and drag their tokens as far as they can, and roll whatever they are asked. Nobody grabs. */
async function run(world: FoundryWorld, gm: FoundryUser, user: FoundryUser, seat: SeatNews, name: string) {
  const { turn } = seat.view as ChaseRunnerView;
  if (!turn || !offered(seat, "chase.end-turn"))
    return decision(user.page).locator("[data-choice]").first().click();
  if (!turn.reach) return offer(user.page, "chase.end-turn").click();
  await gm.run(({ api }) => api.settled());
  const { x, y } = world.token(name).centre;
  const spaces = Math.min(18, Math.ceil(turn.reach / 5));
  await user.drag(name, { x: x + spaces * (x < 3000 ? 100 : -100), y });
}

function condition({ system, effects }: Data): number[] {
  const tired = effects.find(({ statuses }: Data) => statuses.includes("exhaustion"));
  return [system.attributes.hp.value, tired ? (tired.system.level ?? tired.flags.dnd5e.exhaustionLevel) : 0];
}

test("a chase from the map, a hand from the sheet and a Five Bends match, across a restart", async ({
  foundry,
  server,
}) => {
  test.slow();
  const tokens = [
    { actor: "Spy", x: 2000 },
    { actor: "Riswynn", x: 1500 },
    { actor: "Beiro", x: 1500 },
  ];
  const players = { Ana: ["Riswynn"], Bo: ["Beiro"] };
  const world = await foundry.world({ actors: ACTORS, players, scenes: [{ name: "Docks", tokens }] });
  const sheets = () => NAMES.map((name) => world.token(name).actor);
  const before = structuredClone(sheets());
  const gm = await world.pairedGm();
  const [ana, bo] = [await world.join("Ana"), await world.join("Bo")];
  const users = { Spy: gm, Riswynn: ana, Beiro: bo };
  await gm.run(({ Hooks, standIn }) => {
    standIn.lines = [];
    Hooks.on("city-jaunt.heard", (_: unknown, { line }: never) => standIn.lines.push(line));
  });

  await gm.select(...NAMES);
  await gm.onMap(() => gm.tool("chase"));
  await gm.window.getByLabel("Course", { exact: true }).selectOption({ label: "The Docks in Winter" });
  await gm.window.getByRole("listitem", { name: "Spy" }).getByLabel("Autopilot").uncheck();
  await press(gm, "Start the chase");
  await expect.poll(() => latest(gm)).toBeDefined();
  let moves = 0;
  await playOut(gm, users, async (user, seat, name) => {
    if (++moves === 6) {
      await gm.run(({ api }) => api.settled());
      await server.kill();
      await expect(banner(ana)).toContainText("Cut off");
      await server.restart();
      for (const each of [gm, ana, bo]) await each.online();
    }
    await run(world, gm, user, seat, name);
  });
  expect(moves).toBeGreaterThan(6);

  await gm.select("Riswynn", "Beiro");
  await gm.onMap(() => gm.tool("gambling"));
  await press(gm, "Open and deal");
  for (const player of [ana, bo]) await choose(player, "play-fair");
  for (const [player, name] of [
    [ana, "Riswynn"],
    [bo, "Beiro"],
  ] as const) {
    await expect(offer(player.page, "gambling.throw")).toBeVisible();
    const key = (await latest(player))?.seats[0].prompt?.offers[0].roll?.key ?? "";
    const ability = { int: "Intelligence", wis: "Wisdom", cha: "Charisma" }[key.slice(-3)];
    const sheet = await player.openSheet(name);
    await sheet.getByRole("button", { name: `${ability} check` }).click({ modifiers: ["Shift"] });
    await sheet.getByLabel("Close Window").click();
  }
  await expect(ana.cards).toHaveCount(2);
  await gm.send({ tag: "void", table: (await latest(gm))!.id });

  await gm.onMap(() => gm.tool("five-bends"));
  await gm.window.getByLabel("50 sp, townsfolk").check();
  await press(gm, "Issue the challenge");
  await expect.poll(async () => (await latest(gm))?.head.game).toBe("five-bends");
  let bent = false;
  await playOut(gm, users, async (user, seat) => {
    const bends = !bent && !!offered(seat, "five-bends.bend");
    bent ||= bends;
    await offer(user.page, bends ? "five-bends.bend" : seat.prompt!.offers[0].choice.tag)
      .first()
      .click();
  });
  await expect(ana.cards).toHaveCount(3);

  const lines: Line[] = await gm.run(({ standIn }) => standIn.lines);
  const about = (name: string, key: string) =>
    lines.filter((line) => line.key === key && line.args.name === name);
  const { entries } = (await gm.send({ tag: "read-ledger" })).finding as LedgerPage;
  const expected = before.map((actor, place) => {
    const name = NAMES[place];
    const damage = about(name, "chase.wounded").reduce((sum, { args }) => sum + Number(args.amount), 0);
    const gains = entries.map(
      ({ payer, payee, copper }) => copper * (+(payee.name === name) - +(payer.name === name)),
    );
    const purse = gains.reduce((sum, gain) => sum + gain, copper(actor));
    return [purse, Math.max(0, condition(actor)[0] - damage), about(name, "chase.exhaustion-failed").length];
  });
  // The bend doubled the 5 gp that the match began at.
  expect(entries[0].copper).toBe(1000);
  await expect.poll(() => sheets().map((actor) => [copper(actor), ...condition(actor)])).toEqual(expected);
  for (const user of [gm, ana, bo]) await expect(user.notifications).toHaveCount(0);
});
