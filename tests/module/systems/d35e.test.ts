import { expect, test } from "vitest";
import { type Data, game } from "../../stand-in/client/index.ts";
import { person } from "../../stand-in/systems/D35E/actors.ts";
import { arithmetic, openWorld } from "./world.ts";

const open = (system: Data) => openWorld("2.4.3", [person("Ana", system)]);
const read = (data: Data) => {
  const { system, actor } = open(data);
  return system.read(actor);
};
const custom = (name: string, ability: string, rank: number, mod: number) => ({
  name,
  ability,
  rank,
  mod,
  custom: true,
});

test("f1: the custom skills are found by name, with their ranks", async () => {
  const sheet = await read({
    "abilities.cha.mod": 2,
    "skills.blf": { rank: 5, mod: 9 },
    "skills.skill": custom("Knowledge (Five Bends)", "int", 1, 1),
    "skills.skill2": custom("five-bends", "cha", 2.5, 4),
  });
  expect(sheet).toMatchObject({
    edition: "3.5",
    ranks: { bluff: 5, "five-bends": 2, "knowledge-five-bends": 1 },
  });
  expect(arithmetic(sheet.checks.bluff)).toEqual(["cha 2", "ranks 5", "sheet-bonus 2"]);
  expect(arithmetic(sheet.checks["five-bends"])).toEqual(["cha 2", "ranks 2"]);
});

test("f1: Five Bends without ranks is no skill", async () => {
  expect((await read({ "skills.skill": custom("Five Bends", "cha", 0, 3) })).checks).not.toHaveProperty(
    "five-bends",
  );
});

test("of several skills that could answer, the best counts", async () => {
  const { checks } = await read({
    "skills.prf.subSkills": {
      prf1: custom("Dance", "cha", 6, 6),
      prf2: custom("Sing", "cha", 2, 2),
      prf3: null,
    },
    "skills.jmp": { rank: 3, mod: 3 },
    "skills.tmb.mod": 2,
    "attributes.savingThrows.ref.total": 4,
  });
  const keys = ["perform", "athletics", "acrobatics", "dex-save"];
  expect(keys.map((key) => arithmetic(checks[key]).at(-1))).toEqual([
    "ranks 6",
    "ranks 3",
    "dex 0",
    "ref-save 4",
  ]);
});

test("g1: Profession (gambler) is training in the gaming sets", async () => {
  const sheet = await read({
    "abilities.int.mod": 3,
    "abilities.wis.mod": 1,
    "skills.pro.subSkills.pro1": custom("Gambler", "wis", 4, 5),
  });
  expect(sheet.tools).toEqual(["talis", "darts", "billiards", "table-dice", "tiles"]);
  expect(arithmetic(sheet.checks["talis:int"])).toEqual(["int 3", "ranks 4"]);
});

test("a click that is taken rolls nothing, and any other rolls as usual", async () => {
  const { system, actor } = open({});
  system.onSheetRoll(
    ({ keys }) => keys.includes("bluff") || keys.includes("dex-save") || keys.includes("str-save"),
  );
  await Promise.all([
    actor.rollSkill("blf"),
    actor.rollSavingThrow("ref"),
    actor.rollAbility("str"),
    actor.rollSkill("spt"),
  ]);
  expect(game.messages.map(({ content }: Data) => content)).toEqual([expect.stringMatching(/^spt/)]);
});

test("c5: others' damage is a wound, and ours is not; the dying count as having no hit points", async () => {
  const { system, actor } = open({});
  const wounds: number[] = [];
  system.onWound(({ amount }) => wounds.push(amount));
  await actor.update({ "system.attributes.hp.value": 14 });
  await system.apply(actor, "a", { tag: "damage", amount: 17, damage_type: "fire" });
  expect([wounds, actor.system.attributes.hp.value, (await system.read(actor)).hp]).toEqual([[6], -3, 0]);
});

test("the self-checks name a number that is not where we look", async () => {
  const { system } = open({ "skills.blf.mod": null });
  expect(await Promise.all(system.checks.map((check) => check.run()))).toEqual([
    "Not as expected: Ana: skills.blf.mod",
    true,
  ]);
});
