import { useState } from "preact/hooks";
import type { GamblingCatalogue, GamblingHouse, Seating } from "../../../generated";
import type { SetupProps } from "../../game-ui";
import {
  Button,
  Choices,
  Fold,
  Forecast,
  Form,
  Panel,
  SeatPicker,
  SelectField,
  TextField,
  Toggle,
} from "../../kit";
import { useSession } from "../../session";
import { t } from "../../words";
import { howMany, howPlayed, nameOf, useCatalogue } from "./catalogue";
import { TeamBadge } from "./chair";
import { StakeFields } from "./forms";
import { Hall, useOpenTables } from "./hall";
import { Library } from "./library";
import { findRegular, openHall } from "./regulars";

export function Setup({ preselected }: SetupProps) {
  const gm = useSession().isGm.value;
  const empty = useOpenTables().length === 0;
  return (
    <div class="cj-stack">
      <Hall visitor={preselected.length === 1 ? preselected[0] : undefined} />
      {!gm && empty && <p class="cj-muted">{t("gambling.no-tables")}</p>}
      {gm &&
        (empty || preselected.length > 0 ? (
          <Opening preselected={preselected} />
        ) : (
          <Fold summary={t("gambling.open-more")}>
            <Opening preselected={preselected} />
          </Fold>
        ))}
    </div>
  );
}

function Opening({ preselected }: SetupProps) {
  const catalogue = useCatalogue();
  const [whole, setWhole] = useState(preselected.length === 0);
  const [houseId, setHouseId] = useState("modest");
  if (!catalogue) return null;
  const house = catalogue.houses.find(({ id }) => id === houseId) ?? catalogue.houses[0];
  return (
    <>
      <Panel>
        <Choices
          label={t("gambling.what-to-open")}
          value={whole}
          onChange={(chosen) => setWhole(chosen)}
          options={[
            { value: true, label: t("gambling.whole-hall") },
            { value: false, label: t("gambling.one-table") },
          ]}
        />
        <Choices
          label={t("gambling.house")}
          hint={t("gambling.house-stakes", { stake: house.stake, rate: house.rate })}
          value={house.id}
          onChange={(id) => setHouseId(id)}
          options={catalogue.houses.map((each) => ({ value: each.id, label: nameOf(each) }))}
        />
        {whole && <WholeHall house={house} />}
      </Panel>
      {!whole && <OneTable catalogue={catalogue} house={house} preselected={preselected} />}
      <Fold summary={t("gambling.library")}>
        <Library />
      </Fold>
    </>
  );
}

function WholeHall({ house }: { house: GamblingHouse }) {
  const session = useSession();
  const [tables, setTables] = useState(3);
  const [name, setName] = useState("");
  return (
    <Form onSubmit={() => openHall(session, house.id, tables, name.trim() || null)}>
      <Choices
        label={t("gambling.tables")}
        value={tables}
        onChange={(count) => setTables(count)}
        options={[1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }))}
      />
      <div class="cj-row">
        <TextField
          label={t("gambling.hall-name")}
          placeholder={t("gambling.hall-name-blank")}
          value={name}
          onChange={setName}
        />
        <Button type="submit" kind="primary" icon="lantern">
          {t("gambling.open-hall")}
        </Button>
      </div>
    </Form>
  );
}

interface OneTableProps extends SetupProps {
  catalogue: GamblingCatalogue;
  house: GamblingHouse;
}

function OneTable({ catalogue, house, preselected }: OneTableProps) {
  const session = useSession();
  const [gameId, setGameId] = useState("poker");
  const [seats, setSeats] = useState<readonly Seating[]>(preselected);
  const [own, setOwn] = useState<{ stake: number; rate: number } | null>(null);
  const game = catalogue.games.find(({ id }) => id === gameId) ?? catalogue.games[0];
  const deal = seats.length >= game.least;
  const terms = { tag: "gambling", game: game.id, house: house.id, deal, ...own } as const;
  const addRegular = async () => {
    const regular = await findRegular(session, { ...house, ...own, tool: game.tool });
    if (regular) setSeats((before) => [...before, regular]);
  };
  return (
    <Form class="cj-columns" onSubmit={() => session.open(terms, seats)}>
      <Panel>
        <SelectField
          label={t("gambling.game")}
          hint={`${howPlayed(game)} ${howMany(game)}`}
          value={game.id}
          onChange={(id) => setGameId(id)}
          options={catalogue.games.map((each) => ({ value: each.id, label: nameOf(each) }))}
        />
        <Toggle
          label={t("gambling.own-stakes")}
          value={own !== null}
          onChange={(on) => setOwn(on ? { stake: house.stake, rate: house.rate } : null)}
        />
        {own && <StakeFields value={own} onChange={setOwn} />}
        <SeatPicker
          label={t("gambling.players")}
          value={seats}
          onChange={setSeats}
          most={game.most}
          madeUp={{ tools: game.tool ? [game.tool] : [] }}
          extra={(_, place) => game.teams && <TeamBadge chair={place} />}
        />
        <div class="cj-row">
          <Button icon="plus" disabled={seats.length >= game.most} onClick={addRegular}>
            {t("gambling.add-regular")}
          </Button>
          <Button type="submit" kind="primary">
            {t(deal ? "gambling.open-and-deal" : "gambling.open-and-wait")}
          </Button>
        </div>
      </Panel>
      <Forecast terms={deal ? terms : null} seats={seats} />
    </Form>
  );
}
