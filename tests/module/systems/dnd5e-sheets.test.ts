import { describe, expect, test } from "vitest";
import { findSystem } from "../../../foundry-module/src/systems/index.ts";
import { CONFIG, type Data, game, Hooks } from "../../stand-in/client/index.ts";
import { effect, group, hero, item, npc, type Traits, weapon } from "../../stand-in/systems/dnd5e/actors.ts";
import { arithmetic, openWorld, VERSIONS } from "./world.ts";

test("another game system has no adapter", () => {
  openWorld("5.3.3", []);
  game.system.id = "pf2e";
  expect(findSystem()).toBeNull();
});

describe.each(VERSIONS)("dnd5e %s", (version) => {
  const read = (traits: Traits, rules?: string, make = hero) => {
    const { system, actor } = openWorld(version, [make("Ana", traits)], rules);
    return system.read(actor);
  };
  const tired = (level: number): Data => ({
    _id: "dnd5eexhaustion0",
    name: "Exhaustion",
    system: { level },
    flags: { dnd5e: { exhaustionLevel: level } },
  });

  test("expertise and Reliable Talent count on trained skills alone", async () => {
    const { checks } = await read({
      level: 11,
      abilities: { dex: 18 },
      skills: { slt: 2, ins: 1 },
      flags: { dnd5e: { reliableTalent: true } },
    });
    expect(arithmetic(checks["sleight-of-hand"])).toEqual(["dex 4", "expertise 8"]);
    expect(arithmetic(checks.insight)).toEqual(["wis 0", "proficiency 4"]);
    expect([checks.insight?.minimum, checks.stealth?.minimum, checks.dex?.minimum]).toEqual([10, 1, 1]);
  });

  test.each([
    ["legacy", ["str 0", "half-proficiency 1"]],
    ["modern", ["str 0"]],
  ])("Jack of All Trades under the %s rules", async (rules, bare) => {
    const { checks } = await read({ flags: { dnd5e: { jackOfAllTrades: true } } }, rules);
    expect(arithmetic(checks.athletics)).toEqual(["str 0", "half-proficiency 1"]);
    expect(arithmetic(checks.str)).toEqual(bare);
    expect(arithmetic(checks["darts:dex"])).toEqual(["dex 0", "proficiency 2"]);
  });

  test("Halfling Luck is on every test", async () => {
    const { checks } = await read({ flags: { dnd5e: { halflingLucky: true } } });
    expect(new Set(Object.values(checks).map((check) => check?.lucky))).toEqual(new Set([true]));
  });

  test("each effect's bonus carries its name, dice and all", async () => {
    const effects = [
      effect("Guidance", { "system.skills.ins.bonuses.check": "1d4" }),
      effect("Bless", { "system.bonuses.abilities.save": "1d4" }),
      effect("Bane", { "system.bonuses.abilities.save": "-1d4" }),
      effect("Aura", { "system.bonuses.abilities.save": "max(1, @abilities.cha.mod)" }),
    ];
    const { checks } = await read({
      effects,
      abilities: { cha: 16 },
      skillBonuses: { ins: "2[Monocle] - 3 + 2" },
    });
    expect(arithmetic(checks["con-save"])).toEqual(["con 0", "Bless 1d4", "Bane -1d4", "Aura 3"]);
    expect(arithmetic(checks.insight)).toEqual(["wis 0", "Monocle 2", "sheet-bonus -1", "Guidance 1d4"]);
  });

  test("a worn item's bonus carries the item's name", async () => {
    const boon = { ...effect("Saves +1", { "system.bonuses.abilities.save": "1" }), transfer: true };
    const { checks } = await read({ items: [{ ...item("Cloak", "equipment"), effects: [boon] }] });
    expect(arithmetic(checks["dex-save"])).toEqual(["dex 0", "Cloak 1"]);
  });

  test("dice that the server cannot roll are approximated, and say so", async () => {
    const { checks } = await read({ skillBonuses: { ath: "2 * 1d4 + 2d6min3" } });
    expect(arithmetic(checks.athletics)).toEqual(["str 0", "≈ 2 * 1d4 5", "≈ 2d6min3 2d6"]);
  });

  test("advantage and disadvantage that cancel are both sent", async () => {
    const rage = effect("Rage", {
      "system.abilities.str.check.roll.mode": "1",
      "system.abilities.str.save.roll.mode": "1",
    });
    const { checks } = await read({ effects: [rage, { name: "Poisoned", statuses: ["poisoned"] }] });
    const modes = (key: string) => [checks[key]?.advantage, checks[key]?.disadvantage];
    expect(["str", "athletics", "str-save", "initiative", "con-save"].map(modes)).toEqual([
      [true, true],
      [true, true],
      [true, false],
      [false, true],
      [false, false],
    ]);
  });

  test("2024 exhaustion is taken off once; 2014 exhaustion is disadvantage", async () => {
    const modern = await read({ effects: [tired(2)] });
    expect(arithmetic(modern.checks.athletics)).toEqual(["str 0", "exhaustion -4"]);
    expect(modern).toMatchObject({ edition: "2024", exhaustion: 2, speed: 20 });
    const legacy = await read({ effects: [tired(2)] }, "legacy");
    expect(arithmetic(legacy.checks.athletics)).toEqual(["str 0"]);
    expect(legacy).toMatchObject({
      edition: "2014",
      speed: 15,
      checks: { athletics: { disadvantage: true } },
    });
  });

  test("g1: cards are talis, with each ability; the dart counts for darts", async () => {
    const sheet = await read({ abilities: { int: 14, cha: 8 }, tools: { card: 1, "five-bends": 2 } });
    expect(sheet.tools).toEqual(["talis", "five-bends", "darts"]);
    expect(arithmetic(sheet.checks["talis:int"])).toEqual(["int 2", "proficiency 2"]);
    expect(arithmetic(sheet.checks["five-bends:cha"])).toEqual(["cha -1", "expertise 4"]);
    expect((await read({}, "modern", npc)).tools).toEqual([]);
    expect((await read({ items: [weapon("Dart")] }, "modern", npc)).tools).toEqual(["darts"]);
    expect((await read({ tools: { game: 1 } }, "modern", npc)).tools).toContain("billiards");
  });

  test("table 3: a metric sheet is read in feet", async () => {
    const items = [weapon("Sling", { range: [9, 36], units: "m" })];
    const sheet = await read({ speed: 10.5, items, system: { "attributes.movement.units": "m" } });
    expect(sheet).toMatchObject({ speed: 35, attacks: [{ range: 30, long_range: 120 }] });
  });

  test("what a chase needs: attacks in hand, resistances, hit points and a bonus-action Dash", async () => {
    const sheet = await read({
      abilities: { str: 16 },
      items: [
        item("Cunning Action", "feat"),
        weapon("Brand", { damage: "2d6 + 1d8", bonus: "1" }),
        weapon("Spare", { equipped: false }),
      ],
      system: { "traits.dr.value": ["slashing"], "traits.di.value": ["poison"], "attributes.hp.temp": 5 },
    });
    expect(sheet).toMatchObject({ bonus_dash: true, resistant: ["slashing"], immune: ["poison"], hp: 25 });
    const damage = { label: "damage", count: 2, faces: 6, flat: 7 };
    expect(sheet.attacks).toEqual([
      { name: "Brand", bonus: 6, damage, damage_type: "piercing", range: 5, long_range: 0 },
    ]);
    expect((await read({})).bonus_dash).toBe(false);
  });

  test("reading rolls nothing, and is not taken for a click", async () => {
    const { system, actor } = openWorld(version, [hero("Ana")]);
    const clicks: unknown[] = [];
    system.onSheetRoll((roll) => Boolean(clicks.push(roll)));
    await system.read(actor);
    expect([clicks, game.messages.contents]).toEqual([[], []]);
  });

  test("a roll that another module stops is read from the printed total", async () => {
    const { system, actor } = openWorld(version, [hero("Ana", { skills: { ath: 1 } })]);
    Hooks.on("dnd5e.preRollSkillV2", () => false);
    expect(arithmetic((await system.read(actor)).checks.athletics)).toEqual(["sheet-total 2"]);
  });

  test("a group seats its creatures, and a vehicle nobody", () => {
    const [ana, cart] = [hero("Ana"), { _id: "cart000000000000", name: "Cart", type: "vehicle" }];
    const { system, actors } = openWorld(version, [
      ana,
      cart,
      group("Party", [ana, cart, { _id: "deleted" }]),
    ]);
    expect(actors.map((actor) => system.seats(actor).map(({ name }) => name))).toEqual([
      ["Ana"],
      [],
      ["Ana"],
    ]);
  });

  test("goods can be wagered at their price, which an unidentified one keeps secret", () => {
    const price = { value: 5, denomination: "sp" };
    const items = [
      item("Gems", "loot", { price, quantity: 3 }),
      item("Orb", "loot", { price, identified: false }),
      item("Sack", "container"),
    ];
    const { system, actor } = openWorld(version, [hero("Ana", { items })]);
    expect(system.belongings(actor).map(({ name, copper }) => [name, copper])).toEqual([
      ["Gems", 150],
      ["Orb", 0],
    ]);
  });

  test("the self-checks notice a total that differs and a coin of another worth", async () => {
    const { system, actor } = openWorld(version, [
      hero("Ana", { skills: { slt: 1 }, items: [weapon("Knife")] }),
    ]);
    const run = () =>
      Promise.all(system.checks.filter(({ id }) => id !== "gaming-sets").map((check) => check.run()));
    expect(await run()).toEqual([true, true, true, true, true]);
    expect(actor._source.system.attributes.hp).not.toHaveProperty("temp");
    actor.system.skills.slt.total = 9;
    CONFIG.DND5E.currencies.sp.conversion = 20;
    expect(await run()).toEqual([
      true,
      "Not as expected: Ana: sleight-of-hand 2 ≠ 9",
      true,
      true,
      "Not as expected: sp",
    ]);
  });
});
