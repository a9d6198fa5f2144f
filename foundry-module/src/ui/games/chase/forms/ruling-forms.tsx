import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type {
  ChaseBoard,
  ChaseConfirmHit,
  ChaseDeclare,
  ChasePut,
  ChaseSetDc,
  ChaseSetOptions,
  ChaseSplit,
} from "../../../../generated";
import type { FormProps } from "../../../game-ui";
import { Button, Choices, DistanceField, Form, NumberField, SelectField, Toggle } from "../../../kit";
import { useSession } from "../../../session";
import { t, word } from "../../../words";
import { shelvedCourses, useLibrary } from "../courses/drafts";
import { OptionFields } from "../options";
import { asOptions, type ChaseTable, courseOf, runnersOf, stillRunning } from "../runners";

function Ruling({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }) {
  return (
    <Form onSubmit={onSubmit}>
      <div class="cj-row">{children}</div>
      <Button kind="primary" type="submit" icon="tick">
        {t("track.so-ruled")}
      </Button>
    </Form>
  );
}

function Who(props: { table: ChaseTable; value: number; onChange(seat: number): void }) {
  const { table, ...field } = props;
  return <SelectField label={t("track.who")} options={asOptions(stillRunning(table))} {...field} />;
}

export function HitForm({ table, choice, submit }: FormProps<ChaseConfirmHit, ChaseBoard>) {
  const [target, setTarget] = useState(choice.target);
  const [damage, setDamage] = useState(choice.damage);
  const runners = runnersOf(table);
  const turn = runners[table.board.turn ?? -1];
  const by = turn?.status === "running" && turn.role !== runners[target].role ? turn.seat : null;
  return (
    <Ruling onSubmit={() => submit({ tag: "chase.confirm-hit", target, damage, by })}>
      <Who table={table} value={target} onChange={setTarget} />
      <NumberField
        label={t("track.damage-taken")}
        value={damage}
        onChange={setDamage}
        min={0}
        max={100_000}
      />
      <small>{t("track.damage-taken-hint")}</small>
    </Ruling>
  );
}

export function PutForm({ table, choice, submit }: FormProps<ChasePut, ChaseBoard>) {
  const spotOf = (seat: number) => {
    const { feet, side } = table.board.runners[seat];
    return { ...choice, seat, feet: feet ?? 0, side };
  };
  const [put, setPut] = useState(() => spotOf(choice.seat));
  return (
    <Ruling onSubmit={() => submit(put)}>
      <Who table={table} value={put.seat} onChange={(seat) => setPut(spotOf(seat))} />
      <DistanceField
        label={t("track.spot")}
        value={put.feet}
        onChange={(feet) => setPut({ ...put, feet })}
        min={-100_000}
      />
      {courseOf(table)?.detour && (
        <Toggle
          label={t("track.side-route")}
          value={put.side}
          onChange={(side) => setPut({ ...put, side })}
        />
      )}
    </Ruling>
  );
}

/** It starts on the complication that the turn's runner stands at, or comes to next. */
export function DcForm({ table, choice, submit }: FormProps<ChaseSetDc, ChaseBoard>) {
  const marks = courseOf(table)?.landmarks.filter(({ dc }) => dc !== null) ?? [];
  const runner = table.board.runners[table.board.turn ?? 0];
  const next = marks.findIndex(({ feet, side }) => side === runner.side && feet >= (runner.feet ?? 0));
  const [picked, pick] = useState(Math.max(0, next));
  const [typed, setTyped] = useState<number | null>(null);
  const { feet, side, dc: before } = marks[picked] ?? choice;
  const dc = typed ?? before ?? choice.dc;
  return (
    <Ruling onSubmit={() => submit({ tag: "chase.set-dc", feet, side, dc })}>
      <SelectField
        label={t("track.complication")}
        value={picked}
        onChange={(number) => {
          pick(number);
          setTyped(null);
        }}
        options={marks.map((mark, value) => ({
          value,
          label: t("track.landmark", { name: word(mark.name), feet: mark.feet }),
        }))}
      />
      <NumberField label={t("track.dc-field")} value={dc} onChange={setTyped} min={0} max={100} />
    </Ruling>
  );
}

export function DeclareForm({ table, choice, submit }: FormProps<ChaseDeclare, ChaseBoard>) {
  const [seat, setSeat] = useState(choice.seat);
  const [escapes, setEscapes] = useState(false);
  return (
    <Ruling onSubmit={() => submit({ tag: "chase.declare", seat, escapes })}>
      <Who table={table} value={seat} onChange={setSeat} />
      {table.board.runners[seat].role === "quarry" && (
        <Choices<boolean>
          label={t("track.fate")}
          value={escapes}
          onChange={setEscapes}
          options={[
            { value: false, label: t("track.status-caught") },
            { value: true, label: t("track.status-escaped") },
          ]}
        />
      )}
    </Ruling>
  );
}

export function SplitForm({ table, choice, submit }: FormProps<ChaseSplit, ChaseBoard>) {
  const [seats, setSeats] = useState(choice.seats);
  const [course, setCourse] = useState<string | null>(null);
  const courses = useCourses();
  return (
    <Ruling onSubmit={() => submit({ tag: "chase.split", seats, course })}>
      <fieldset class="cj-field">
        <legend>{t("track.who-parts")}</legend>
        {stillRunning(table).map(({ seat, name, role }) => (
          <Toggle
            key={seat}
            label={name}
            hint={t(`track.role-${role}`)}
            value={seats.includes(seat)}
            onChange={(on) => setSeats(on ? [...seats, seat] : seats.filter((each) => each !== seat))}
          />
        ))}
      </fieldset>
      <SelectField<string | null>
        label={t("track.course")}
        value={course}
        onChange={setCourse}
        options={[{ value: null, label: t("track.same-course") }, ...courses]}
      />
    </Ruling>
  );
}

/** The GM's own courses, then the ready ones that they don't replace. */
function useCourses() {
  const ready = useLibrary()?.ready ?? [];
  const own = shelvedCourses(useSession());
  const all = [...own, ...ready.filter(({ id }) => own.every((course) => course.id !== id))];
  return all.map(({ id, name }) => ({ value: id, label: word(name) }));
}

export function OptionsForm({ table, choice, submit }: FormProps<ChaseSetOptions, ChaseBoard>) {
  const [options, setOptions] = useState(courseOf(table)?.options ?? choice.options);
  return (
    <Ruling onSubmit={() => submit({ ...choice, options })}>
      <OptionFields value={options} onChange={setOptions} />
    </Ruling>
  );
}
