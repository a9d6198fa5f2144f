import { useState } from "preact/hooks";
import type { FormProps } from "../game-ui";
import { Button, CoinField, DistanceField, Form, NumberField, SelectField, TextField, Toggle } from "../kit";
import { maybe, t, word } from "../words";

/** A field for each of a choice's plain values, chosen by its name and type. The rest go back as they came. */
export function GenericForm({ table, choice, submit }: FormProps) {
  const [values, setValues] = useState(choice);
  const seats = table.head.seats.map(({ name }, seat) => ({ value: seat, label: name }));
  return (
    <Form onSubmit={() => submit(values)}>
      {Object.entries(values).map(([name, value]) => {
        const field = {
          label: maybe(`${choice.tag}-field-${name}`) ?? word(name),
          onChange: (changed: unknown) => setValues({ ...values, [name]: changed }),
        };
        if (name === "tag") return null;
        if (typeof value === "boolean") return <Toggle key={name} {...field} value={value} />;
        if (typeof value === "string")
          return <TextField key={name} {...field} value={value} maxLength={300} />;
        if (typeof value !== "number") return null;
        if (name === "seat") return <SelectField key={name} {...field} value={value} options={seats} />;
        if (name === "copper") return <CoinField key={name} {...field} value={value} />;
        if (name === "feet") return <DistanceField key={name} {...field} value={value} min={-100_000} />;
        return <NumberField key={name} {...field} value={value} />;
      })}
      <Button type="submit" kind="primary">
        {t("ui.confirm")}
      </Button>
    </Form>
  );
}
