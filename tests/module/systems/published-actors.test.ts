/** The systems' own compendium actors are not ours to ship, so these run only beside a folder that has them. */
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Check } from "../../../foundry-module/src/generated/index.ts";
import { SKILLS } from "../../../foundry-module/src/systems/dnd5e/names.ts";
import type { Data } from "../../stand-in/data.ts";
import { openWorld, VERSIONS } from "./world.ts";

const FOLDER = "../shared/foundry/actors";
const load = (file: string) => JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));
const listed = existsSync(FOLDER) ? Object.entries<Data>(load("expected.json").actors) : [];
const of = (system: string) => listed.filter(([, expected]) => expected.system === system);

const total = (check?: Check) => check?.bonuses.reduce((sum, { flat }) => sum + flat, 0);
const totals = (checks: Data, expected: Data, name: (key: string) => string | undefined) =>
  Object.fromEntries(Object.keys(expected).map((key) => [key, total(checks[name(key) ?? ""])]));

describe.skipIf(!listed.length)("published actors roll with their listed totals", () => {
  describe.each(VERSIONS)("dnd5e %s", (version) => {
    test.each(of("dnd5e"))("%s", async (file, expected) => {
      const { system, actor } = openWorld(version, [load(file)], expected.rulesVersion);
      const sheet = await system.read(actor);
      const { checks } = sheet;
      expect(totals(checks, expected.skills, (key) => SKILLS[key])).toEqual(expected.skills);
      expect(totals(checks, expected.saves, (key) => `${key}-save`)).toEqual(expected.saves);
      expect(totals(checks, expected.gamingSets, (key) => `${key}:wis`)).toEqual(expected.gamingSets);
      const { pp, gp, ep, sp, cp } = expected.currency;
      const purse = 1000 * pp + 100 * gp + 50 * ep + 10 * sp + cp;
      expect(sheet).toMatchObject({
        abilities: expected.mods,
        proficiency: expected.prof,
        speed: expected.walkFt,
        hp: expected.hpMax,
        purse: expected.type === "npc" && !purse ? null : purse,
      });
      expect(sheet.tools.includes("darts")).toBe(expected.dartProficient);
      expect(checks["dex-save"]?.advantage).toBe(expected.saveMode.dex === 1);
      expect(checks["sleight-of-hand"]?.minimum).toBe(expected.flags.includes("reliableTalent") ? 10 : 1);
      expect(checks.insight?.lucky).toBe(expected.flags.includes("halflingLucky"));
      expect(sheet.attacks.length).toBeGreaterThan(0);
    });
  });

  test.each(of("D35E"))("%s", async (file, expected) => {
    const { system, actor } = openWorld("2.4.3", [load(file)]);
    const sheet = await system.read(actor);
    const names: Data = {
      blf: "bluff",
      sen: "sense-motive",
      spt: "spot",
      slt: "sleight-of-hand",
      coc: "concentration",
      prf: "perform",
      dip: "diplomacy",
      fort: "con-save",
      ref: "dex-save",
      will: "wis-save",
    };
    const rolls = { ...expected.skills, ...expected.saves };
    expect(totals(sheet.checks, rolls, (key) => names[key])).toEqual(rolls);
    expect(Object.keys(expected.ranks).map((key) => sheet.ranks[names[key]] ?? 0)).toEqual(
      Object.values(expected.ranks),
    );
    expect(sheet.speed).toBe(expected.walkFt);
  });
});
