import { useState } from "preact/hooks";
import type { Invitation, Person, Presence } from "../../generated";
import {
  Badge,
  Button,
  ConfirmButton,
  Form,
  focusWithin,
  Panel,
  SelectField,
  TextField,
  Warning,
} from "../kit";
import { randomId } from "../link/link";
import { useSession } from "../session";
import { list, t, when } from "../words";
import { keptCards, keptCharacter } from "./kept";

export function People() {
  const session = useSession();
  const [shown, show] = useState<{ person: Person; invitation: Invitation } | null>(null);
  const people = session.store.office.value?.people ?? [];
  const invite = async (person: Person) => {
    const invitation = await session.find("invitation", { tag: "invite", person });
    if (invitation) show({ person, invitation });
    return Boolean(invitation);
  };
  if (shown) return <InvitationCard {...shown} done={() => show(null)} />;

  const tv = people.find(({ person }) => person.role === "tv")?.person;
  return (
    <>
      <ul class="cj-cards">
        {people.map((presence) => (
          <PersonCard key={presence.person.id} {...presence} onInvite={() => invite(presence.person)} />
        ))}
      </ul>
      <div class="cj-columns">
        <NewPlayer invite={invite} />
        <Panel title={t("ui.people.tv")}>
          <p>{t("ui.people.tv-hint")}</p>
          <Button onClick={() => invite(tv ?? { id: randomId(), name: t("ui.people.tv"), role: "tv" })}>
            {t("ui.people.tv-link")}
          </Button>
        </Panel>
      </div>
    </>
  );
}

function PersonCard({ person, online, onInvite }: Presence & { onInvite(): unknown }) {
  const session = useSession();
  const { id, name, role } = person;
  const keys = session.store.office.value?.keys.filter((key) => key.person === id) ?? [];
  const plays = session.store.characters.value.filter(({ owners }) => owners.includes(id));
  return (
    <li class="cj-panel" aria-label={name}>
      <div class="cj-row cj-spread">
        <p>
          <strong>{name}</strong> <small>{t(`ui.role.${role}`)}</small>
        </p>
        <Badge tone={online ? "good" : "plain"}>{t(online ? "ui.people.online" : "ui.people.offline")}</Badge>
      </div>
      {plays.length > 0 && (
        <small>{t("ui.people.plays", { names: list(plays.map((card) => card.name)) })}</small>
      )}
      {keys.map((key) => (
        <div key={key.id} class="cj-row cj-spread">
          <small>
            {t(`ui.people.key.${key.kind}`)} · <time>{when(key.since)}</time>
          </small>
          <ConfirmButton
            small
            kind="quiet"
            question={t(`ui.people.revoke-${key.kind}`)}
            onClick={() => session.tell({ tag: "revoke", key: key.id })}
          >
            {t("ui.people.revoke")}
          </ConfirmButton>
        </div>
      ))}
      {role !== "gm" && (
        <div class="cj-row">
          <Button small icon="phone" onClick={onInvite}>
            {t("ui.people.invite")}
          </Button>
          <ConfirmButton
            small
            kind="quiet"
            question={t("ui.people.forget-question", { name })}
            onClick={() => session.tell({ tag: "dismiss", id })}
          >
            {t("ui.forget")}
          </ConfirmButton>
        </div>
      )}
    </li>
  );
}

function NewPlayer({ invite }: { invite(person: Person): Promise<boolean> }) {
  const session = useSession();
  const [name, setName] = useState("");
  const [character, setCharacter] = useState<string | null>(null);
  const cards = keptCards(session.store);
  const add = async () => {
    const person: Person = { id: randomId(), name, role: "player" };
    const card = cards.find(({ id }) => id === character);
    // The GM hands the character over; another player shares it.
    const others = card?.owners.filter((id) => id !== session.store.me.value?.id) ?? [];
    const characters = card
      ? [{ ...keptCharacter(session.store, card), owners: [...others, person.id] }]
      : [];
    if (await session.tell({ tag: "enrol", people: [person], characters })) await invite(person);
  };
  return (
    <Panel title={t("ui.people.new")}>
      <Form onSubmit={add}>
        <TextField required label={t("ui.people.name")} value={name} onChange={setName} />
        <SelectField
          label={t("ui.people.character")}
          value={character}
          options={[
            { value: null, label: t("ui.people.no-character") },
            ...cards.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(id) => setCharacter(id)}
        />
        <Button type="submit" kind="primary" icon="phone">
          {t("ui.people.add")}
        </Button>
      </Form>
    </Panel>
  );
}

function InvitationCard({
  person,
  invitation,
  done,
}: {
  person: Person;
  invitation: Invitation;
  done(): void;
}) {
  const { name, role } = person;
  return (
    <Panel class="cj-invitation" title={t("ui.invitation.title", { name })}>
      {!invitation.reachable && (
        <Warning>
          {t("ui.invitation.loopback")} <code>jaunt serve --host 0.0.0.0</code>
          {t("ui.invitation.from-a-clone")}
          <code>npm start -- --host 0.0.0.0</code> {t("ui.invitation.loopback-meaning")}
        </Warning>
      )}
      <img src={invitation.qr} alt={t("ui.invitation.qr", { name })} />
      <p>{t(role === "tv" ? "ui.invitation.tv" : "ui.invitation.player", { name })}</p>
      <code>
        <a href={invitation.url} target="_blank" rel="noreferrer">
          {invitation.url}
        </a>
      </code>
      <div ref={focusWithin}>
        <Button kind="primary" onClick={done}>
          {t("ui.done")}
        </Button>
      </div>
    </Panel>
  );
}
