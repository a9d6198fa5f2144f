import type { AttackInput, CharacterInput, Seating, SheetInput } from "../generated";
import { GAMES } from "../ui/games";
import type { Session } from "../ui/session";
import { seatingOf } from "../ui/sheets";
import { t } from "../ui/words";
import { samplePortrait } from "./sample-portraits";

interface Hero extends Omit<SheetInput, "checks" | "attacks"> {
  /** Whole bonuses. */
  totals: Record<string, number>;
  attack: AttackInput;
  /** A gambler is trained in every game's tools. */
  gambler?: boolean;
}

const damage = (faces: number, flat: number) => ({ label: "damage", count: 1, faces, flat });

/** Four adventurers of about third level. The first is the one whom a newcomer plays. */
const HEROES: Record<string, Hero> = {
  bard: {
    abilities: { str: -1, dex: 2, con: 1, int: 1, wis: 1, cha: 3 },
    totals: { deception: 7, insight: 5, performance: 5, acrobatics: 4, "sleight-of-hand": 4, "dex-save": 4 },
    attack: {
      name: "dagger",
      bonus: 4,
      damage: damage(4, 2),
      damage_type: "piercing",
      range: 20,
      long_range: 60,
    },
    gambler: true,
    hp: 21,
    armour_class: 13,
    purse: 25_000,
  },
  rogue: {
    abilities: { str: 0, dex: 3, con: 1, int: 2, wis: 1, cha: 1 },
    totals: { "sleight-of-hand": 7, stealth: 7, acrobatics: 5, perception: 3, deception: 3, "dex-save": 5 },
    attack: {
      name: "shortbow",
      bonus: 5,
      damage: damage(6, 3),
      damage_type: "piercing",
      range: 80,
      long_range: 320,
    },
    gambler: true,
    bonus_dash: true,
    hp: 21,
    armour_class: 14,
    purse: 18_000,
  },
  fighter: {
    abilities: { str: 3, dex: 1, con: 3, int: 0, wis: 1, cha: 0 },
    totals: { athletics: 5, intimidation: 2, perception: 3, "str-save": 5, "con-save": 5 },
    attack: {
      name: "javelin",
      bonus: 5,
      damage: damage(6, 3),
      damage_type: "piercing",
      range: 30,
      long_range: 120,
    },
    hp: 31,
    armour_class: 16,
    purse: 12_000,
  },
  wizard: {
    abilities: { str: -1, dex: 2, con: 1, int: 3, wis: 2, cha: 0 },
    totals: { history: 5, investigation: 5, insight: 4, "wis-save": 4 },
    attack: { name: "fire-bolt", bonus: 5, damage: damage(10, 0), damage_type: "fire", range: 120 },
    hp: 17,
    armour_class: 12,
    purse: 15_000,
  },
};

function characterOf(
  calling: string,
  { totals, attack, gambler, ...numbers }: Hero,
  owners: string[],
): CharacterInput {
  const checks = Object.entries(totals).map(([key, flat]) => [key, { bonuses: [{ label: key, flat }] }]);
  const sheet: SheetInput = {
    ...numbers,
    checks: Object.fromEntries(checks),
    tools: gambler ? GAMES.flatMap(({ sheetKeys }) => sheetKeys?.tools ?? []) : [],
    attacks: [{ ...attack, name: t(`page.sample.${attack.name}`) }],
  };
  return {
    id: `sample-${calling}`,
    name: t(`page.sample.${calling}`),
    sheet,
    owners,
    portrait: samplePortrait(calling),
  };
}

/** Those already enrolled keep their purses and wounds. All but the first, and any given to a player, play themselves. */
export async function seatSampleParty(session: Session): Promise<Seating[]> {
  const me = session.store.me.value?.id ?? "";
  const cardOf = (id: string) => session.store.characters.value.find((card) => card.id === id);
  const party = Object.entries(HEROES).map(([calling, hero]) => characterOf(calling, hero, [me]));
  await session.tell({ tag: "enrol", characters: party.filter(({ id }) => !cardOf(id)) });
  return party.map(({ id }, place) =>
    seatingOf(id, { autopilot: place > 0 && (cardOf(id)?.owners ?? []).every((owner) => owner === me) }),
  );
}
