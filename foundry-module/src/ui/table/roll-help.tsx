import { useState } from "preact/hooks";
import type { Bonus, Check, HelpInput, OfferedRoll } from "../../generated";
import { Button, Fold, NumberField, OptionalNumberField, SelectField, Toggle } from "../kit";
import { seatKey, useSession } from "../session";
import type { Table } from "../store";
import { list, signed, t, word } from "../words";

const USUAL: readonly Bonus[] = [
  { label: "help-guidance", flat: 0, count: 1, faces: 4 },
  { label: "help-inspiration", flat: 0, count: 1, faces: 6 },
  { label: "help-circumstance", flat: 2, count: 0, faces: 1 },
];
const DICE = [4, 6, 8, 10, 12];

function amount({ flat = 0, count = 0, faces = 1 }: Partial<Bonus>): string {
  const dice = count ? t("ui.roll.dice", { count, faces }) : "";
  return `${dice}${flat || !count ? signed(flat) : ""}`;
}

function named(bonus: Partial<Bonus> & { label: string }): string {
  return `${word(bonus.label)} ${amount(bonus)}`;
}

function traits({ advantage, disadvantage, lucky, minimum = 1 }: Partial<Omit<Check, "bonuses">>): string[] {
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
  return list([`${word(key)} ${signed(flat)}${dice.join("")}`, ...traits({ advantage, disadvantage })]);
}

/** Where a roll's bonus comes from, what may be added to it, and real dice in its place. */
export function RollHelp({
  table,
  seat,
  rolls,
}: {
  table: Table;
  seat: number;
  rolls: readonly OfferedRoll[];
}) {
  const session = useSession();
  const key = seatKey(table.id, seat);
  const help = session.help.value[key] ?? {};
  const change = (changed: HelpInput) => {
    session.help.value = { ...session.help.value, [key]: changed };
  };
  const open = rolls.filter((roll) => roll.open_to_help);
  const added = [...(help.bonuses ?? []).map(named), ...traits(help)];
  const paired = [help, ...open.map(({ check }) => check)].some(
    (each) => each.advantage || each.disadvantage,
  );
  const distinct = new Map(rolls.map((roll) => [checkInBrief(roll), roll]));

  return (
    <>
      {open.length > 0 && session.store.settings.value?.real_dice && (
        <RealDice faces={help.faces ?? []} paired={paired} onChange={(faces) => change({ ...help, faces })} />
      )}
      <Fold
        summary={
          open.length && added.length
            ? t("ui.roll.with", { added: list(added) })
            : t(open.length ? "ui.roll.add" : "ui.roll.explain")
        }
      >
        {[...distinct].map(([brief, { check }]) => (
          <p key={brief}>
            <strong>{brief}</strong>{" "}
            <small>
              {list([...check.bonuses.map(named), ...traits({ lucky: check.lucky, minimum: check.minimum })])}
            </small>
          </p>
        ))}
        {open.length > 0 && <HelpEditor value={help} onChange={change} />}
      </Fold>
    </>
  );
}

/** The faces are not checked here: whatever is typed goes to the server, which says what is wrong with it. */
function RealDice({
  faces,
  paired,
  onChange,
}: {
  faces: number[];
  paired: boolean;
  onChange(faces: number[]): void;
}) {
  const type = (place: number) => (face: number | null) =>
    onChange(face === null ? faces.slice(0, place) : faces.toSpliced(place, 1, face));
  return (
    <div class="cj-row cj-real-dice">
      <OptionalNumberField label={t("ui.roll.real")} step="any" value={faces[0] ?? null} onChange={type(0)} />
      {(paired || faces.length > 1) && (
        <OptionalNumberField
          label={t("ui.roll.real-second")}
          step="any"
          disabled={!faces.length}
          value={faces[1] ?? null}
          onChange={type(1)}
        />
      )}
      <small>{t("ui.roll.real-hint")}</small>
    </div>
  );
}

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
