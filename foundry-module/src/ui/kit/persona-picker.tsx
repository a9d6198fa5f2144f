import type { Persona } from "../../generated";
import { t, word } from "../words";
import { SelectField } from "./fields";

const STYLES: readonly Persona["style"][] = [
  "honest",
  "careful",
  "timid",
  "proud",
  "sharp",
  "crooked",
  "reckless",
  "drunk",
  "master",
  "plain",
];

export function PersonaPicker({ value, onChange }: { value: Persona; onChange(persona: Persona): void }) {
  return (
    <SelectField
      label={t("ui.seats.temperament")}
      hint={t(`ui.temperament.${value.style}`)}
      value={value.style}
      options={STYLES.map((style) => ({ value: style, label: word(style) }))}
      onChange={(style) => onChange({ ...value, style })}
    />
  );
}
