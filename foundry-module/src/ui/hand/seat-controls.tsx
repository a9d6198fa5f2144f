import { useState } from "preact/hooks";
import type { HelpInput } from "../../generated";
import { plays } from "../attention";
import { Badge, Button, Fold, PersonaPicker, Portrait, SelectField, Toggle } from "../kit";
import { useSession } from "../session";
import type { Table } from "../store";
import { HelpEditor } from "../table/help-editor";
import { t } from "../words";

interface SeatProps {
  table: Table;
  seat: number;
}

/** One seat in the GM's hand: whether play waits for it, and every way round that. */
export function SeatControls({ table, seat, onAnswerFor }: SeatProps & { onAnswerFor(): void }) {
  const session = useSession();
  const [open, setOpen] = useState(false);
  const { name, character, npc, autopilot, lent_to: lentTo } = table.head.seats[seat];
  const people = session.store.office.value?.people ?? [];
  const owners = session.store.characters.value.find(({ id }) => id === character)?.owners ?? [];
  const present = people.some(
    ({ person, online }) => online && (owners.includes(person.id) || person.id === lentTo),
  );
  const borrower = people.find(({ person }) => person.id === lentTo)?.person;
  const awaited = table.awaited.includes(seat);
  const prompt = table.seats.find((each) => each.seat === seat)?.prompt;
  // With secrets hidden the GM can still play an NPC, without the room seeing its choices.
  const unseen = session.seesSecrets.value
    ? null
    : session.store.tables.value.find(({ id }) => id === table.id)?.seats.find((each) => each.seat === seat)
        ?.prompt?.advice;

  return (
    <li aria-label={name}>
      <div class="cj-hand-seat">
        <Portrait name={name} character={character} size={30} lit={awaited} />
        <p>
          <strong>{name}</strong> {autopilot && <Badge>{t("ui.seats.autopilot")}</Badge>}{" "}
          {borrower && <Badge>{t("ui.hand.lent", { name: borrower.name })}</Badge>}{" "}
          {!npc && !present && <Badge tone="bad">{t("ui.people.offline")}</Badge>}
        </p>
        {awaited && prompt && !autopilot && !plays(session, table, seat) && (
          <Button small label={t("ui.hand.answer-for", { name })} onClick={onAnswerFor}>
            {t("ui.hand.answer")}
          </Button>
        )}
        {awaited && unseen && (
          <Button small icon="bolt" onClick={() => session.answer(table.id, seat, unseen.choice)}>
            {t("ui.prompt.take-suggestion")}
          </Button>
        )}
        <Button
          small
          kind="quiet"
          icon="sliders"
          label={t("ui.hand.seat-options", { name })}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      </div>
      {open && (
        <div class="cj-stack cj-hand-options">
          <SeatOptions table={table} seat={seat} />
          {prompt && (
            <Button small onClick={onAnswerFor}>
              {t("ui.hand.act-as", { name })}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

function SeatOptions({ table, seat }: SeatProps) {
  const session = useSession();
  const [help, setHelp] = useState<HelpInput>({});
  const { autopilot, lent_to: lentTo } = table.head.seats[seat];
  const persona = table.desk?.personas[seat];
  const players = (session.store.office.value?.people ?? []).filter(({ person }) => person.role === "player");
  const at = { table: table.id, seat };
  const boost = async () => {
    if (await session.tell({ tag: "boost", ...at, help })) setHelp({});
  };
  return (
    <>
      <Toggle
        label={t("ui.seats.autopilot")}
        value={autopilot}
        onChange={(on) => session.tell({ tag: "autopilot", ...at, on })}
      />
      {persona && (
        <PersonaPicker
          game={table.head.game}
          value={persona}
          onChange={(changed) => session.tell({ tag: "autopilot", ...at, on: autopilot, persona: changed })}
        />
      )}
      {players.length > 0 && (
        <SelectField
          label={t("ui.hand.lend")}
          value={lentTo}
          options={[
            { value: null, label: t("ui.nobody") },
            ...players.map(({ person }) => ({ value: person.id, label: person.name })),
          ]}
          onChange={(to) => session.tell({ tag: "lend", ...at, to })}
        />
      )}
      <Fold summary={t("ui.hand.boost")}>
        <HelpEditor value={help} onChange={setHelp} />
        <Button
          kind="primary"
          small
          disabled={!(help.bonuses?.length || help.advantage || help.disadvantage)}
          onClick={boost}
        >
          {t("ui.hand.give")}
        </Button>
      </Fold>
    </>
  );
}
