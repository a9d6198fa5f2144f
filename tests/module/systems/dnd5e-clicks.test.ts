import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import type { SheetRoll } from "../../../foundry-module/src/systems/index.ts";
import { CONFIG, type Data, game, Hooks } from "../../stand-in/client/index.ts";
import { effect, hero, weapon } from "../../stand-in/systems/dnd5e/actors.ts";
import { arithmetic, openWorld, VERSIONS } from "./world.ts";

const NO_DIALOG = { configure: false };

describe.each(VERSIONS)("dnd5e %s", (version) => {
  function watching(take = true) {
    const cloak = effect("Cloak", { "system.skills.ste.roll.mode": "1" });
    const world = openWorld(version, [
      hero("Ana", {
        tools: { card: 1 },
        effects: [cloak],
        items: [weapon("Bow", { range: [80, 320] }), weapon("Knife")],
      }),
    ]);
    const clicks: SheetRoll[] = [];
    world.system.onSheetRoll((roll) => Boolean(clicks.push(roll)) && take);
    return { ...world, clicks };
  }

  test("a click that is taken names its keys and rolls nothing", async () => {
    const { actor, clicks } = watching();
    await actor.rollSkill({ skill: "prc" }, NO_DIALOG);
    await actor.rollToolCheck({ tool: "card" }, NO_DIALOG);
    await actor.rollSavingThrow({ ability: "dex" }, NO_DIALOG);
    await actor.rollAbilityCheck({ ability: "int" }, NO_DIALOG);
    expect(clicks.map(({ keys, help }) => [keys[0], help])).toEqual([
      ["perception", null],
      ["talis:wis", null],
      ["dex-save", null],
      ["int", null],
    ]);
    expect([clicks[1]?.keys, clicks[3]?.keys]).toEqual([
      expect.arrayContaining(["talis:int"]),
      expect.arrayContaining(["talis:int"]),
    ]);
    expect(game.messages.size).toBe(0);
  });

  test("a click that is not taken is rolled as usual", async () => {
    await watching(false).actor.rollSkill({ skill: "prc" }, NO_DIALOG);
    expect(game.messages.size).toBe(1);
  });

  test("table 10: what the dialog adds to the sheet becomes help", async () => {
    const { actor, clicks } = watching();
    await actor.rollSkill({ skill: "ath" }, { answer: { mode: 1, situational: "1d4 + 2" } });
    await actor.rollSkill({ skill: "ste" }, { answer: { mode: 1 } });
    await actor.rollSkill({ skill: "ste" }, { answer: { mode: 0 } });
    expect(arithmetic(clicks[0]?.help)).toEqual(["situational 1d4", "situational 2"]);
    expect(clicks.map(({ help }) => help && [help.advantage, help.disadvantage])).toEqual([
      [true, false],
      null,
      [false, true],
    ]);
  });

  test("a closed dialog, a concentration save, another ability and an attack answer no table", async () => {
    const { actor, clicks } = watching();
    await actor.rollSkill({ skill: "ath" }, { answer: false });
    await actor.rollSavingThrow({ ability: "con", hookNames: ["concentration"] }, NO_DIALOG);
    await actor.rollSkill({ skill: "itm" }, { answer: { mode: 0, ability: "str" } });
    await actor.items.getName("Bow").system.activities.getByType("attack")[0].rollAttack({}, NO_DIALOG);
    expect([clicks.length, game.messages.size]).toEqual([0, 3]);
  });

  test("c6: an attack tells its targets and range, and can be stopped", async () => {
    const { system, actor } = watching();
    const allow = vi.fn(({ ranged }) => !ranged);
    system.onStrike(allow);
    game.user.targets.add({ document: { uuid: "Scene.s.Token.t" } });
    for (const name of ["Bow", "Knife"])
      await actor.items.getName(name).system.activities.getByType("attack")[0].rollAttack({}, NO_DIALOG);
    expect(
      allow.mock.calls.map(([{ name, targets, ranged, feet }]) => [name, targets, ranged, feet]),
    ).toEqual([
      ["Bow", ["Scene.s.Token.t"], true, 320],
      ["Knife", ["Scene.s.Token.t"], false, 5],
    ]);
    expect(game.messages.size).toBe(1);
  });

  test("c5: others' damage is a wound, and ours is not", async () => {
    const { system, actor } = watching();
    const wounds: number[] = [];
    system.onWound(({ amount }) => wounds.push(amount));
    await system.apply(actor, "a", { tag: "damage", amount: 3, damage_type: "fire" });
    await actor.applyDamage([{ value: 7, type: "fire" }]);
    await actor.update({ "system.attributes.hp.value": 20 });
    expect(wounds).toEqual([7]);
  });
});

test("Tidy 5e gets the sheet buttons through its API", async () => {
  const { system, actor } = openWorld("5.3.3", [hero("Ana")]);
  const press = vi.fn();
  let controls: Data[] = [];
  system.addSheetButtons([{ icon: "dice", label: "Play", visible: ({ name }) => name === "Ana", press }]);
  Hooks.callAll("tidy5e-sheet.ready", {
    registerActorHeaderControls: (given: Data) => (controls = given.controls),
  });
  expect(controls[0]?.visible.call({ document: actor })).toBe(true);
  await controls[0]?.onClickAction.call({ document: actor });
  expect(press.mock.calls[0]?.[0]).toBe(actor);
});

test.each(["darts", "billiards", "table-dice", "tiles", "five-bends"])(
  "%s is a gaming set with an item in our pack",
  (key) => {
    openWorld("5.3.3", []);
    const source = JSON.parse(readFileSync(`foundry-module/packs/gaming-sets/${key}.json`, "utf8"));
    expect(CONFIG.DND5E.tools[key]).toEqual({
      ability: source.system.ability,
      id: `Compendium.city-jaunt.gaming-sets.Item.${source._id}`,
    });
    expect(source.system.type).toEqual({ value: "game", baseItem: key });
  },
);
