import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GamblingGame, GamblingHouse } from "../../../generated";
import { Button, Choices, Form, NumberField, Panel, TextField, Toggle } from "../../kit";
import { randomId } from "../../link/link";
import { ABILITIES } from "../../sheets";
import { t, word } from "../../words";
import { nameOf, QUALITIES } from "./catalogue";
import { StakeFields } from "./forms";

export const NEW_GAME: GamblingGame = {
  tag: "gambling.game",
  id: "",
  name: "",
  abilities: [],
  tool: null,
  least: 2,
  most: 6,
  teams: false,
  found_in: [],
  seldom: false,
};
export const NEW_HOUSE: GamblingHouse = {
  tag: "gambling.house",
  id: "",
  name: "",
  stake: 100,
  rate: 50,
  quality: "modest",
};

interface EditorProps<Item> {
  start: Item;
  save(item: Item): unknown;
  cancel(): void;
}

/** Ids are written as a file has them, so that an exported one comes back the same. */
function slug(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
}

function Editor<Item extends GamblingGame | GamblingHouse>(
  props: Omit<EditorProps<Item>, "start"> & {
    item: Item;
    rename(name: string): void;
    children: ComponentChildren;
  },
) {
  const { item } = props;
  const name = nameOf(item).trim();
  // The random end keeps a new item from taking the place of a namesake.
  const id = () => item.id || slug(`${name}-${randomId().slice(0, 4)}`);
  return (
    <Panel>
      <Form onSubmit={() => props.save({ ...item, name, id: id() })}>
        <TextField required label={t("ui.name")} value={nameOf(item)} onChange={props.rename} />
        {props.children}
        <div class="cj-row">
          <Button type="submit" kind="primary">
            {t("gambling.save")}
          </Button>
          <Button onClick={props.cancel}>{t("ui.cancel")}</Button>
        </div>
      </Form>
    </Panel>
  );
}

export function GameForm({ start, ...editor }: EditorProps<GamblingGame>) {
  const [game, setGame] = useState(start);
  const change = (part: Partial<GamblingGame>) => setGame({ ...game, ...part });
  const skill = game.abilities.length > 0;
  const item = { ...game, tool: (skill && slug(game.tool ?? "")) || null };
  return (
    <Editor item={item} rename={(name) => change({ name })} {...editor}>
      <Words
        label={t("gambling.abilities")}
        hint={t("gambling.abilities-hint")}
        all={ABILITIES}
        value={game.abilities}
        onChange={(abilities) => change({ abilities })}
      />
      {skill && (
        <TextField
          label={t("gambling.tool")}
          hint={t("gambling.tool-hint")}
          value={game.tool ?? ""}
          onChange={(tool) => change({ tool })}
        />
      )}
      <Toggle
        label={t("gambling.teams")}
        value={game.teams}
        onChange={(teams) => change(teams ? { teams, least: 4, most: 4 } : { teams })}
      />
      {!game.teams && (
        <div class="cj-row">
          <NumberField
            label={t("gambling.least")}
            value={game.least}
            onChange={(least) => change({ least })}
          />
          <NumberField label={t("gambling.most")} value={game.most} onChange={(most) => change({ most })} />
        </div>
      )}
      <Words
        label={t("gambling.found-in")}
        hint={t("gambling.found-in-hint")}
        all={QUALITIES}
        value={game.found_in}
        onChange={(found_in) => change({ found_in })}
      />
    </Editor>
  );
}

export function HouseForm({ start, ...editor }: EditorProps<GamblingHouse>) {
  const [house, setHouse] = useState(start);
  return (
    <Editor item={house} rename={(name) => setHouse({ ...house, name })} {...editor}>
      <StakeFields value={house} onChange={setHouse} />
      <Choices
        label={t("gambling.quality")}
        hint={t("gambling.quality-hint")}
        value={house.quality}
        onChange={(quality) => setHouse({ ...house, quality })}
        options={QUALITIES.map((value) => ({ value, label: word(value) }))}
      />
    </Editor>
  );
}

/** Any number of a few words. */
function Words<Word extends string>(props: {
  label: string;
  hint: string;
  all: readonly Word[];
  value: readonly Word[];
  onChange(words: Word[]): void;
}) {
  const { all, value } = props;
  const flip = (flipped: Word) =>
    props.onChange(all.filter((each) => value.includes(each) !== (each === flipped)));
  return (
    <fieldset class="cj-field cj-choices">
      <legend>{props.label}</legend>
      <div>
        {all.map((each) => (
          <label key={each}>
            <input type="checkbox" checked={value.includes(each)} onChange={() => flip(each)} />
            <span>{word(each)}</span>
          </label>
        ))}
      </div>
      <small>{props.hint}</small>
    </fieldset>
  );
}
