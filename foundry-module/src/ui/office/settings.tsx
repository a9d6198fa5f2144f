import { GAMES } from "../games";
import { Choices, Panel, Toggle } from "../kit";
import { useSession } from "../session";
import { t } from "../words";

const PACES = { instant: 0, brisk: 400, steady: 900, slow: 2000 };

export function SettingsScreen() {
  const session = useSession();
  const settings = session.store.settings.value;
  const { Settings } = session.platform;
  if (!settings) return null;
  const change = (part: Partial<typeof settings>) =>
    session.tell({ tag: "configure", settings: { ...settings, ...part } });
  return (
    <>
      <div class="cj-columns">
        <Panel title={t("ui.settings.every-table")}>
          <Toggle
            label={t("ui.settings.real-dice")}
            hint={t("ui.settings.real-dice-hint")}
            value={settings.real_dice}
            onChange={(on) => change({ real_dice: on })}
          />
          <Toggle
            label={t("ui.settings.approve")}
            hint={t("ui.settings.approve-hint")}
            value={settings.approve_changes}
            onChange={(on) => change({ approve_changes: on })}
          />
          <Choices
            label={t("ui.settings.pace")}
            value={settings.pace_ms}
            options={Object.entries(PACES).map(([name, value]) => ({ value, label: t(`ui.pace.${name}`) }))}
            onChange={(pace) => change({ pace_ms: pace })}
          />
        </Panel>
        {GAMES.map(
          ({ id, name, Options }) =>
            Options && (
              <Panel key={id} title={t(name)}>
                <Options />
              </Panel>
            ),
        )}
      </div>
      {Settings && <Settings />}
    </>
  );
}
