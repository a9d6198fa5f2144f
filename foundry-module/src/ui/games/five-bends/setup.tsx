import { useState } from "preact/hooks";
import type { FiveBendsTerms, Seating } from "../../../generated";
import type { SetupProps } from "../../game-ui";
import { Button, Choices, CoinField, Fold, Forecast, Form, Panel, SeatPicker, Toggle } from "../../kit";
import { type Session, seatingFor, useSession } from "../../session";
import { t } from "../../words";
import { AudienceFields, LimitField, MOST_WAGER } from "./fields";
import { joinNames, SIDES } from "./match";
import { type Pledge, Pledges } from "./pledges";

const CLASSES = ["cp", "sp", "gp", "pp"] as const;
const WATCHERS_SUGGESTED = 8;

const CUSTOMARY: FiveBendsTerms = {
  tag: "five-bends",
  coin: "gp",
  stake: null,
  pledges: [],
  limit: null,
  reeds: false,
  reed: null,
  first: null,
  teams: false,
  audience: { crowd: 0, hostile_to: null },
  raises: [],
  agreed: false,
};

/** The challenger, then the targeted token or else the next one selected. */
function guessSides(session: Session, preselected: readonly Seating[]): Seating[][] {
  const own = session.isGm.value ? [] : session.candidates().slice(0, 1).map(seatingFor);
  const [first, ...others] = preselected.length ? preselected : own;
  const target = session.candidates(true).find(({ id, targeted }) => targeted && id !== first?.character);
  const second = target ? seatingFor(target) : others[0];
  return [first ? [first] : [], second ? [second] : []];
}

/** Whoever else was selected, and for the GM the rest of the party. */
function guessWatchers(session: Session, preselected: readonly Seating[]): Seating[] {
  if (!session.isGm.value) return [];
  const party = session
    .candidates()
    .filter(({ id, npc }) => !npc && !preselected.some((s) => s.character === id));
  return [...preselected, ...(party.length <= WATCHERS_SUGGESTED ? party.map(seatingFor) : [])];
}

