import type { SheetInput } from "../../generated";
import { GAMES } from "../games";
import { Choices, CoinField, DistanceField, NumberField, OptionalNumberField, Panel, Toggle } from "../kit";
import { ABILITIES } from "../sheets";
import { t, word } from "../words";
import { toggled } from "./kept";

const MODIFIER = { min: -100, max: 100 };
const EDITIONS = ["2014", "2024", "3.5"] as const;

function wanted(kind: "tools" | "checks" | "ranks", had: readonly string[]): string[] {
  return [...new Set([...GAMES.flatMap(({ sheetKeys }) => sheetKeys?.[kind] ?? []), ...had])];
}

function withEntry<Value>(entries: Record<string, Value> | undefined, key: string, value: Value | null) {
  const { [key]: _, ...others } = entries ?? {};
  return value === null ? others : { ...others, [key]: value };
}

/** The few numbers that the games read. `onChange` gets only the part that changed. */
export function SheetFields({ sheet, onChange }: { sheet: SheetInput; onChange(part: SheetInput): void }) {
  const { abilities = {}, checks = {}, tools = [], ranks = {}, purse = null, edition = "2014" } = sheet;
  const totalOf = (key: string) => checks[key]?.bonuses?.reduce((sum, { flat = 0 }) => sum + flat, 0) ?? null;
  const setTotal = (key: string, flat: number | null) =>
    onChange({
      checks: withEntry(
        checks,
        key,
        flat === null ? null : { ...checks[key], bonuses: [{ label: key, flat }] },
      ),
    });

  return (
    <div class="cj-columns">
      <Panel title={t("ui.sheet.modifiers")}>
        <div class="cj-numbers">
          {ABILITIES.map((ability) => (
            <NumberField
              key={ability}
              label={word(ability)}
              {...MODIFIER}
              value={abilities[ability] ?? 0}
              onChange={(value) => onChange({ abilities: { ...abilities, [ability]: value } })}
            />
          ))}
          <NumberField
            label={word("proficiency")}
            {...MODIFIER}
            value={sheet.proficiency ?? 2}
            onChange={(proficiency) => onChange({ proficiency })}
          />
        </div>
        <Choices
          label={t("ui.sheet.edition")}
          value={edition}
          options={EDITIONS.map((value) => ({ value, label: value }))}
          onChange={(chosen) => onChange({ edition: chosen })}
        />
      </Panel>
      <Panel title={t("ui.sheet.state")}>
        <div class="cj-numbers">
          <OptionalNumberField
            label={t("ui.sheet.hp")}
            min={0}
            max={100_000}
            value={sheet.hp ?? null}
            onChange={(hp) => onChange({ hp })}
          />
          <NumberField
            label={t("ui.sheet.armour")}
            {...MODIFIER}
            value={sheet.armour_class ?? 10}
            onChange={(value) => onChange({ armour_class: value })}
          />
          <NumberField
            label={t("ui.sheet.exhaustion")}
            min={0}
            max={6}
            value={sheet.exhaustion ?? 0}
            onChange={(exhaustion) => onChange({ exhaustion })}
          />
          <DistanceField
            label={t("ui.sheet.speed")}
            value={sheet.speed ?? 30}
            onChange={(speed) => onChange({ speed })}
          />
        </div>
        <Toggle
          label={t("ui.sheet.bonus-dash")}
          value={Boolean(sheet.bonus_dash)}
          onChange={(on) => onChange({ bonus_dash: on })}
        />
        <Toggle
          label={t("ui.sheet.prone")}
          value={Boolean(sheet.prone)}
          onChange={(prone) => onChange({ prone })}
        />
        <Toggle
          label={t("ui.sheet.bottomless")}
          value={purse === null}
          onChange={(on) => onChange({ purse: on ? null : 5000 })}
        />
        {purse !== null && (
          <CoinField
            label={t("ui.sheet.purse")}
            value={purse}
            onChange={(copper) => onChange({ purse: copper })}
          />
        )}
      </Panel>
      <Panel title={t("ui.sheet.skills")}>
        <small>{t("ui.sheet.skills-hint")}</small>
        <div class="cj-numbers">
          {wanted("checks", Object.keys(checks)).map((key) => (
            <OptionalNumberField
              key={key}
              label={word(key)}
              {...MODIFIER}
              value={totalOf(key)}
              onChange={(flat) => setTotal(key, flat)}
            />
          ))}
          {edition === "3.5" &&
            wanted("ranks", Object.keys(ranks)).map((key) => (
              <OptionalNumberField
                key={`ranks ${key}`}
                label={t("ui.sheet.ranks", { skill: key })}
                min={0}
                max={100}
                value={ranks[key] ?? null}
                onChange={(count) => onChange({ ranks: withEntry(ranks, key, count) })}
              />
            ))}
        </div>
      </Panel>
      <Panel title={t("ui.sheet.tools")}>
        {wanted("tools", tools).map((tool) => (
          <Toggle
            key={tool}
            label={word(tool)}
            value={tools.includes(tool)}
            onChange={(on) => onChange({ tools: toggled(tools, tool, on) })}
          />
        ))}
      </Panel>
    </div>
  );
}
