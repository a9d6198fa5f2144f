import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { distanceUnit, fromShownDistance, t, toShownDistance } from "../words";

export interface FieldProps<Value> {
  label: string;
  hint?: string | undefined;
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

export interface Option<Value> {
  value: Value;
  label: string;
}

interface Bounds {
  min?: number;
  max?: number;
}

/** Gives any control a label and a hint. */
export function Field(props: {
  label: string;
  hint?: string | undefined;
  children(ties: { id: string; "aria-describedby": string | undefined }): ComponentChildren;
}) {
  const id = `cj-${useId()}`;
  return (
    <div class="cj-field">
      <label for={id}>{props.label}</label>
      <div class="cj-control">{props.children({ id, "aria-describedby": props.hint && `${id}-hint` })}</div>
      {props.hint && <small id={`${id}-hint`}>{props.hint}</small>}
    </div>
  );
}

type TextProps = FieldProps<string> & {
  maxLength?: number;
  required?: boolean;
  placeholder?: string;
  rows?: number;
};

export function TextField({ label, hint, onChange, rows, maxLength = 120, ...rest }: TextProps) {
  const shared = {
    ...rest,
    maxLength,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <Field label={label} hint={hint}>
      {(ties) =>
        rows ? (
          <textarea rows={rows} {...ties} {...shared} />
        ) : (
          <input type="text" autocomplete="off" {...ties} {...shared} />
        )
      }
    </Field>
  );
}

type NumberInputProps = Bounds & {
  value: number | null;
  onChange(value: number | null): void;
  required?: boolean;
  disabled?: boolean;
  step?: number | "any";
  placeholder?: string;
};

/** Reports only what is valid. Anything else stays on show, marked, and stops its form being sent. */
function NumberInput({ value, onChange, ...rest }: NumberInputProps) {
  const [draft, setDraft] = useState<{ text: string; over: number | null } | null>(null);
  const type = ({ value: text, validity }: HTMLInputElement) => {
    const typed = text === "" ? null : Number(text);
    setDraft({ text, over: validity.valid ? typed : value });
    if (validity.valid) onChange(typed);
  };
  return (
    <input
      type="number"
      {...rest}
      value={draft?.over === value ? draft.text : (value ?? "")}
      onInput={(event) => type(event.currentTarget)}
    />
  );
}

export function NumberField({ onChange, ...rest }: FieldProps<number> & Bounds & { step?: number }) {
  return <OptionalNumberField required {...rest} onChange={(value) => onChange(value ?? 0)} />;
}

/** Empty is null. */
export function OptionalNumberField({ label, hint, ...rest }: FieldProps<number | null> & NumberInputProps) {
  return (
    <Field label={label} hint={hint}>
      {(ties) => <NumberInput {...ties} {...rest} />}
    </Field>
  );
}

/** Its value and bounds are feet; it shows metres where the viewer uses them. */
export function DistanceField({
  label,
  hint,
  value,
  onChange,
  min = 0,
  max = 100_000,
  ...rest
}: FieldProps<number> & Bounds) {
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <>
          <NumberInput
            required
            step="any"
            {...ties}
            {...rest}
            min={toShownDistance(min)}
            max={toShownDistance(max)}
            value={toShownDistance(value)}
            onChange={(shown) => onChange(fromShownDistance(shown ?? 0))}
          />
          <span>{distanceUnit()}</span>
        </>
      )}
    </Field>
  );
}

const COINS = { gp: 100, sp: 10, cp: 1 };
type CoinKind = keyof typeof COINS;

/** Its value and bounds are copper. */
export function CoinField({
  label,
  hint,
  value,
  onChange,
  min = 0,
  max = 1e12,
  ...rest
}: FieldProps<number> & Bounds) {
  const [chosen, choose] = useState<CoinKind | null>(null);
  const kinds = Object.keys(COINS) as CoinKind[];
  const kind = [chosen ?? "gp", ...kinds].find((each) => value % COINS[each] === 0) ?? "cp";
  const count = value / COINS[kind];
  const change = (newCount: number, newKind: CoinKind) => {
    choose(newKind);
    onChange(newCount * COINS[newKind]);
  };
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <>
          <NumberInput
            required
            {...ties}
            {...rest}
            min={Math.ceil(min / COINS[kind])}
            max={Math.floor(max / COINS[kind])}
            value={count}
            onChange={(typed) => change(typed ?? 0, kind)}
          />
          <select
            aria-label={t("ui.coin-kind")}
            {...rest}
            value={kind}
            onChange={(event) => change(count, event.currentTarget.value as CoinKind)}
          >
            {kinds.map((each) => (
              <option key={each} value={each}>
                {t(`ui.unit.${each}`)}
              </option>
            ))}
          </select>
        </>
      )}
    </Field>
  );
}

type ChoosingProps<Value> = FieldProps<Value> & { options: readonly Option<Value>[] };

export function SelectField<Value extends string | number | null>({
  label,
  hint,
  value,
  onChange,
  options,
  ...rest
}: ChoosingProps<Value>) {
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <select
          {...ties}
          {...rest}
          value={String(value)}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
        >
          {options.map((option) => (
            <option key={String(option.value)} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side, of which one is lit. */
export function Choices<Value extends string | number | boolean | null>({
  label,
  hint,
  value,
  onChange,
  options,
  ...rest
}: ChoosingProps<Value>) {
  const name = `cj-${useId()}`;
  return (
    <fieldset class="cj-field cj-choices" {...rest}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

export function Toggle({ label, hint, value, onChange, ...rest }: FieldProps<boolean>) {
  return (
    <label class="cj-toggle">
      <input
        type="checkbox"
        {...rest}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
