import { useRef } from "preact/hooks";
import { plays } from "../attention";
import { Button, Portrait } from "../kit";
import { useSession } from "../session";
import { GM, type Table } from "../store";
import { line, t } from "../words";
import { Offers } from "./offers";
import { seatName } from "./seat-name";

interface DecisionProps {
  table: Table;
  seat: number | null;
  onPick(seat: number): void;
}

/** The one thing to decide now. It stays in the page between prompts, so that it can keep the keyboard. */
export function Decision({ table, seat, onPick }: DecisionProps) {
  const session = useSession();
  const section = useRef<HTMLElement>(null);
  const prompt = table.seats.find((each) => each.seat === seat)?.prompt;
  const card = seat === null ? undefined : table.head.seats[seat];
  const resting = card?.autopilot && !session.isGm.value;
  const others = table.seats.filter(
    (each) =>
      each.seat !== seat &&
      each.prompt &&
      plays(session, table, each.seat) &&
      (each.prompt.awaited || !session.isGm.value),
  );
  return (
    <section
      class={`cj-decision ${prompt?.awaited || prompt?.question || resting ? "cj-wanted" : ""} ${prompt || resting ? "" : "cj-idle"}`}
      aria-label={t("ui.prompt.label")}
      ref={section}
      tabIndex={-1}
    >
      <div class="cj-question" aria-live="polite" aria-atomic="true">
        {seat !== null && (prompt || resting) && (
          <>
            {card && (
              <Portrait
                name={card.name}
                character={card.character}
                size={36}
                lit={Boolean(prompt?.awaited)}
              />
            )}
            <p>
              <small>
                {seat === GM
                  ? t("ui.role.gm")
                  : plays(session, table, seat) || resting
                    ? seatName(table, seat)
                    : t("ui.prompt.answering-for", { name: seatName(table, seat) })}
              </small>
              {resting ? t("ui.prompt.on-autopilot") : prompt?.question && line(prompt.question)}
            </p>
          </>
        )}
      </div>
      {seat !== null && resting && (
        <Button
          kind="primary"
          onClick={() => session.tell({ tag: "autopilot", table: table.id, seat, on: false })}
        >
          {t("ui.prompt.take-back")}
        </Button>
      )}
      {seat !== null && prompt && !resting && (
        <Offers
          key={`${seat}:${prompt.id}`}
          table={table}
          seat={seat}
          prompt={prompt}
          onAnswer={() => section.current?.focus({ preventScroll: true })}
        />
      )}
      {others.length > 0 && (
        <div class="cj-row">
          {others.map((each) => (
            <Button key={each.seat} small kind="quiet" onClick={() => onPick(each.seat)}>
              {t("ui.prompt.switch", { name: seatName(table, each.seat) })}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
