import type { Persona } from "../../generated";
import { maybe, t, word } from "../words";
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

interface PersonaPickerProps {
  value: Persona;
  onChange(persona: Persona): void;
  /** A game's id. Its strings `<id>.temperament.<style>`, if it has any, say what a style means there. */
  game?: string;
}

export function PersonaPicker({ value, onChange, game }: PersonaPickerProps) {
  return (
    <SelectField
      label={t("ui.seats.temperament")}
      hint={(game && maybe(`${game}.temperament.${value.style}`)) || t(`ui.temperament.${value.style}`)}
      value={value.style}
      options={STYLES.map((style) => ({ value: style, label: word(style) }))}
      onChange={(style) => onChange({ ...value, style })}
    />
  );
}
