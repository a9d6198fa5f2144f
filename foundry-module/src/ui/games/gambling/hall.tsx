import type { Seating } from "../../../generated";
import { awaitsMe } from "../../attention";
import { Badge, Button, Coins, ConfirmButton, Portrait } from "../../kit";
import { useSession } from "../../session";
import { line, list, t, word } from "../../words";
import { Emblem } from "./art";
import { howPlayed, whatItPays } from "./catalogue";
import { Deal } from "./deal";
import { type GamblingTable, SitDown, seatedAt } from "./sitting";

export function useOpenTables(): GamblingTable[] {
  return useSession().tables.value.filter(
    (table): table is GamblingTable => table.board.tag === "gambling.board" && table.head.status !== "over",
  );
}

/** Every open table, hall by hall. */
export function Hall({ visitor }: { visitor: Seating | undefined }) {
  const session = useSession();
  const halls = new Map<string | null, GamblingTable[]>();
  for (const table of useOpenTables()) {
    const { hall } = table.board.rules;
    halls.set(hall, [...(halls.get(hall) ?? []), table]);
  }
  const close = (tables: GamblingTable[]) =>
    Promise.all(tables.map(({ id }) => session.tell({ tag: "clear", table: id })));
  return (
    <>
      {[...halls].map(([hall, tables]) => (
        <section key={hall} class="gambling-hall">
          <h3>{hall ?? t("gambling.other-tables")}</h3>
          <ul>
            {tables.map((table) => (
              <HallTable key={table.id} table={table} visitor={visitor} />
            ))}
          </ul>
          {hall && session.isGm.value && (
            <ConfirmButton
              small
              kind="quiet"
              question={t("gambling.close-hall-question")}
              onClick={() => close(tables)}
            >
              {t("gambling.close-hall")}
            </ConfirmButton>
          )}
        </section>
      ))}
    </>
  );
}

function HallTable({ table, visitor }: { table: GamblingTable; visitor: Seating | undefined }) {
  const session = useSession();
  const { rules, phase, asking, result } = table.board;
  const seated = seatedAt(table);
  return (
    <li class="cj-panel" aria-label={word(rules.game)}>
      <div class={`gambling-felt gambling-${rules.quality}`}>
        <Emblem game={rules} />
        <h4>{word(rules.game)}</h4>
        <Coins copper={rules.stake} />
        <div class="gambling-faces">
          {seated.map(({ character, name }) => (
            <Portrait key={character} name={name} character={character} size={44} />
          ))}
        </div>
      </div>
      <p>{list(seated.map(({ name }) => name)) || t("gambling.nobody-seated")}</p>
      <small>
        {howPlayed(rules)} {whatItPays(rules)}
      </small>
      {result && <small>{line(result.verdict)}</small>}
      <div class="cj-row">
        <Badge>{t("gambling.chairs-taken", { taken: seated.length, most: rules.most })}</Badge>
        {phase !== "idle" && (
          <Badge tone="lamp">
            {t(awaitsMe(session, table) ? "ui.table.awaits-you" : "gambling.in-play")}
          </Badge>
        )}
        {asking.length > 0 && <Badge tone="lamp">{t("gambling.hand-wanted")}</Badge>}
      </div>
      <div class="cj-row">
        <SitDown table={table} only={visitor} />
        <Deal table={table.id} />
        <Button onClick={() => session.show({ name: "table", id: table.id })}>
          {t("gambling.go-to-table")}
        </Button>
      </div>
    </li>
  );
}
