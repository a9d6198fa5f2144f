import type { Bonus, Check, OfferedRoll } from "../../generated";
import { list, signed, t, word } from "../words";

export function amount({ flat = 0, count = 0, faces = 1 }: Partial<Bonus>): string {
  const dice = count ? t("ui.roll.dice", { count, faces }) : "";
  return `${dice}${flat || !count ? signed(flat) : ""}`;
}

export function named(bonus: Partial<Bonus> & { label: string }): string {
  return `${word(bonus.label)} ${amount(bonus)}`;
}

export function traits({
  advantage,
  disadvantage,
  lucky,
  minimum = 1,
}: Partial<Omit<Check, "bonuses">>): string[] {
  const keys = [
    advantage && "advantage",
    disadvantage && "disadvantage",
    lucky && "lucky",
    minimum > 1 && "minimum",
  ];
  return keys.flatMap((key) => (key ? t(`ui.roll.${key}`, { minimum }) : []));
}

export function checkInBrief({ key, check }: OfferedRoll): string {
  const flat = check.bonuses.reduce((sum, bonus) => sum + bonus.flat, 0);
  const dice = check.bonuses.filter(({ count }) => count).map((bonus) => amount({ ...bonus, flat: 0 }));
  const { advantage, disadvantage } = check;
  return list([
    check.bonuses.length ? `${word(key)} ${signed(flat)}${dice.join("")}` : word(key),
    ...traits({ advantage, disadvantage }),
  ]);
}
