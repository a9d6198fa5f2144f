import { useState } from "preact/hooks";
import type { AmendInput, StepCard, StepRoll } from "../../generated";
import { Button, ConfirmButton, Form, NumberField, RollSum, Warning } from "../kit";
import { useSession } from "../session";
import type { Table } from "../store";
import { BonusPicker } from "../table/help-editor";
import { seatName } from "../table/seat-name";
import { useFinding } from "../use-finding";
import { line, t, word } from "../words";

/** The latest steps, newest first, each to be undone or to have a roll changed. */
export function Steps({ table }: { table: Table }) {
  const steps = useFinding("steps", { tag: "read-steps", table: table.id }, [table])?.steps;
  if (steps?.length === 0) return <p class="cj-muted">{t("ui.steps.none")}</p>;
  return (
    <ol class="cj-steps">
      {steps?.map((step, later) => (
        <Step key={step.number} table={table} step={step} later={later} />
      ))}
    </ol>
  );
}

interface StepProps {
  table: Table;
  step: StepCard;
  /** How many steps came after it, and would go with it. */
  later: number;
}

function Step({ table, step, later }: StepProps) {
  const session = useSession();
  const cost = [later > 0 && t("ui.steps.later", { count: later }), step.reveals && t("ui.steps.reveals")]
    .filter(Boolean)
    .join(" ");
  const undo = {
    small: true,
    icon: "undo",
    children: t("ui.steps.undo"),
    onClick: () => session.tell({ tag: "undo", table: table.id, step: step.number }),
  } as const;
  return (
    <li>
      <div class="cj-row cj-spread">
        <p>
          {line(step.line)} {step.outcome && <strong>{line(step.outcome)}</strong>}
        </p>
        {cost ? <ConfirmButton {...undo} question={cost} /> : <Button {...undo} />}
      </div>
      {step.rolls.map((thrown, roll) => (
        <Thrown
          key={roll}
          table={table}
          thrown={thrown}
          cost={cost}
          amend={{ tag: "amend", table: table.id, step: step.number, roll }}
        />
      ))}
    </li>
  );
}

function Thrown({
  table,
  thrown,
  cost,
  amend,
}: {
  table: Table;
  thrown: StepRoll;
  cost: string;
  amend: AmendInput;
}) {
  const session = useSession();
  const [open, setOpen] = useState(false);
  const [total, setTotal] = useState(thrown.roll.total);
  const whose = t("ui.steps.roll", { name: seatName(table, thrown.seat), roll: word(thrown.key) });
  const change = async (how: Partial<AmendInput>) => setOpen(!(await session.tell({ ...amend, ...how })));
  return (
    <div class="cj-thrown cj-stack">
      <div class="cj-row cj-spread">
        <p>
          <small>{whose}</small> <RollSum roll={thrown.roll} size={24} />
        </p>
        <Button
          small
          kind="quiet"
          label={t("ui.steps.change-roll", { whose })}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {t("ui.steps.change")}
        </Button>
      </div>
      {open && (
        <>
          {cost && <Warning>{cost}</Warning>}
          <BonusPicker onPick={(add) => change({ add })} />
          <Form class="cj-row" onSubmit={() => change({ total })}>
            <NumberField
              label={t("ui.steps.total")}
              value={total}
              min={-1000}
              max={1000}
              onChange={setTotal}
            />
            <Button small type="submit">
              {t("ui.steps.set-total")}
            </Button>
            <Button small icon="d20" onClick={() => change({ reroll: true })}>
              {t("ui.steps.reroll")}
            </Button>
          </Form>
        </>
      )}
    </div>
  );
}
