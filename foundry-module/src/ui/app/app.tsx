import { useEffect, useRef } from "preact/hooks";
import { Debts } from "../books/debts";
import { Ledger } from "../books/ledger";
import { gameUi } from "../games";
import { Button, Frame, Panel } from "../kit";
import { Characters } from "../office/characters";
import { People } from "../office/people";
import { SettingsScreen } from "../office/settings";
import { type Screen, useSession } from "../session";
import { TableScreen } from "../table/table-screen";
import { t } from "../words";
import { Banners } from "./banners";
import { Header, TableSwitcher } from "./header";
import { Lobby } from "./lobby";
import "./app.css";

const SCREENS = {
  ledger: Ledger,
  debts: Debts,
  characters: Characters,
  people: People,
  settings: SettingsScreen,
};

export function App() {
  const session = useSession();
  const me = session.store.me.value;
  const screen = session.screen.value;
  const main = useRef<HTMLDivElement>(null);
  const place = screen.name === "table" ? screen.id : screen.name;

  useEffect(() => {
    const element = main.current;
    element?.parentElement?.scrollTo(0, 0);
    // The button that led here may be gone, which would leave the keyboard nowhere.
    const { activeElement, body } = element?.ownerDocument ?? {};
    if (activeElement === body && !session.platform.show) element?.focus({ preventScroll: true });
  }, [place]);

  return (
    <Frame class={`cj-app ${me?.role === "tv" ? "cj-tv" : ""}`}>
      <Header />
      {me && me.role !== "tv" && <TableSwitcher />}
      <Banners />
      <div class="cj-main cj-stack" ref={main} tabIndex={-1}>
        {me && <Shown key={place} screen={screen} />}
      </div>
    </Frame>
  );
}

function Shown({ screen }: { screen: Screen }) {
  const session = useSession();
  if (screen.name === "lobby") return <Lobby />;
  if (screen.name === "table") {
    const table = session.table(screen.id);
    return table ? <TableScreen table={table} /> : <Lobby />;
  }
  if (session.isGm.value && session.secretsHidden.value) {
    return (
      <Panel title={t("ui.secrets.hidden")}>
        <p>{t("ui.secrets.screen")}</p>
      </Panel>
    );
  }
  if (screen.name === "setup") {
    const game = gameUi(screen.game);
    if (!game) return <Lobby />;
    return (
      <>
        <div class="cj-row">
          <Button
            kind="quiet"
            icon="back"
            label={t("ui.back")}
            onClick={() => session.show({ name: "lobby" })}
          />
          <h2>{t(game.name)}</h2>
        </div>
        <game.Setup key={screen} preselected={screen.preselected} preset={screen.preset} />
      </>
    );
  }
  const Contents = SCREENS[screen.name];
  return (
    <>
      <h2>{t(`ui.nav.${screen.name}`)}</h2>
      <Contents />
    </>
  );
}
