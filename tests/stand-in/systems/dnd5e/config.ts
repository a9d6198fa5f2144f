import { type Data, game } from "../../client/index.ts";

export const ABILITIES: Record<string, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

const SKILLS = `acr dex Acrobatics, ani wis Animal Handling, arc int Arcana, ath str Athletics, dec cha Deception,
  his int History, ins wis Insight, itm cha Intimidation, inv int Investigation, med wis Medicine, nat int Nature,
  prc wis Perception, prf cha Performance, per cha Persuasion, rel int Religion, slt dex Sleight of Hand,
  ste dex Stealth, sur wis Survival`;
const TOOLS = `card wis Playing Cards, dice wis Dice Set, chess wis Chess Set, thief dex Thieves' Tools, lute cha Lute,
  flute cha Flute, viol cha Viol, bagpipes cha Bagpipes, mason str Mason's Tools, brewer int Brewer's Supplies,
  calligrapher dex Calligrapher's Supplies`;

function table(text: string): Data {
  const rows = text.split(",").map((row) => row.trim().split(" "));
  return Object.fromEntries(
    rows.map(([key, ability, ...label]) => [key, { ability, label: label.join(" ") }]),
  );
}

const conversions = (rates: Data) =>
  Object.fromEntries(Object.entries(rates).map(([key, conversion]) => [key, { conversion }]));

export const makeConfig = (): Data => ({
  skills: table(SKILLS),
  tools: table(TOOLS),
  currencies: conversions({ pp: 0.1, gp: 1, ep: 2, sp: 10, cp: 100 }),
  movementUnits: conversions({ ft: 1, mi: 5280, m: 10 / 3, km: 10_000 / 3 }),
  damageTypes: { bludgeoning: {}, piercing: {}, slashing: {}, fire: {}, poison: {} },
});

export const EXHAUSTION = "dnd5eexhaustion0";

export const isSix = () => game.system.version.startsWith("6");
export const isModern = () => game.settings.get("dnd5e", "rulesVersion") === "modern";

/** Where 6.0 keeps what 5.3 kept at a path under `system`. */
export function moved(path: string): string {
  if (!isSix()) return path;
  return path
    .replace(/^bonuses\.abilities\.(\w+)$/, "rolls.ability.$1.bonus")
    .replace(/^(abilities\.\w+)\.bonuses\.(check|save)$/, "$1.$2.roll.bonus")
    .replace(/^((?:skills|tools)\.[\w-]+)\.bonuses\.check$/, "$1.roll.bonus")
    .replace(/^attributes\.init\.bonus$/, "attributes.init.roll.bonus")
    .replace(/^attributes\.movement\.walk$/, "attributes.movement.speeds.walk");
}
