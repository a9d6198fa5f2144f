import { useState } from "preact/hooks";
import type { CharacterCard, SheetInput } from "../../generated";
import {
  Badge,
  Button,
  Coins,
  ConfirmButton,
  Form,
  focusWithin,
  Panel,
  Portrait,
  TextField,
  Toggle,
} from "../kit";
import { randomId } from "../link/link";
import { useSession } from "../session";
import { list, t } from "../words";
import { keptCharacter, toggled } from "./kept";
import { SheetFields } from "./sheet-fields";

export function Characters() {
  const session = useSession();
  const { characters, sheets, office } = session.store;
  const [editing, edit] = useState<string | null>(null);
  if (editing) {
    return (
      <CharacterForm
        id={editing}
        card={characters.value.find(({ id }) => id === editing)}
        done={() => edit(null)}
      />
    );
  }
  const players = (owners: string[]) =>
    (office.value?.people ?? []).flatMap(({ person }) => (owners.includes(person.id) ? person.name : []));
  return (
    <>
      <ul class="cj-cards">
        {characters.value.map(({ id, name, npc, purse, owners }) => (
          <li key={id} class="cj-panel" aria-label={name}>
            <div class="cj-entry">
              <Portrait name={name} character={id} size={44} />
              <p>
                <strong>{name}</strong> {purse !== null && <Coins copper={purse} />}
                <small>{npc ? t("ui.characters.npc") : list(players(owners))}</small>
              </p>
              {id in sheets.value ? (
                <Button
                  small
                  icon="quill"
                  label={t("ui.characters.edit", { name })}
                  onClick={() => edit(id)}
                />
              ) : (
                <Badge>{t("ui.characters.elsewhere")}</Badge>
              )}
            </div>
          </li>
        ))}
      </ul>
      <div class="cj-row">
        <Button kind="primary" icon="plus" onClick={() => edit(randomId())}>
          {t("ui.characters.new")}
        </Button>
        {session.platform.sampleParty && (
          <Button onClick={session.platform.sampleParty}>{t("ui.characters.sample")}</Button>
        )}
      </div>
    </>
  );
}

function CharacterForm({ id, card, done }: { id: string; card: CharacterCard | undefined; done(): void }) {
  const session = useSession();
  const [name, setName] = useState(card?.name ?? "");
  const [owners, setOwners] = useState(card?.owners ?? []);
  // Only what the GM changes is kept here, so that coin won meanwhile is not written over.
  const [changes, setChanges] = useState<SheetInput>({});
  const kept = card && keptCharacter(session.store, card);
  const sheet = { ...kept?.sheet, ...changes };
  const people = (session.store.office.value?.people ?? []).filter(({ person }) => person.role !== "tv");
  const save = async () =>
    (await session.tell({ tag: "enrol", characters: [{ ...kept, id, name, owners, sheet }] })) && done();
  const forget = async () => (await session.tell({ tag: "dismiss", id })) && done();

  return (
    <Form onSubmit={save}>
      <Panel>
        <div ref={focusWithin}>
          <TextField required label={t("ui.name")} value={name} onChange={setName} />
        </div>
        <fieldset class="cj-field">
          <legend>{t("ui.characters.players")}</legend>
          <div class="cj-row">
            {people.map(({ person }) => (
              <Toggle
                key={person.id}
                label={person.name}
                value={owners.includes(person.id)}
                onChange={(on) => setOwners(toggled(owners, person.id, on))}
              />
            ))}
          </div>
        </fieldset>
      </Panel>
      <SheetFields sheet={sheet} onChange={(part) => setChanges({ ...changes, ...part })} />
      <div class="cj-row">
        <Button type="submit" kind="primary">
          {t("ui.save")}
        </Button>
        <Button onClick={done}>{t("ui.cancel")}</Button>
        {card && (
          <ConfirmButton
            kind="quiet"
            question={t("ui.characters.forget-question", { name: card.name })}
            onClick={forget}
          >
            {t("ui.forget")}
          </ConfirmButton>
        )}
      </div>
    </Form>
  );
}
