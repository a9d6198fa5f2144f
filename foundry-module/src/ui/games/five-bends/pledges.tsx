import type { FiveBendsPledge } from "../../../generated";
import { Button, Choices, CoinField, NumberField, SelectField, TextField } from "../../kit";
import { useSession } from "../../session";
import { t } from "../../words";
import { MOST_WAGER } from "./fields";

/** What Foundry's glue gives this game's screens. */
export interface FiveBendsExtension {
  /** The items on a character's sheet, if the viewer owns it. */
  belongings(character: string): readonly { id: string; name: string; copper: number }[];
}

/** A pledge stays with its character while the seats are rearranged. */
export type Pledge = Omit<FiveBendsPledge, "seat"> & { character: string };

interface Player {
  character: string;
  name: string;
}

const KINDS = ["item", "service", "promise"] as const;
const MOST_PLEDGES = 8;
const MOST_DAYS = 36_500;

function blank(character: string, what: Pledge["what"]): Pledge {
  const worth = what === "service" ? { copper: null, days: 10 } : { copper: 1000, days: null };
  return { character, what, text: "", item: null, ...worth };
}

export function Pledges(props: {
  players: readonly Player[];
  value: readonly Pledge[];
  onChange(all: Pledge[]): void;
}) {
  const { players, value, onChange } = props;
  return (
    <>
      {value.map((pledge, place) => (
        <PledgeFields
          key={place}
          players={players}
          pledge={pledge}
          onChange={(changed) => onChange(changed ? value.with(place, changed) : value.toSpliced(place, 1))}
        />
      ))}
      {players.length > 0 && value.length < MOST_PLEDGES && (
        <Button small icon="plus" onClick={() => onChange([...value, blank(players[0].character, "item")])}>
          {t("five-bends.setup.add-pledge")}
        </Button>
      )}
    </>
  );
}

function PledgeFields(props: {
  players: readonly Player[];
  pledge: Pledge;
  onChange(pledge: Pledge | null): void;
}) {
  const { players, pledge, onChange } = props;
  const session = useSession();
  const extension = session.platform.extensions?.["five-bends"] as FiveBendsExtension | undefined;
  const mayPick = session.isGm.value || pledge.character === players[0].character;
  const owned = (mayPick && pledge.what === "item" && extension?.belongings(pledge.character)) || [];
  const change = (part: Partial<Pledge>) => onChange({ ...pledge, ...part });
  const pick = (id: string | null) => {
    const item = owned.find((each) => each.id === id);
    change({
      item: id,
      ...(item && { text: item.name.slice(0, 120), copper: item.copper || pledge.copper }),
    });
  };
  return (
    <div class="fb-pledge cj-row">
      <SelectField
        label={t("five-bends.setup.pledger")}
        value={pledge.character}
        options={players.map(({ character, name }) => ({ value: character, label: name }))}
        onChange={(character) => change({ character, item: null })}
      />
      <Choices
        label={t("five-bends.setup.pledge-kind")}
        value={pledge.what}
        options={KINDS.map((value) => ({ value, label: t(`five-bends.setup.${value}`) }))}
        onChange={(what) => onChange(blank(pledge.character, what))}
      />
      {owned.length > 0 && (
        <SelectField
          label={t("five-bends.setup.from-sheet")}
          value={pledge.item}
          options={[
            { value: null, label: t("five-bends.setup.off-sheet") },
            ...owned.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={pick}
        />
      )}
      <TextField
        required
        label={t("five-bends.setup.pledge-text")}
        placeholder={t(`five-bends.setup.${pledge.what}-example`)}
        disabled={pledge.item !== null}
        value={pledge.text}
        onChange={(text) => change({ text })}
      />
      {pledge.days === null ? (
        <CoinField
          label={t("five-bends.setup.worth")}
          min={1}
          max={MOST_WAGER}
          value={pledge.copper ?? 0}
          onChange={(copper) => change({ copper })}
        />
      ) : (
        <NumberField
          label={t("five-bends.setup.days")}
          min={1}
          max={MOST_DAYS}
          value={pledge.days}
          onChange={(days) => change({ days })}
        />
      )}
      <Button
        small
        kind="quiet"
        icon="cross"
        label={t("five-bends.setup.remove-pledge")}
        onClick={() => onChange(null)}
      />
    </div>
  );
}
