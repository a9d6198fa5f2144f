import { useState } from "preact/hooks";
import type { GamblingCallOut, GamblingPlayOut, GamblingSetStakes } from "../../../generated";
import type { FormProps } from "../../game-ui";
import { Button, CoinField, Form, NumberField, Toggle } from "../../kit";
import { t } from "../../words";

interface Stakes {
  stake: number;
  rate: number;
}

export function StakeFields<S extends Stakes>({
  value,
  onChange,
}: {
  value: S;
  onChange(value: NoInfer<S>): void;
}) {
  return (
    <div class="cj-row">
      <CoinField
        label={t("gambling.stake")}
        min={1}
        value={value.stake}
        onChange={(stake) => onChange({ ...value, stake })}
      />
      <CoinField
        label={t("gambling.rate")}
        value={value.rate}
        onChange={(rate) => onChange({ ...value, rate })}
      />
    </div>
  );
}

export function StakesForm({ choice, submit }: FormProps<GamblingSetStakes>) {
  const [stakes, setStakes] = useState(choice);
  return (
    <Form onSubmit={() => submit(stakes)}>
      <StakeFields value={stakes} onChange={setStakes} />
      <Button type="submit" kind="primary">
        {t("gambling.set-these-stakes")}
      </Button>
    </Form>
  );
}

export function PlayOutForm({ choice, submit }: FormProps<GamblingPlayOut>) {
  const [hands, setHands] = useState(choice.hands);
  return (
    <Form onSubmit={() => submit({ ...choice, hands })}>
      <NumberField
        label={t("gambling.hands")}
        hint={t("gambling.hands-hint")}
        min={1}
        value={hands}
        onChange={setHands}
      />
      <Button type="submit" kind="primary">
        {t("gambling.play-them")}
      </Button>
    </Form>
  );
}

export function CallOutForm({ table, seat, choice, submit }: FormProps<GamblingCallOut>) {
  const [cheats, setCheats] = useState<number[]>([]);
  const view = table.seats.find((each) => each.seat === seat)?.view;
  const spotted = view?.tag === "gambling.seat" ? view.spotted : [];
  return (
    <Form onSubmit={() => submit({ ...choice, cheats })}>
      {spotted.map((cheat) => (
        <Toggle
          key={cheat}
          label={table.head.seats[cheat].name}
          value={cheats.includes(cheat)}
          onChange={(on) => setCheats(on ? [...cheats, cheat] : cheats.filter((each) => each !== cheat))}
        />
      ))}
      <Button type="submit" kind="primary" disabled={!cheats.length}>
        {t("gambling.call-these-out")}
      </Button>
    </Form>
  );
}
