import { useState } from "preact/hooks";
import { Button, Portrait } from "../../../kit";
import { useSession } from "../../../session";
import { list, t } from "../../../words";
import { type ChaseTable, courseOf, type Runner } from "../runners";

/** How it has ended for each quarry so far. After a capture, the GM is offered a combat. */
export function Outcome({ table, runners }: { table: ChaseTable; runners: readonly Runner[] }) {
  const { platform } = useSession();
  const [fought, setFought] = useState("");
  const scuffle = courseOf(table)?.scuffle ?? [];
  const fight = async () => {
    await platform.startCombat?.(scuffle.map((seat) => table.head.seats[seat]));
    setFought(scuffle.join());
  };
  const done = runners.filter(({ status }) => status === "caught" || status === "escaped");
  if (!done.length) return null;

  return (
    <div class="chase-outcome">
      {done.map(({ seat, name, character, status }) => (
        <p key={seat} class={`chase-${status}`}>
          <Portrait name={name} character={character} size={44} />
          {t(`track.outcome-${status}`, { name })}
        </p>
      ))}
      {platform.startCombat && scuffle.length > 1 && fought !== scuffle.join() && (
        <div class="cj-row">
          <Button icon="swords" onClick={fight}>
            {t("track.start-combat")}
          </Button>
          <small>{list(scuffle.map((seat) => runners[seat].name))}</small>
        </div>
      )}
    </div>
  );
}
