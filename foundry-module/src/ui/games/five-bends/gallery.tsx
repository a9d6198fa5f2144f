import type { FiveBendsLore } from "../../../generated";
import { Badge, Portrait } from "../../kit";
import { t } from "../../words";
import { type Match, sideName, views } from "./match";

/** The spectators, their bets and the crowd's mood. */
export function Gallery({ table }: { table: Match }) {
  const { board, head } = table;
  const players = board.teams ? 4 : 2;
  if (!board.audience) return null;
  return (
    <section class="fb-gallery" aria-label={t("five-bends.gallery")}>
      <p class={board.hostile_to === null ? "cj-muted" : "cj-loss"}>
        {board.hostile_to === null
          ? t("five-bends.audience-calm", { size: board.audience })
          : t("five-bends.audience-hostile", {
              size: board.audience,
              side: sideName(table, board.hostile_to),
            })}
      </p>
      <ul>
        {head.seats.slice(players).map(({ name, character }, place) => {
          const bet = board.raises.find(({ seat }) => seat === players + place);
          return (
            <li key={place} class={bet ? `fb-side-${bet.side}` : ""}>
              <Portrait name={name} character={character} size={28} />
              <span>
                <strong>{name}</strong>
                {bet && (
                  <small>
                    {t("five-bends.bet", {
                      copper: bet.copper * 2 ** board.bends.length,
                      side: sideName(table, bet.side),
                    })}
                  </small>
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function loreText(table: Match, { depth, favourite, per_mille, styles }: FiveBendsLore): string {
  const chance = per_mille ?? 0;
  const odds =
    favourite === null
      ? t(depth === "nothing" ? "five-bends.told.lore-nothing" : "five-bends.told.lore-even")
      : t(`five-bends.told.lore-${depth}`, {
          side: sideName(table, favourite),
          tenths: chance / 100,
          percent: (chance / 10).toLocaleString(),
        });
  const known = styles.map(({ seat, persona }) =>
    t("five-bends.told.lore-style", { name: table.head.seats[seat].name, style: persona.style }),
  );
  return [odds, ...known].join(" ");
}

/** What only the viewer's own seats know. */
export function Secrets({ table }: { table: Match }) {
  if (table.board.end) return null;
  const notes = views(table).flatMap(({ seat, lore, noticed, bribe }) => {
    const { name } = table.head.seats[seat];
    return [
      ...noticed.map((cheat) => t("five-bends.told.noticed", { name, cheat: table.head.seats[cheat].name })),
      ...(bribe ? [t("five-bends.bribe-waits", { name, copper: bribe.copper })] : []),
      ...(lore ? [t("five-bends.knows", { name, lore: loreText(table, lore) })] : []),
    ];
  });
  return (
    <ul class="fb-secrets">
      {notes.map((note) => (
        <li key={note}>
          <Badge tone="secret">{t("five-bends.secret")}</Badge> {note}
        </li>
      ))}
    </ul>
  );
}
