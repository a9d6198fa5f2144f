import type { FiveBendsAudience } from "../../../generated";
import { Choices, CoinField, NumberField, type Option, Toggle } from "../../kit";
import { t } from "../../words";

/** The schema's bounds. */
export const MOST_WAGER = 1e9;
const MOST_LIMIT = 1e11;
const MOST_CROWD = 1000;

export function LimitField(props: {
  stake: number;
  value: number | null;
  onChange(limit: number | null): void;
}) {
  const { stake, value, onChange } = props;
  return (
    <>
      <Toggle
        label={t("five-bends.form.limited")}
        hint={t("five-bends.form.limited-note")}
        value={value !== null}
        onChange={(limited) => onChange(limited ? stake * 8 : null)}
      />
      {value !== null && (
        <CoinField
          label={t("five-bends.form.limit")}
          min={1}
          max={MOST_LIMIT}
          value={value}
          onChange={onChange}
        />
      )}
    </>
  );
}

interface AudienceProps {
  value: FiveBendsAudience;
  sides: readonly Option<number | null>[];
  onChange(audience: FiveBendsAudience): void;
}

export function AudienceFields({ value: { crowd, hostile_to }, sides, onChange }: AudienceProps) {
  return (
    <>
      <NumberField
        label={t("five-bends.form.crowd")}
        min={0}
        max={MOST_CROWD}
        value={crowd}
        onChange={(size) => onChange({ crowd: size, hostile_to })}
      />
      <Choices
        label={t("five-bends.form.hostile-to")}
        value={hostile_to}
        options={sides}
        onChange={(side) => onChange({ crowd, hostile_to: side })}
      />
    </>
  );
}
