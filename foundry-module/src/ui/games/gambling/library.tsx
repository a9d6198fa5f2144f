import { useState } from "preact/hooks";
import type { GamblingGame, GamblingHouse } from "../../../generated";
import { Button, ConfirmButton, Field } from "../../kit";
import { useSession } from "../../session";
import { t } from "../../words";
import { howMany, howPlayed, nameOf } from "./catalogue";
import { GameForm, HouseForm, NEW_GAME, NEW_HOUSE } from "./library-forms";

type Item = GamblingGame | GamblingHouse;

/** The GM's own games and houses: made in a form, or read from a file. */
export function Library() {
  const session = useSession();
  const [editing, edit] = useState<Item | null>(null);
  const own = session.store.shelf.value.filter(
    (item) => item.tag === "gambling.game" || item.tag === "gambling.house",
  );
  const save = async (item: Item) => {
    if (await session.tell({ tag: "shelve", item })) edit(null);
  };
  const read = async (input: HTMLInputElement) => {
    const text = await input.files?.[0]?.text();
    input.value = "";
    if (text === undefined) return;
    const found = await session.find("gambling.catalogue", {
      tag: "consult",
      query: { tag: "gambling.import", text },
    });
    if (!found) return;
    for (const item of [...found.games, ...found.houses]) {
      if (!(await session.tell({ tag: "shelve", item }))) return;
    }
    const counts = { games: found.games.length, houses: found.houses.length };
    session.notice.value = { text: t("gambling.imported", counts), refusal: false };
  };
  const write = async () => {
    const file = await session.find("gambling.file", { tag: "consult", query: { tag: "gambling.export" } });
    if (file) session.platform.saveFile("games-and-houses.toml", file.text);
  };

  if (editing?.tag === "gambling.game")
    return <GameForm start={editing} save={save} cancel={() => edit(null)} />;
  if (editing) return <HouseForm start={editing} save={save} cancel={() => edit(null)} />;
  return (
    <>
      <ul class="cj-stack">
        {own.map((item) => (
          <li key={item.tag + item.id} class="cj-row cj-spread">
            <p>
              <strong>{nameOf(item)}</strong> <small>{describe(item)}</small>
            </p>
            <Button
              small
              icon="quill"
              label={t("gambling.edit", { name: nameOf(item) })}
              onClick={() => edit(item)}
            />
            <ConfirmButton
              small
              icon="cross"
              label={t("gambling.remove", { name: nameOf(item) })}
              question={t("gambling.remove-question")}
              onClick={() => session.tell({ tag: "shelve", item, remove: true })}
            />
          </li>
        ))}
      </ul>
      <div class="cj-row">
        <Button small icon="plus" onClick={() => edit(NEW_GAME)}>
          {t("gambling.new-game")}
        </Button>
        <Button small icon="plus" onClick={() => edit(NEW_HOUSE)}>
          {t("gambling.new-house")}
        </Button>
        <Button small icon="save" disabled={!own.length} onClick={write}>
          {t("gambling.export")}
        </Button>
      </div>
      <Field label={t("gambling.import")}>
        {(ties) => (
          <input type="file" accept=".toml" {...ties} onChange={(event) => read(event.currentTarget)} />
        )}
      </Field>
    </>
  );
}

function describe(item: Item): string {
  if (item.tag === "gambling.game") return `${howPlayed(item)} ${howMany(item)}`;
  return t("gambling.house-stakes", { stake: item.stake, rate: item.rate });
}
