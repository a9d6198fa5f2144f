import { describe, expect, test, vi } from "vitest";
import type { SheetEdit } from "../../../foundry-module/src/systems/index.ts";
import { type Data, Hooks, type Loose } from "../../stand-in/client/index.ts";
import { person } from "../../stand-in/systems/D35E/actors.ts";
import { hero, idOf, item, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { openWorld, VERSIONS } from "./world.ts";

const coin = (copper: number): SheetEdit => ({ tag: "coin", copper });
const damage = (amount: number): SheetEdit => ({ tag: "damage", amount, damage_type: "slashing" });
const exhaustion = (levels: number): SheetEdit => ({ tag: "exhaustion", levels });
const prone = (prone: boolean): SheetEdit => ({ tag: "prone", prone });
const ring = (to: string): SheetEdit => ({
  tag: "handover",
  item: idOf("Ring"),
  name: "Ring",
  to: `Actor.${idOf(to)}`,
});
const rings = (actor: Loose) =>
  actor.items.filter((each: Data) => each.name === "Ring").map((each: Data) => each.system.owner);

describe.each([...VERSIONS, "2.4.3"])("system version %s", (version) => {
  /** Ana has 5 gp, 20 hit points, 2 temporary ones and a ring. Cy has another ring under the same id. */
  function open() {
    const make = (name: string, items: Data[]) => {
      const system = { "currency.gp": 5, "attributes.hp.temp": 2 };
      return version === "2.4.3" ? person(name, system, { items }) : hero(name, { system, items });
    };
    const own = (owner: string) => [item("Ring", "loot", { owner })];
    const world = openWorld(version, [make("Ana", own("Ana")), make("Bo", []), make("Cy", own("Cy"))]);
    const { system, actor, actors } = world;
    const state = async () => {
      const { purse, hp, exhaustion, prone } = await system.read(actor);
      return { purse, hp, exhaustion, prone, rings: actors.map(rings) };
    };
    return { ...world, state, apply: (id: string, edit: SheetEdit) => system.apply(actor, id, edit) };
  }

  const CASES: [SheetEdit, number, Data][] = [
    [coin(-150), -150, { purse: 350 }],
    [damage(5), 3, { hp: 17 }],
    [{ tag: "healing", hp: 4, temporary: 1 }, 0, { hp: 23 }],
    [exhaustion(1), 1, { exhaustion: 1 }],
    [prone(true), 1, { prone: true }],
    [ring("Bo"), 1, { rings: [[], ["Ana"], ["Cy"]] }],
  ];

  test.each(CASES)(
    "table 12: %j is written once, wherever the first try is cut off",
    async (edit, amount, expected) => {
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setImmediate"] });
      vi.spyOn(console, "error").mockImplementation(() => {});
      // One timer at a time, so that a write always lands before the wait for it gives up.
      const skipping = setInterval(() => vi.advanceTimersToNextTimer(), 1);
      for (let writes = 0; writes <= 4; writes++) {
        const { apply, state, cutAfter } = open();
        const before = await state();
        cutAfter(writes);
        await apply("a", edit).catch(() => null);
        cutAfter(Infinity);
        const receipts = await Promise.all([apply("a", edit), apply("a", edit)]);
        expect(receipts.map((receipt) => receipt.amount)).toEqual([amount, amount]);
        expect(await state()).toEqual({ ...before, ...expected });
      }
      clearInterval(skipping);
      vi.useRealTimers();
    },
  );

  test("changes sent together each build on the last", async () => {
    const { apply, state } = open();
    await Promise.all([
      apply("a", coin(100)),
      apply("b", coin(-30)),
      apply("c", exhaustion(1)),
      apply("d", exhaustion(1)),
    ]);
    expect(await state()).toMatchObject({ purse: 570, exhaustion: 2 });
  });

  test("table 16: a purse spent meanwhile pays what it has, and the receipt says how much", async () => {
    const { apply, state, actor } = open();
    await actor.update({ "system.currency.gp": 1 });
    expect((await apply("a", coin(-400))).amount).toBe(-100);
    expect((await state()).purse).toBe(0);
  });

  test("table 18: undoing damage keeps a hand edit, and stops at the maximum", async () => {
    const { apply, actor } = open();
    expect(await apply("a", damage(8))).toEqual({ amount: 6, temporary: 2 });
    await actor.update({ "system.attributes.hp.value": 10 });
    await apply("b", { tag: "healing", hp: 6, temporary: 2 });
    expect(actor.system.attributes.hp).toMatchObject({ value: 16, temp: 2 });
    expect((await apply("c", { tag: "healing", hp: 6, temporary: 0 })).amount).toBe(-4);
  });

  test("table 18: undoing what is already gone does nothing, and a late repeat doesn't bring it back", async () => {
    const { apply, state } = open();
    const before = await state();
    for (const [id, edit] of Object.entries({
      a: exhaustion(1),
      b: prone(true),
      c: exhaustion(-1),
      d: prone(false),
    }))
      await apply(id, edit);
    const again = [
      apply("e", exhaustion(-1)),
      apply("f", prone(false)),
      apply("a", exhaustion(1)),
      apply("b", prone(true)),
    ];
    expect((await Promise.all(again)).map(({ amount }) => amount)).toEqual([0, 0, 1, 1]);
    expect(await state()).toEqual(before);
  });

  test("an item won by someone who has one under the same id goes there, and comes back on undo", async () => {
    const { apply, state, system, actors, actor } = open();
    await apply("change0000000001", ring("Cy"));
    expect((await state()).rings).toEqual([[], [], ["Cy", "Ana"]]);
    await system.apply(actors[2], "change0000000002", ring("Ana"));
    expect((await state()).rings).toEqual([["Ana"], [], ["Cy"]]);
    expect(actor.items.get(idOf("Ring")).name).toBe("Ring");
  });

  test("table 17: a handover names what is missing, and loses nothing", async () => {
    const { apply, state, system, actors } = open();
    await expect(apply("a", ring("Nobody"))).rejects.toMatchObject({ code: "gone" });
    await expect(system.apply(actors[1], "b", ring("Ana"))).rejects.toThrow("Bo no longer has that item.");
    Hooks.on("preCreateItem", () => false);
    await expect(apply("c", ring("Bo"))).rejects.toMatchObject({ code: "refused" });
    expect((await state()).rings).toEqual([["Ana"], [], ["Cy"]]);
  });

  test.each(CASES)("%j fails aloud when another module vetoes the update", async (edit) => {
    const { apply } = open();
    Hooks.on("preUpdateActor", () => false);
    await expect(apply("a", edit)).rejects.toMatchObject({ code: "refused" });
  });
});

describe.each(VERSIONS)("dnd5e %s", (version) => {
  test("resistance and immunities are the sheet's to apply", async () => {
    const traits = { "traits.dr.value": ["slashing"], "traits.ci.value": ["prone", "exhaustion"] };
    const { system, actor } = openWorld(version, [hero("Ana", { system: traits })]);
    const receipts = await Promise.all(
      [damage(9), prone(true), exhaustion(1)].map((edit, n) => system.apply(actor, `${n}`, edit)),
    );
    expect(receipts.map(({ amount }) => amount)).toEqual([4, 0, 0]);
    expect(await system.read(actor)).toMatchObject({ hp: 16, prone: false, exhaustion: 0 });
  });

  test("table 18: exhaustion lands again after its effect was deleted by hand", async () => {
    const { system, actor } = openWorld(version, [hero("Ana")]);
    await system.apply(actor, "a", exhaustion(1));
    await actor.effects.getName("Exhaustion").delete();
    await system.apply(actor, "b", exhaustion(1));
    expect(actor.system.attributes.exhaustion).toBe(1);
  });
});

test("an actor remembers only its latest 300 changes", async () => {
  const { system, actor } = openWorld("2.4.3", [person("Ana")]);
  for (let n = 0; n < 305; n++) await system.apply(actor, `${n}`, coin(1));
  expect(actor.flags["city-jaunt"].changes.map(({ id }: Data) => id)).toEqual(
    Array.from({ length: 300 }, (_, n) => `${n + 5}`),
  );
});

test("G11: an NPC that came with no coin has a bottomless purse, and one that has lost it all has not", async () => {
  const { system, actors } = openWorld("5.3.3", [npc("Guard", { gp: 0 }), npc("Fence", { gp: 2 })]);
  await system.apply(actors[1], "a", coin(-200));
  const sheets = await Promise.all(actors.map((actor: Loose) => system.read(actor)));
  expect(sheets.map(({ purse }) => purse)).toEqual([null, 0]);
});
