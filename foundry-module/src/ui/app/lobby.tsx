import { awaitsMe } from "../attention";
import type { GameUi } from "../game-ui";
import { GAMES, gameUi } from "../games";
import { Badge, Button, Coins, Portrait } from "../kit";
import { useSession } from "../session";
import type { Table } from "../store";
import { line, t } from "../words";

const FACES_SHOWN = 8;

export function Lobby() {
  const session = useSession();
  const gm = session.isGm.value;
  const me = session.store.me.value;
  const tables = session.tables.value;
  const mine = gm ? [] : session.store.characters.value.filter((card) => card.mine);
  const games = GAMES.filter((game) => gm || (game.playersMayOpen && session.candidates().length > 0));
  return (
    <>
      <div class="cj-welcome">
        <h2>
          {t(gm ? "ui.lobby.gm" : me?.role === "tv" ? "ui.lobby.tv" : "ui.lobby.player", {
            name: me?.name ?? "",
          })}
        </h2>
        {!gm && tables.length === 0 && <p class="cj-muted">{t("ui.lobby.quiet")}</p>}
        {me?.role === "player" && session.candidates().length + mine.length === 0 && (
          <p class="cj-muted">{t("ui.lobby.no-character")}</p>
        )}
        <ul class="cj-row">
          {mine.map(({ id, name, purse }) => (
            <li key={id} class="cj-row">
              <Portrait name={name} character={id} size={32} />
              <strong>{name}</strong>
              {purse !== null && <Coins copper={purse} />}
            </li>
          ))}
        </ul>
      </div>
      <ul class="cj-cards">
        {tables.map((table) => (
          <TableCard key={table.id} table={table} />
        ))}
      </ul>
      <ul class="cj-cards">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      {gm && session.platform.sampleParty && <p class="cj-welcome cj-muted">{t("ui.lobby.try-hint")}</p>}
    </>
  );
}

function TableCard({ table }: { table: Table }) {
  const session = useSession();
  const { title, status, seats } = table.head;
  const game = gameUi(table.head.game);
  const wanted = awaitsMe(session, table);
  return (
    <li>
      <Button class="cj-table-card" onClick={() => session.show({ name: "table", id: table.id })}>
        <span class="cj-game-icon">{game && <game.Icon />}</span>
        <strong>{line(title)}</strong>
        <span class="cj-row">
          <span class="cj-faces">
            {seats.slice(0, FACES_SHOWN).map(({ name, character }, seat) => (
              <Portrait key={seat} name={name} character={character} size={28} />
            ))}
          </span>
          <Badge tone={wanted ? "lamp" : "plain"}>
            {t(
              wanted
                ? "ui.table.awaits-you"
                : status === "playing" && !table.awaited.length
                  ? "ui.status.open"
                  : `ui.status.${status}`,
            )}
          </Badge>
        </span>
      </Button>
    </li>
  );
}

function GameCard({ game }: { game: GameUi }) {
  const session = useSession();
  const sampleParty = session.isGm.value ? session.platform.sampleParty : undefined;
  const name = t(game.name);
  const action = t((!session.isGm.value && game.playersMayOpen) || "ui.lobby.set-up");
  return (
    <li class="cj-game-card">
      <span class="cj-game-icon">
        <game.Icon />
      </span>
      <h3>{name}</h3>
      <p>{t(game.blurb)}</p>
      <div class="cj-row">
        <Button
          kind="primary"
          label={t("ui.lobby.button", { action, name })}
          onClick={() => session.setUp(game.id)}
        >
          {action}
        </Button>
        {sampleParty && (
          <Button
            icon="bolt"
            label={t("ui.lobby.button", { action: t("ui.lobby.try"), name })}
            onClick={async () => game.quickStart(session, await sampleParty())}
          >
            {t("ui.lobby.try")}
          </Button>
        )}
      </div>
    </li>
  );
}
