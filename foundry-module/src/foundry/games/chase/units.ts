/** A scene's unit is only a label. Metres go by the rulebook, 1.5 m to 5 ft. */
const FEET_PER_UNIT: readonly [RegExp, number][] = [
  [/^(ft|feet|foot|'|′|pieds?|fu(ß|ss)|pies|pés|piedi)$/, 1],
  [/^(m|met(er|re)s?|mètres?|metros?|metri)$/, 10 / 3],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
  [/^(km|kilomet(er|re)s?)$/, 10_000 / 3],
];

export function feetPerUnit(label: string): number | null {
  const plain = label.trim().toLowerCase().replace(/\.$/, "");
  return FEET_PER_UNIT.find(([names]) => names.test(plain))?.[1] ?? null;
}
