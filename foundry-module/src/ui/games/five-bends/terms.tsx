import type { FiveBendsEndCard, FiveBendsTermsCard } from "../../../generated";
import { Badge, Coins, Fold, Panel } from "../../kit";
import { coin, t } from "../../words";
import { type Match, sideName } from "./match";

/** What everyone agrees to before sitting down. */
export function Terms({ table, terms }: { table: Match; terms: FiveBendsTermsCard }) {
  const { board, head } = table;
  const players = board.teams ? 4 : 2;
  return (
    <Panel title={t("five-bends.terms")} class="fb-terms">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("five-bends.who")}</th>
            <th scope="col">{t("five-bends.risks-now")}</th>
            <th scope="col">{t("five-bends.risks-worst")}</th>
          </tr>
        </thead>
        <tbody>
          {head.seats.map(
            ({ name }, seat) =>
              terms.risks[seat] > 0 && (
                <tr key={seat}>
                  <th scope="row">
                    {name} {terms.sat.includes(seat) && <Badge tone="good">{t("five-bends.seated")}</Badge>}
                  </th>
                  <td>{coin(terms.risks[seat])}</td>
                  <td class="cj-loss">
                    {board.reed && seat < players
                      ? t("five-bends.plus-reeds", { sum: coin(terms.worst[seat]) })
                      : coin(terms.worst[seat])}
                  </td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      <Clauses table={table} />
      <small>
        {terms.first === null
          ? t("five-bends.first-rolled")
          : t("five-bends.first-agreed", { side: sideName(table, terms.first) })}{" "}
        {t("five-bends.debts-note")}
      </small>
    </Panel>
  );
}

export function Clauses({ table: { board, head } }: { table: Match }) {
  return (
    <ul class="fb-clauses">
      <li>{board.limit ? t("five-bends.limit", { limit: board.limit }) : t("five-bends.no-limit")}</li>
      <li>{board.reed ? t("five-bends.for-reeds", { reed: board.reed }) : t("five-bends.no-reeds")}</li>
      {board.pledges.map(({ seat, what, text, copper }, place) => (
        <li key={place}>{t(`five-bends.pledged.${what}`, { name: head.seats[seat].name, text, copper })}</li>
      ))}
    </ul>
  );
}

export function HowToPlay({ table }: { table: Match }) {
  const { phase, reed } = table.board;
  const before = phase === "terms";
  const steps = ["contest", "three", "upper-hand", "bend", "gambit", ...(reed ? ["reed"] : [])];
  return (
    <Fold key={before} summary={t(before ? "five-bends.how" : "five-bends.how-and-terms")} open={before}>
      <ul class="fb-clauses">
        {steps.map((step) => (
          <li key={step}>{t(`five-bends.how-to.${step}`)}</li>
        ))}
      </ul>
      {!before && <Clauses table={table} />}
    </Fold>
  );
}

export function Ending({ table, end }: { table: Match; end: FiveBendsEndCard }) {
  const loser = end.loser ?? 0;
  return (
    <section class="fb-ending">
      <h3>
        {t(`five-bends.end.${end.how}`, {
          winner: sideName(table, 1 - loser),
          loser: sideName(table, loser),
        })}
      </h3>
      <ul>
        {end.gains.map(
          (gain, seat) =>
            gain !== 0 && (
              <li key={seat}>
                <strong>{table.head.seats[seat].name}</strong>
                <Coins copper={gain} signed />
                {end.short.includes(seat) && <Badge tone="bad">{t("five-bends.in-debt")}</Badge>}
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
