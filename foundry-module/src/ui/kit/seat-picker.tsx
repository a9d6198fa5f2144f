import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Seating, SheetInput } from "../../generated";
import { seatingFor, useSession } from "../session";
import { t } from "../words";
import { Button } from "./button";
import { NumberField, TextField, Toggle } from "./fields";
import { Fold } from "./layout";
import { PersonaPicker } from "./persona-picker";
import { Portrait } from "./portrait";

interface SeatPickerProps {
  label: string;
  value: readonly Seating[];
  onChange(seats: Seating[]): void;
  /** With 1, picking another replaces the first. */
  most?: number;
  /** Characters who sit elsewhere in the same set-up. */
  exclude?: readonly string[];
  /** The game's own controls for one seat. */
  extra?(seat: Seating, place: number): ComponentChildren;
  /** Goes on the sheet of a made-up NPC: the tool that the game calls for, say. */
  madeUp?: SheetInput;
  /** Lets a player pick others' characters too, to challenge them. */
  anyone?: boolean;
  /** The game's id, where it has words of its own for the temperaments. */
  game?: string;
}

/** Who sits down: tap a character to seat them, or make one up. */
export function SeatPicker({
  label,
  value,
  onChange,
  most = 100,
  exclude = [],
  extra,
  madeUp,
  anyone,
  game,
}: SeatPickerProps) {
  const session = useSession();
  const gm = session.isGm.value;
  const everyone = session.candidates(true);
  const taken = new Set([...exclude, ...value.map(({ character }) => character)]);
  const free = (anyone ? everyone : session.candidates()).filter(({ id }) => !taken.has(id));
  const add = (seat: Seating) => onChange(most === 1 ? [seat] : [...value, seat]);
  const hasRoom = most === 1 || value.length < most;

  return (
    <fieldset class="cj-seat-picker">
      <legend>{label}</legend>
      <ol>
        {value.map((seat, place) => {
          const who = everyone.find(({ id }) => id === seat.character);
          const name = who?.name ?? t("ui.seats.unknown");
          const change = (part: Partial<Seating>) => onChange(value.with(place, { ...seat, ...part }));
          return (
            <li key={seat.character} aria-label={name}>
              <Portrait name={name} character={seat.character} src={who?.portrait} />
              <strong>{name}</strong>
              <Button
                small
                kind="quiet"
                icon="cross"
                label={t("ui.seats.remove", { name })}
                onClick={() => onChange(value.toSpliced(place, 1))}
              />
              <div class="cj-row">
                {extra?.(seat, place)}
                {gm && (
                  <Toggle
                    label={t("ui.seats.autopilot")}
                    value={seat.autopilot}
                    onChange={(autopilot) => change({ autopilot })}
                  />
                )}
                {session.seesSecrets.value && (who?.npc || seat.autopilot) && (
                  <PersonaPicker
                    game={game}
                    value={seat.persona}
                    onChange={(persona) => change({ persona })}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ol>
      {hasRoom && (
        <div class="cj-chips">
          {free.map((who) => (
            <Button
              key={who.id}
              small
              label={t("ui.seats.add", { name: who.name })}
              onClick={() => add(gm ? seatingFor(who) : { ...seatingFor(who), autopilot: false })}
            >
              <Portrait name={who.name} character={who.id} src={who.portrait} size={24} />
              {who.name}
            </Button>
          ))}
        </div>
      )}
      {hasRoom && gm && (
        <Fold summary={t("ui.seats.make-up")}>
          <MakeUp sheet={madeUp} onMade={add} />
        </Fold>
      )}
    </fieldset>
  );
}

/** Not a form of its own, since a set-up screen usually is one. */
function MakeUp({ sheet, onMade }: { sheet: SheetInput | undefined; onMade(seat: Seating): void }) {
  const session = useSession();
  const [name, setName] = useState("");
  const [bonus, setBonus] = useState(2);
  const make = async () => {
    const seat = name.trim() && (await session.makeUp(name.trim(), bonus, sheet));
    if (!seat) return;
    setName("");
    onMade(seat);
  };
  const makeOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || (event.target as Element).tagName !== "INPUT") return;
    event.preventDefault();
    make();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Enter from the fields inside
    <div class="cj-row" onKeyDown={makeOnEnter}>
      <TextField label={t("ui.name")} value={name} onChange={setName} />
      <NumberField label={t("ui.seats.bonus")} value={bonus} onChange={setBonus} min={-20} max={50} />
      <Button icon="plus" disabled={!name.trim()} onClick={make}>
        {t("ui.seats.make")}
      </Button>
    </div>
  );
}
