import { useEffect, useState } from "preact/hooks";
import type { Seating, TermsInput } from "../../generated";
import { randomId } from "../link/link";
import { useSession } from "../session";
import { line, t } from "../words";
import { Button } from "./button";
import { CurveChart, Figures, SeatChart } from "./forecast-charts";
import { Panel, Warning } from "./layout";

const SETTLE_MS = 250;

interface ForecastProps {
  /** Null while the set-up is incomplete. */
  terms: TermsInput | null;
  seats: readonly Seating[];
  /** Takes up the value that the forecast's curve suggests. */
  onSuggestion?(at: number): void;
}

/** How the game being set up is likely to go. It draws nothing unless the GM's secrets may show. */
export function Forecast({ terms, ...rest }: ForecastProps) {
  const shown = useSession().seesSecrets.value && terms && rest.seats.length > 0;
  return shown ? <Rehearsal terms={terms} {...rest} /> : null;
}

function Rehearsal({ terms, seats, onSuggestion }: ForecastProps & { terms: TermsInput }) {
  const session = useSession();
  const { link, platform, store } = session;
  const [asked, setAsked] = useState<{ id: string; refusal?: string; stopped?: boolean } | null>(null);
  const lineup = { terms, seats: [...seats] };
  const cancel = () => link.send({ tag: "rehearse", id: randomId() });

  useEffect(() => {
    const id = randomId();
    let current = true;
    setAsked({ id });
    const timer = setTimeout(async () => {
      await platform.enrol?.(seats);
      if (!current) return;
      const { refusal } = await link.send({ tag: "rehearse", id, ...lineup });
      if (current && refusal) setAsked({ id, refusal: line(refusal) });
    }, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(lineup), link.connection.value.state === "online"]);
  useEffect(() => () => void cancel(), []);

  const news = store.forecast.value?.id === asked?.id ? store.forecast.value : null;
  const refusal = asked?.refusal ?? (news?.refusal && line(news.refusal));
  const forecast = news?.forecast;
  const running = !refusal && !news?.done && !asked?.stopped;
  const stop = () => {
    setAsked(asked && { ...asked, stopped: true });
    cancel();
  };
  const save = async () => {
    await platform.enrol?.(seats);
    const file = await session.find("file", { tag: "write-setup", ...lineup });
    if (file) platform.saveFile(file.name, file.text);
  };

  return (
    <Panel title={t("ui.forecast.title")} class="cj-forecast">
      {refusal && <p class="cj-muted">{refusal}</p>}
      {forecast && (
        <>
          {forecast.warnings.map((warning) => (
            <Warning key={line(warning)}>{line(warning)}</Warning>
          ))}
          <SeatChart seats={forecast.seats} />
          <Figures figures={forecast.overall} />
          {forecast.curve && <CurveChart curve={forecast.curve} onSuggestion={onSuggestion} />}
        </>
      )}
      {!refusal && (
        <div class="cj-row cj-spread">
          <small class={running ? "cj-working" : ""}>
            {forecast
              ? t(
                  forecast.runs ? "ui.forecast.runs" : "ui.forecast.exact",
                  forecast.runs ? { runs: forecast.runs.toLocaleString() } : {},
                )
              : t(running ? "ui.forecast.starting" : "ui.forecast.stopped")}
          </small>
          {running && (
            <Button small kind="quiet" onClick={stop}>
              {t("ui.forecast.stop")}
            </Button>
          )}
          <Button small icon="save" onClick={save}>
            {t("ui.forecast.save")}
          </Button>
        </div>
      )}
    </Panel>
  );
}
