import type { ComponentChildren } from "preact";
import type { HelpInput, OfferedRoll } from "../../generated";
import { Fold, OptionalNumberField } from "../kit";
import { seatKey, useSession } from "../session";
import type { Table } from "../store";
import { list, t, word } from "../words";
import { checkInBrief, named, traits } from "./check-words";
import { HelpEditor } from "./help-editor";

interface RollProps {
  table: Table;
  seat: number;
  rolls: readonly OfferedRoll[];
}

function useHelp({ table, seat }: RollProps): [HelpInput, (help: HelpInput) => void] {
  const { help } = useSession();
  const key = seatKey(table.id, seat);
  const change = (changed: HelpInput) => {
    help.value = { ...help.value, [key]: changed };
  };
  return [help.value[key] ?? {}, change];
}

/** Where a roll's bonus comes from, and what may be added to it. */
export function RollHelp({ children, ...props }: RollProps & { children?: ComponentChildren }) {
  const [help, change] = useHelp(props);
  const open = props.rolls.some((roll) => roll.open_to_help);
  const added = [...(help.bonuses ?? []).map(named), ...traits(help)];
  const distinct = new Map(props.rolls.map((roll) => [checkInBrief(roll), roll.check]));
  if (!open && props.rolls.every(({ check }) => !check.bonuses.length)) return null;
  return (
    <Fold
      summary={
        open && added.length
          ? t("ui.roll.with", { added: list(added) })
          : t(open ? "ui.roll.add" : "ui.roll.explain")
      }
    >
      {[...distinct].map(([brief, { bonuses, lucky, minimum }]) => (
        <p key={brief}>
          <strong>{brief}</strong>{" "}
          <small>{list([...bonuses.map(named), ...traits({ lucky, minimum })])}</small>
        </p>
      ))}
      {children}
      {open && <HelpEditor value={help} onChange={change} />}
    </Fold>
  );
}

/** The faces are not checked here: whatever is typed goes to the server, which says what is wrong with it. */
export function RealDice(props: RollProps) {
  const allowed = useSession().store.settings.value?.real_dice;
  const [help, change] = useHelp(props);
  const open = props.rolls.filter((roll) => roll.open_to_help);
  if (!allowed || !open.length) return null;

  const { faces = [] } = help;
  const paired = [help, ...open.map(({ check }) => check)].some(
    (each) => each.advantage || each.disadvantage,
  );
  const rolls = [...new Set(open.map(({ key }) => word(key)))];
  const type = (place: number) => (face: number | null) =>
    change({ ...help, faces: face === null ? faces.slice(0, place) : faces.toSpliced(place, 1, face) });
  return (
    <div class="cj-real-dice">
      <OptionalNumberField
        label={t(rolls.length === 1 ? "ui.roll.real-for" : "ui.roll.real", { roll: rolls[0] })}
        placeholder={t("ui.roll.real-hint")}
        step="any"
        value={faces[0] ?? null}
        onChange={type(0)}
      />
      {(paired || faces.length > 1) && (
        <OptionalNumberField
          label={t("ui.roll.real-second")}
          step="any"
          disabled={!faces.length}
          value={faces[1] ?? null}
          onChange={type(1)}
        />
      )}
    </div>
  );
}
