import { GAMES } from "../games";
import { Button, ConfirmButton, Fold, Panel } from "../kit";
import { type Session, useSession } from "../session";
import { GM, type Table } from "../store";
import { Offers } from "../table/offers";
import { line, t } from "../words";
import { SeatControls } from "./seat-controls";
import { Steps } from "./steps";
import "./hand.css";

/** Everything by which a GM keeps play moving, or puts it right. */
export function GmHand({ table, onAnswerFor }: { table: Table; onAnswerFor(seat: number): void }) {
  const session = useSession();
  const { status, seats } = table.head;
  const over = status === "over";
  // Resuming also gives a faulted table another try.
  const paused = status !== "playing";
  const flight = table.desk?.flight;
  const rulings = table.seats.find(({ seat }) => seat === GM)?.prompt;
  const { saveJournal, startCombat } = session.platform;
  const at = { table: table.id };

  return (
    <Panel class="cj-hand">
      <div class="cj-row cj-spread">
        <h3>{t("ui.hand.title")}</h3>
        {!over && (
          <Button
            small
            kind={paused ? "primary" : "plain"}
            icon={paused ? "play" : "pause"}
            onClick={() => session.tell({ tag: "pause", ...at, paused: !paused })}
          >
            {t(paused ? "ui.hand.resume" : "ui.hand.pause")}
          </Button>
        )}
      </div>
      {!session.seesSecrets.value && <small>{t("ui.secrets.hand")}</small>}
      {rulings && !rulings.awaited && (
        <>
          {rulings.question && <p>{line(rulings.question)}</p>}
          <Offers key={rulings.id} compact table={table} seat={GM} prompt={rulings} />
        </>
      )}
      {flight && (
        <div class="cj-row">
          {GAMES.flatMap((game) =>
            [game.fromFlight, game.setUpFromFlight].map(
              (button, place) =>
                button && (
                  <Button
                    key={button.label}
                    kind={place ? "quiet" : "danger"}
                    onClick={() => button.start(session, table, flight)}
                  >
                    {t(button.label)}
                  </Button>
                ),
            ),
          )}
        </div>
      )}
      {!over && (
        <ul class="cj-hand-seats">
          {seats.map((_, seat) => (
            <SeatControls key={seat} table={table} seat={seat} onAnswerFor={() => onAnswerFor(seat)} />
          ))}
        </ul>
      )}
      <div>
        {session.seesSecrets.value && (
          <Fold summary={t("ui.steps.title")}>
            <Steps table={table} />
          </Fold>
        )}
        <Fold key={over} summary={t("ui.hand.wrap-up")} open={over}>
          <div class="cj-row">
            {saveJournal && (
              <Button small icon="quill" onClick={() => saveRecap(session, table, "journal")}>
                {t("ui.hand.recap-journal")}
              </Button>
            )}
            <Button small icon="save" onClick={() => saveRecap(session, table, "file")}>
              {t("ui.hand.recap-file")}
            </Button>
            {startCombat && (
              <Button small icon="swords" onClick={() => session.platform.startCombat?.(seats)}>
                {t("ui.hand.combat")}
              </Button>
            )}
            {!over && (
              <ConfirmButton
                small
                question={t("ui.hand.void-question")}
                onClick={() => session.tell({ tag: "void", ...at })}
              >
                {t("ui.hand.void")}
              </ConfirmButton>
            )}
            <ConfirmButton
              small
              question={t(over ? "ui.hand.clear-question" : "ui.hand.clear-playing-question")}
              onClick={() => session.tell({ tag: "clear", ...at })}
            >
              {t("ui.hand.clear")}
            </ConfirmButton>
          </div>
        </Fold>
      </div>
    </Panel>
  );
}

async function saveRecap(session: Session, table: Table, to: "journal" | "file"): Promise<void> {
  const recap = await session.find("recap", { tag: "read-recap", table: table.id });
  if (!recap) return;
  const title = line(recap.title);
  const paragraphs = recap.lines.map(line);
  if (to === "file")
    return session.platform.saveFile(`${title}.txt`, `${[title, "", ...paragraphs].join("\n")}\n`);
  await session.platform.saveJournal?.(title, paragraphs);
  session.notice.value = { text: t("ui.hand.recap-saved", { title }), refusal: false };
}
