import type { ChaseComplication, ChaseCourseLibrary, ChaseHarm, ChaseMilestone } from "../../../../generated";
import { Button, DistanceField, NumberField, SelectField, TextField, Toggle } from "../../../kit";
import { signed, t } from "../../../words";
import { wordOptions } from "./drafts";

const NO_ROLL = {
  dc: null,
  success: null,
  failure: null,
  damage: null,
  damage_type: null,
  barrier_save: null,
  barrier_damage: null,
  barrier_damage_type: null,
  barrier_wear: null,
  barrier_gone_at: null,
};
export const USUAL_NUMBERS = { ...NO_ROLL, tests: null, optional: null, cost: null };

interface NumbersProps {
  milestone: ChaseMilestone;
  laid: ChaseComplication;
  library: ChaseCourseLibrary;
  change(part: Partial<ChaseMilestone>): void;
}

/** Every parameter of C7 and C8. Each shows the number in force, and only a changed one is written down. */
export function Numbers({ milestone, laid, library, change }: NumbersProps) {
  const tests = milestone.tests ?? laid.tests;
  const { barrier } = laid;
  const rolls = wordOptions(library.tests);
  const setTest = (place: number, test: string | null) => {
    const chosen = tests.toSpliced(place, 1, ...(test ? [test] : []));
    const dc = milestone.dc ?? (laid.dc || 10);
    change(chosen.length ? { tests: chosen, dc } : { ...NO_ROLL, tests: [] });
  };
  const distance = (key: "cost" | "success" | "failure") => (
    <DistanceField
      label={t(`chase.editor.${key}`)}
      value={milestone[key] ?? laid[key]}
      min={key === "cost" ? 0 : -1000}
      max={1000}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const damage = (key: "damage" | "barrier_damage", harm: ChaseHarm | null) => (
    <>
      <TextField
        label={t(`chase.editor.${key}`)}
        maxLength={20}
        value={milestone[key] ?? ""}
        placeholder={notation(harm)}
        onChange={(dice) => change(dice ? { [key]: dice } : { [key]: null, [`${key}_type`]: null })}
      />
      {harm && (
        <SelectField
          label={t(`chase.editor.${key}_type`)}
          value={milestone[`${key}_type`] ?? harm.damage_type}
          options={wordOptions(library.damage_types)}
          onChange={(type) => change({ [`${key}_type`]: type })}
        />
      )}
    </>
  );
  const count = (key: "wear" | "gone_at", usual: number) => (
    <NumberField
      label={t(`chase.editor.barrier_${key}`)}
      value={milestone[`barrier_${key}`] ?? usual}
      min={0}
      max={100}
      onChange={(value) => change({ [`barrier_${key}`]: value })}
    />
  );

  return (
    <>
      <div class="cj-row">
        {[...tests, null].slice(0, 4).map((test, place) => (
          <SelectField
            key={place}
            label={t(place ? "chase.editor.other-test" : "chase.editor.test")}
            value={test}
            options={[{ value: null, label: t("chase.editor.none") }, ...rolls]}
            onChange={(chosen) => setTest(place, chosen)}
          />
        ))}
      </div>
      <div class="cj-row">
        {distance("cost")}
        {tests.length > 0 && [distance("success"), distance("failure")]}
      </div>
      {tests.length > 0 && <div class="cj-row">{damage("damage", laid.harm)}</div>}
      {barrier && (
        <div class="cj-row">
          <SelectField
            label={t("chase.editor.barrier_save")}
            value={milestone.barrier_save ?? barrier.save}
            options={rolls}
            onChange={(save) => change({ barrier_save: save })}
          />
          {damage("barrier_damage", barrier.harm)}
          {count("wear", barrier.wear)}
          {count("gone_at", barrier.gone_at)}
        </div>
      )}
      <div class="cj-row cj-spread">
        <Toggle
          label={t("chase.editor.optional")}
          value={milestone.optional ?? laid.optional}
          onChange={(optional) => change({ optional })}
        />
        <Button small kind="quiet" icon="undo" onClick={() => change(USUAL_NUMBERS)}>
          {t("chase.editor.usual")}
        </Button>
      </div>
    </>
  );
}

function notation(harm: ChaseHarm | null): string {
  if (!harm) return "0";
  const { count, faces, flat } = harm.dice;
  return count ? t("chase.editor.dice", { count, faces, plus: flat ? signed(flat) : "" }) : String(flat);
}
