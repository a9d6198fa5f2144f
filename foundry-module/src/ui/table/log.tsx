import { Badge, RollSum } from "../kit";
import type { LogLine, Table } from "../store";
import { line, t } from "../words";

/** What has happened, newest first. Screen readers hear each line as it is added. */
export function Log({ table }: { table: Table }) {
  const struck = takenBack(table.log);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="cj-log" role="log" aria-label={t("ui.log.label")} tabIndex={0}>
      <ol>
        {table.log.toReversed().map((heard) => (
          <li
            key={heard.number}
            class={`${isSecret(heard) ? "cj-private" : ""} ${heard.live ? "cj-live" : ""}`}
          >
            {heard.undone && <Badge tone="bad">{t("ui.log.undone")}</Badge>}
            {isSecret(heard) && <Badge tone="secret">{t("ui.log.private")}</Badge>}
            {struck.has(heard) ? <s>{line(heard.line)}</s> : <span>{line(heard.line)}</span>}
            {heard.line.roll && !struck.has(heard) && (
              <RollSum roll={heard.line.roll} tumble={heard.live} size={26} />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A line that the rest heard in the same words keeps only its arithmetic from them. */
function isSecret(heard: LogLine): boolean {
  return heard.private && !(heard.others && line(heard.others) === line(heard.line));
}

/** In one column the log is below the board, so its newest lines are repeated above, for the eye alone. */
export function Latest({ table }: { table: Table }) {
  const newest = table.log.slice(-2).reverse();
  return (
    <div class="cj-latest" aria-hidden="true">
      {newest.map((heard) => (
        <p
          key={heard.number}
          class={isSecret(heard) ? "cj-private" : ""}
          data-said={heard.undone ? t("ui.log.undone") : line(heard.line)}
        />
      ))}
    </div>
  );
}

/** Each line that says something was taken back, and the earlier line that it repeats. */
function takenBack(log: readonly LogLine[]): Set<LogLine> {
  const struck = new Set<LogLine>();
  log.forEach((heard, place) => {
    if (!heard.undone) return;
    const said = JSON.stringify(heard.line);
    const earlier = log.findLast(
      (each, at) => at < place && !struck.has(each) && JSON.stringify(each.line) === said,
    );
    struck.add(heard).add(earlier ?? heard);
  });
  return struck;
}
