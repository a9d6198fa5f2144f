import { useState } from "preact/hooks";
import type {
  ChaseBoard,
  ChaseMove,
  ChasePropose,
  ChaseStrike,
  ChaseTypedAttack,
} from "../../../../generated";
import type { FormProps } from "../../../game-ui";
import { Button, DistanceField, Form, NumberField, SelectField, TextField, Warning } from "../../../kit";
import { t } from "../../../words";
import { runnersOf, stillRunning } from "../runners";

const TYPED = -1;

export function MoveForm({ table, seat, submit }: FormProps<ChaseMove, ChaseBoard>) {
  const { left = 0, reach = 0 } = runnersOf(table)[seat].view?.turn ?? {};
  const [feet, setFeet] = useState(Math.min(left, reach) || reach);
  return (
    <Form onSubmit={() => submit({ tag: "chase.move", feet })}>
      <DistanceField
        label={t("track.how-far")}
        hint={reach > left ? t("track.dashes-beyond", { feet: left }) : undefined}
        value={feet}
        onChange={setFeet}
        min={1}
        max={reach}
      />
      <Button kind="primary" type="submit">
        {t("track.move")}
      </Button>
    </Form>
  );
}

export function ProposeForm({ submit }: FormProps<ChasePropose, ChaseBoard>) {
  const [text, setText] = useState("");
  return (
    <Form onSubmit={() => submit({ tag: "chase.propose", text: text.trim() })}>
      <TextField
        label={t("track.idea")}
        placeholder={t("track.idea-example")}
        value={text}
        onChange={setText}
        maxLength={300}
        required
      />
      <Button kind="primary" type="submit" disabled={!text.trim()}>
        {t("track.ask-gm")}
      </Button>
    </Form>
  );
}

/** Says before the roll what stands in its way; the GM may still allow it. */
export function StrikeForm({ table, seat, choice, submit }: FormProps<ChaseStrike, ChaseBoard>) {
  const me = runnersOf(table)[seat];
  const { others = [], weapons = [], action = true } = me.view?.turn ?? {};
  const nearest = others.toSorted((a, b) => Math.abs(a.feet) - Math.abs(b.feet))[0];
  const inRange = weapons.findIndex(
    (each) => Math.max(each.range, each.long_range) >= Math.abs(nearest?.feet ?? 0),
  );
  const [target, setTarget] = useState(nearest?.seat ?? choice.target);
  const [weapon, setWeapon] = useState(weapons.length ? Math.max(0, inRange) : TYPED);
  const [typed, setTyped] = useState<ChaseTypedAttack>({
    bonus: 4,
    damage: "1d6 + 2",
    range: 80,
    damage_type: "piercing",
  });

  const other = others.find((each) => each.seat === target);
  const { range, long_range } = weapons[weapon] ?? { range: typed.range, long_range: 0 };
  let objection = action ? null : "action";
  if (!other?.in_sight) objection = "sight";
  else if (Math.abs(other.feet) > Math.max(range, long_range)) objection = "range";

  const targets = stillRunning(table)
    .filter(({ role }) => role !== me.role)
    .map(({ seat: value, name }) => {
      const feet = others.find((each) => each.seat === value)?.feet;
      return {
        value,
        label: feet === undefined ? name : t("track.target-at", { name, feet: Math.abs(feet) }),
      };
    });
  const attacks = weapons.map(({ name, bonus, range: feet }, value) => ({
    value,
    label: t("track.weapon", { name, bonus, feet }),
  }));
  const strike = () =>
    submit({
      tag: "chase.strike",
      target,
      plead: !!objection,
      ...(weapon === TYPED ? { typed } : { weapon }),
    });

  return (
    <Form onSubmit={strike}>
      <div class="cj-row">
        <SelectField<number>
          label={t("track.target")}
          value={target}
          onChange={setTarget}
          options={targets}
        />
        {weapons.length > 0 && (
          <SelectField<number>
            label={t("track.with")}
            value={weapon}
            onChange={setWeapon}
            options={[...attacks, { value: TYPED, label: t("track.typed-attack") }]}
          />
        )}
      </div>
      {weapon === TYPED && <TypedAttack value={typed} onChange={(part) => setTyped({ ...typed, ...part })} />}
      {objection && <Warning>{t(`track.objection-${objection}`)}</Warning>}
      <Button kind="primary" type="submit" icon={objection ? "quill" : "d20"}>
        {t(objection ? "track.ask-gm" : "track.roll-attack")}
      </Button>
    </Form>
  );
}

function TypedAttack({
  value,
  onChange,
}: {
  value: ChaseTypedAttack;
  onChange(part: Partial<ChaseTypedAttack>): void;
}) {
  return (
    <div class="cj-row">
      <NumberField
        label={t("track.attack-bonus")}
        value={value.bonus}
        onChange={(bonus) => onChange({ bonus })}
        min={-20}
        max={50}
      />
      <TextField
        label={t("track.damage-dice")}
        value={value.damage}
        onChange={(damage) => onChange({ damage })}
        maxLength={20}
        required
      />
      <DistanceField label={t("track.range")} value={value.range} onChange={(range) => onChange({ range })} />
    </div>
  );
}
