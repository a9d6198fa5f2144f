import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { awaitsMe } from "../attention";
import { gameUi } from "../games";
import { Button, Icon } from "../kit";
import { useSession } from "../session";
import { line, t } from "../words";
import { Skyline } from "./skyline";

const PLACES = [
  { name: "ledger", icon: "ledger", gmOnly: false },
  { name: "debts", icon: "scales", gmOnly: false },
  { name: "characters", icon: "mask", gmOnly: true },
  { name: "people", icon: "phone", gmOnly: true },
  { name: "settings", icon: "sliders", gmOnly: true },
] as const;

export function Masthead({ children }: { children?: ComponentChildren }) {
  return (
    <div class="cj-header">
      <Skyline />
      <h1>
        <Icon name="lantern" />
        {t("ui.title")}
      </h1>
      {children}
    </div>
  );
}

export function Header() {
  const session = useSession();
  const role = session.store.me.value?.role;
  const hidden = session.secretsHidden.value;
  const places = PLACES.filter(({ gmOnly }) => role === "gm" || (role === "player" && !gmOnly));
  return (
    <Masthead>
      <nav aria-label={t("ui.nav.label")}>
        {places.map(({ name, icon }) => (
          <Button
            key={name}
            small
            kind="quiet"
            icon={icon}
            label={t(`ui.nav.${name}`)}
            aria-current={session.screen.value.name === name}
            onClick={() => session.show({ name })}
          >
            <span>{t(`ui.nav.${name}`)}</span>
          </Button>
        ))}
        {role === "gm" && (
          <Button
            small
            kind="quiet"
            icon={hidden ? "eye-shut" : "eye"}
            label={t("ui.secrets.hide")}
            aria-pressed={hidden}
            onClick={() => session.hideSecrets(!hidden)}
          />
        )}
        {session.platform.switchTheme && (
          <Button
            small
            kind="quiet"
            icon="moon"
            label={t("ui.nav.theme")}
            onClick={session.platform.switchTheme}
          />
        )}
      </nav>
    </Masthead>
  );
}

export function TableSwitcher() {
  const session = useSession();
  const screen = session.screen.value;
  const shown = screen.name === "table" ? session.table(screen.id) : undefined;
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [shown?.id]);
  return (
    <nav class="cj-switcher" ref={strip} aria-label={t("ui.nav.tables")}>
      <Button
        small
        kind="quiet"
        icon="lantern"
        aria-current={screen.name === "lobby" || (screen.name === "table" && !shown)}
        onClick={() => session.show({ name: "lobby" })}
      >
        {t("ui.nav.lobby")}
      </Button>
      {session.tables.value.map((table) => {
        const game = gameUi(table.head.game);
        return (
          <Button
            key={table.id}
            small
            kind="quiet"
            aria-current={table === shown}
            onClick={() => session.show({ name: "table", id: table.id })}
          >
            <span class="cj-game-icon">{game && <game.Icon />}</span>
            <span class="cj-tab-title" title={line(table.head.title)}>
              {line(table.head.title)}
            </span>
            {awaitsMe(session, table) && (
              <span class="cj-beacon" role="img" aria-label={t("ui.table.awaits-you")} />
            )}
          </Button>
        );
      })}
    </nav>
  );
}
