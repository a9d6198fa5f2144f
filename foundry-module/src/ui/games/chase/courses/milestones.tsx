import { useMemo } from "preact/hooks";
import type { ChaseComplication, ChaseCourseLibrary, ChaseMilestone } from "../../../../generated";
import { Button, DistanceField, Field, Fold, NumberField, TextField } from "../../../kit";
import { t, word } from "../../../words";
import { SCENERIES } from "./drafts";
import { KINDS } from "./kinds";
import { Numbers, USUAL_NUMBERS } from "./numbers";

const MOST_MILESTONES = 200;
const UNWRITTEN = { ...USUAL_NUMBERS, kind: null, stock: null, name: null, text: null };

interface MilestonesProps {
  milestones: readonly ChaseMilestone[];
  /** The same, as the server last read them. */
  laid: readonly ChaseComplication[];
  length: number;
  library: ChaseCourseLibrary;
  onChange(milestones: ChaseMilestone[]): void;
}

export function Milestones({ milestones, laid, length, library, onChange }: MilestonesProps) {
  const add = () => {
    const added: ChaseMilestone = { ...UNWRITTEN, kind: "crowd", at: inWidestGap(milestones, length) };
    onChange([...milestones, added].sort((a, b) => a.at - b.at));
  };
  return (
    <>
      <ol class="chase-milestones">
        {milestones.map((milestone, place) => (
          <Row
            key={place}
            number={place + 1}
            milestone={milestone}
            laid={laid.find(({ at }) => at === milestone.at)}
            library={library}
            change={(part) => onChange(milestones.with(place, { ...milestone, ...part }))}
            remove={() => onChange(milestones.toSpliced(place, 1))}
          />
        ))}
      </ol>
      <div>
        <Button small icon="plus" disabled={milestones.length >= MOST_MILESTONES} onClick={add}>
          {t("chase.editor.add")}
        </Button>
      </div>
    </>
  );
}

function inWidestGap(milestones: readonly ChaseMilestone[], length: number): number {
  const marks = [0, ...milestones.map(({ at }) => at), length].sort((a, b) => a - b);
  const gaps = marks.slice(1).map((mark, place) => mark - marks[place]);
  const widest = gaps.indexOf(Math.max(...gaps));
  return marks[widest] + 5 * Math.round(gaps[widest] / 10);
}

interface RowProps {
  number: number;
  milestone: ChaseMilestone;
  laid: ChaseComplication | undefined;
  library: ChaseCourseLibrary;
  change(part: Partial<ChaseMilestone>): void;
  remove(): void;
}

function Row({ number, milestone, laid, library, change, remove }: RowProps) {
  const { stock, kind } = milestone;
  const usualText = stock ? word(`stock-${stock}-text`) : "";
  // A long course has thousands of these, too many to build again for each key pressed.
  const options = useMemo(() => <WhatOptions library={library} />, [library]);
  const choose = (value: string) => {
    const plain = KINDS.find((each) => each === value);
    change({ ...UNWRITTEN, ...(plain ? { kind: plain, name: milestone.name } : { stock: value }) });
  };
  return (
    <li aria-label={t("chase.editor.milestone", { number })} data-number={number}>
      <div class="cj-row">
        <DistanceField label={t("chase.editor.at")} value={milestone.at} onChange={(at) => change({ at })} />
        <Field label={t("chase.editor.what")}>
          {(ties) => (
            <select
              {...ties}
              value={stock ?? kind ?? ""}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              {options}
            </select>
          )}
        </Field>
        {!!laid?.tests.length && (
          <NumberField
            label={t("chase.editor.dc")}
            value={milestone.dc ?? laid.dc}
            min={0}
            max={100}
            onChange={(dc) => change({ dc })}
          />
        )}
        <Button
          small
          kind="quiet"
          icon="cross"
          label={t("chase.editor.remove", { number })}
          onClick={remove}
        />
      </div>
      <Fold summary={(milestone.text ?? usualText) || t("chase.editor.details")}>
        <TextField
          label={t("ui.name")}
          value={milestone.name ?? ""}
          placeholder={word(stock ? `stock-${stock}` : (kind ?? ""))}
          onChange={(name) => change({ name: name || null })}
        />
        <TextField
          label={t("chase.editor.text")}
          rows={2}
          maxLength={500}
          value={milestone.text ?? usualText}
          onChange={(text) => change({ text })}
        />
        {laid && <Numbers milestone={milestone} laid={laid} library={library} change={change} />}
      </Fold>
    </li>
  );
}

function WhatOptions({ library }: { library: ChaseCourseLibrary }) {
  return (
    <>
      <optgroup label={t("chase.editor.own")}>
        {KINDS.map((each) => (
          <option key={each} value={each}>
            {word(each)}
          </option>
        ))}
      </optgroup>
      {SCENERIES.map((scenery) => (
        <optgroup key={scenery} label={word(scenery)}>
          {Object.keys(library.stock)
            .filter((id) => library.stock[id].scenery === scenery)
            .map((id) => (
              <option key={id} value={id}>
                {word(`stock-${id}`)}
              </option>
            ))}
        </optgroup>
      ))}
    </>
  );
}
