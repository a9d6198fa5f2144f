import { useState } from "preact/hooks";
import type { Bonus, HelpInput } from "../../generated";
import { Button, NumberField, SelectField, Toggle } from "../kit";
import { t } from "../words";
import { amount, named } from "./check-words";

const USUAL: readonly Bonus[] = [
  { label: "help-guidance", flat: 0, count: 1, faces: 4 },
  { label: "help-inspiration", flat: 0, count: 1, faces: 6 },
  { label: "help-circumstance", flat: 2, count: 0, faces: 1 },
];
const DICE = [4, 6, 8, 10, 12];

export function HelpEditor({ value, onChange }: { value: HelpInput; onChange(help: HelpInput): void }) {
  const bonuses = value.bonuses ?? [];
  return (
    <>
      <div class="cj-row">
        {bonuses.map((bonus, place) => (
          <Button
            key={place}
            small
            kind="primary"
            icon="cross"
            label={t("ui.roll.remove", { bonus: named(bonus) })}
            onClick={() => onChange({ ...value, bonuses: bonuses.toSpliced(place, 1) })}
          >
            {named(bonus)}
          </Button>
        ))}
        <Toggle
          label={t("ui.roll.advantage")}
          value={Boolean(value.advantage)}
          onChange={(advantage) => onChange({ ...value, advantage })}
        />
        <Toggle
          label={t("ui.roll.disadvantage")}
          value={Boolean(value.disadvantage)}
          onChange={(disadvantage) => onChange({ ...value, disadvantage })}
        />
      </div>
      <BonusPicker onPick={(bonus) => onChange({ ...value, bonuses: [...bonuses, bonus] })} />
    </>
  );
}

/** The usual bonuses at one tap each, and any other. */
export function BonusPicker({ onPick }: { onPick(bonus: Bonus): unknown }) {
  const [other, setOther] = useState<Bonus>({ label: "bonus", flat: 0, count: 1, faces: 8 });
  const dice = DICE.flatMap((faces) => [faces, -faces]).sort((a, b) => Math.sign(b) - Math.sign(a));
  const die = (value: number) => ({ count: Math.sign(value), faces: Math.abs(value) || 1 });
  const options = [
    { value: 0, label: t("ui.roll.no-die") },
    ...dice.map((value) => ({ value, label: amount(die(value)) })),
  ];
  return (
    <>
      <div class="cj-row">
        {USUAL.map((bonus) => (
          <Button key={bonus.label} small onClick={() => onPick(bonus)}>
            {named(bonus)}
          </Button>
        ))}
      </div>
      <div class="cj-row">
        <SelectField
          label={t("ui.roll.die")}
          value={other.count * other.faces}
          options={options}
          onChange={(value) => setOther({ ...other, ...die(value) })}
        />
        <NumberField
          label={t("ui.roll.flat")}
          value={other.flat}
          min={-100}
          max={100}
          onChange={(flat) => setOther({ ...other, flat })}
        />
        <Button small icon="plus" onClick={() => onPick(other)}>
          {t("ui.roll.add-other")}
        </Button>
      </div>
    </>
  );
}
