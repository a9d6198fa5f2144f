import { Button } from "../kit";
import { useSession } from "../session";
import { line, t } from "../words";

/** What must be seen from any screen. The live regions exist before they have anything to say. */
export function Banners() {
  const session = useSession();
  const { state, why } = session.link.connection.value;
  const notice = session.notice.value;
  const held = session.seesSecrets.value ? (session.store.office.value?.held.length ?? 0) : 0;
  return (
    <div class="cj-banners">
      <div role="alert">
        {state !== "online" && (
          <p class={`cj-banner ${state === "connecting" ? "" : "cj-trouble"}`}>
            <span>
              {t(`ui.connection.${state}`)} {why && line(why)}
            </span>
          </p>
        )}
        {notice && (
          <p class={`cj-banner ${notice.refusal ? "cj-trouble" : ""}`}>
            <span>{notice.text}</span>
            <Button
              small
              kind="quiet"
              icon="cross"
              label={t("ui.dismiss")}
              onClick={() => {
                session.notice.value = null;
              }}
            />
          </p>
        )}
      </div>
      <div aria-live="polite">
        {held > 0 && session.screen.value.name !== "ledger" && (
          <p class="cj-banner">
            <span>{t("ui.held.count", { count: held })}</span>
            <Button small onClick={() => session.show({ name: "ledger" })}>
              {t("ui.held.review")}
            </Button>
          </p>
        )}
      </div>
    </div>
  );
}