export function Setup({ preselected }: SetupProps) {
  const session = useSession();
  const gm = session.isGm.value;
  const [picked, setPicked] = useState(() => guessSides(session, preselected));
  const [invited, setInvited] = useState(() => guessWatchers(session, preselected));
  const [pledged, setPledged] = useState<Pledge[]>([]);
  const [draft, setDraft] = useState(CUSTOMARY);
  const change = (part: Partial<FiveBendsTerms>) => setDraft({ ...draft, ...part });

  const size = draft.teams ? 2 : 1;
  const sides = picked.map((side) => side.slice(0, size));
  const players = [sides[0][0], sides[1][0], sides[0][1], sides[1][1]].filter(Boolean);
  const playing = players.map(({ character }) => character);
  const watchers = invited.filter(({ character }) => !playing.includes(character));
  const pledges = pledged.filter(({ character }) => playing.includes(character));
  const ready = players.length === 2 * size;
  const terms: FiveBendsTerms = {
    ...draft,
    pledges: pledges.map(({ character, ...pledge }) => ({ ...pledge, seat: playing.indexOf(character) })),
  };

  const everyone = session.candidates(true);
  const nameOf = (character: string) =>
    everyone.find(({ id }) => id === character)?.name ?? t("ui.seats.unknown");
  const sideLabels = SIDES.map((side) => ({
    value: side,
    label: joinNames(sides[side].map((seat) => nameOf(seat.character))) || t(`five-bends.setup.side-${side}`),
  }));
  // Nobody knows how a person will play, so the forecast has them play plainly.
  const rehearsed = players.map((seat): Seating => {
    const npc = everyone.find(({ id }) => id === seat.character)?.npc;
    return npc || seat.autopilot ? seat : { ...seat, persona: { style: "plain", always: [] } };
  });

  return (
    <Form onSubmit={() => session.open(terms, [...players, ...watchers])}>
      <div class="cj-columns">
        <Panel>
          {SIDES.map((side) => (
            <SeatPicker
              key={side}
              label={t(`five-bends.setup.side-${side}`)}
              value={sides[side]}
              most={size}
              exclude={sides[side].length < size ? playing : everyone.map(({ id }) => id)}
              anyone={side === 1 || (sides[0].length === 1 && draft.teams)}
              extra={(_, place) =>
                draft.teams && <small>{t(place ? "five-bends.reader" : "five-bends.bluffer")}</small>
              }
              onChange={(seats) => setPicked(picked.with(side, seats))}
            />
          ))}
          <Toggle
            label={t("five-bends.setup.teams")}
            hint={t("five-bends.setup.teams-note")}
            value={draft.teams}
            onChange={(teams) => change({ teams })}
          />
          <Fold summary={t("five-bends.setup.audience", { count: watchers.length + draft.audience.crowd })}>
            <SeatPicker
              anyone
              label={t("five-bends.gallery")}
              value={watchers}
              exclude={playing}
              onChange={setInvited}
            />
            {gm && (
              <AudienceFields
                value={draft.audience}
                sides={[{ value: null, label: t("five-bends.setup.by-the-bets") }, ...sideLabels]}
                onChange={(audience) => change({ audience })}
              />
            )}
          </Fold>
        </Panel>
        <Panel title={t("five-bends.terms")}>
          <StakeFields terms={draft} onChange={change} />
          <Choices
            label={t("five-bends.setup.first")}
            value={draft.first}
            options={[{ value: null, label: t("five-bends.setup.roll-for-it") }, ...sideLabels]}
            onChange={(first) => change({ first })}
          />
          <Fold summary={t("five-bends.setup.pledges")}>
            <small>{t("five-bends.setup.pledges-note")}</small>
            <Pledges
              players={playing.map((character) => ({ character, name: nameOf(character) }))}
              value={pledges}
              onChange={setPledged}
            />
          </Fold>
          {gm && (
            <Toggle
              label={t("five-bends.setup.agreed")}
              hint={t("five-bends.setup.agreed-note")}
              value={draft.agreed}
              onChange={(agreed) => change({ agreed })}
            />
          )}
          <Button type="submit" kind="primary" disabled={!ready}>
            {t(draft.agreed ? "five-bends.setup.begin" : "five-bends.setup.challenge")}
          </Button>
          {!ready && (
            <small>{t(draft.teams ? "five-bends.setup.need-four" : "five-bends.setup.need-two")}</small>
          )}
        </Panel>
      </div>
      <Forecast
        terms={ready && pledges.every(({ text }) => text) ? terms : null}
        seats={[...rehearsed, ...watchers]}
      />
    </Form>
  );
}

/** What the amount fields start from when they are first shown. */
const FIRST_GUESS = { stake: 5000, reed: 500 };

function StakeFields({
  terms,
  onChange,
}: {
  terms: FiveBendsTerms;
  onChange(part: Partial<FiveBendsTerms>): void;
}) {
  const amount = (field: "stake" | "reed") => (
    <>
      <Toggle
        label={t(`five-bends.setup.other-${field}`)}
        value={terms[field] !== null}
        onChange={(named) => onChange({ [field]: named ? FIRST_GUESS[field] : null })}
      />
      {terms[field] !== null && (
        <CoinField
          label={t(`five-bends.setup.${field}`)}
          min={1}
          max={MOST_WAGER}
          value={terms[field]}
          onChange={(copper) => onChange({ [field]: copper })}
        />
      )}
    </>
  );
  return (
    <>
      <Choices
        label={t("five-bends.setup.class")}
        hint={t("five-bends.setup.class-note")}
        value={terms.coin}
        options={CLASSES.map((value) => ({ value, label: t(`five-bends.setup.class-${value}`) }))}
        onChange={(coin) => onChange({ coin })}
      />
      {amount("stake")}
      <LimitField
        stake={terms.stake ?? FIRST_GUESS.stake}
        value={terms.limit}
        onChange={(limit) => onChange({ limit })}
      />
      <Toggle
        label={t("five-bends.setup.reeds")}
        hint={t("five-bends.setup.reeds-note")}
        value={terms.reeds}
        onChange={(reeds) => onChange({ reeds, reed: null })}
      />
      {terms.reeds && amount("reed")}
    </>
  );
}
