import type { ChaseBoard } from "../../../../generated";
import { Badge, Icon, Portrait } from "../../../kit";
import { t } from "../../../words";
import { nearestFoe, type Runner } from "../runners";

interface RosterProps {
  board: ChaseBoard;
  runners: readonly Runner[];
  gm: boolean;
}

/** The runners in turn order, and how each stands. */
export function Roster({ board, runners, gm }: RosterProps) {
  return (
    <ol class="chase-roster" aria-label={t("track.roster")}>
      {board.order.map((seat) => {
        const runner = runners[seat];
        const { name, role, status, view } = runner;
        const racing = status === "running" && board.turn !== null;
        return (
          <li
            key={seat}
            class={`chase-${role} chase-${status}`}
            aria-label={name}
            aria-current={seat === board.turn}
          >
            <Portrait name={name} character={runner.character} size={32} lit={seat === board.turn} />
            <div>
              <strong>{name}</strong>
              <small>{racing ? standing(runner, runners) : t(`track.status-${status}`)}</small>
              {racing && <Sighting runner={runner} />}
              {gm && view && (
                <small class="chase-secret">
                  {t(view.hp === null ? "track.brief" : "track.brief-hp", {
                    tally: view.tally,
                    threshold: view.threshold,
                    hp: view.hp ?? 0,
                  })}
                </small>
              )}
            </div>
            <span class="chase-flags">
              {role === "quarry" && <Badge tone="bad">{t("track.role-quarry")}</Badge>}
              {runner.prone && <Badge>{t("track.prone")}</Badge>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** A quarry is always said to be in sight or not; a pursuer is marked only while it sees one. */
function Sighting({ runner: { role, in_sight } }: { runner: Runner }) {
  if (!in_sight && role === "pursuer") return null;
  return (
    <small class={in_sight ? "chase-seen" : ""}>
      <Icon name={in_sight ? "eye" : "eye-shut"} />{" "}
      {t(in_sight ? `track.in-sight-${role}` : "track.out-of-sight")}
    </small>
  );
}

function standing(runner: Runner, runners: readonly Runner[]): string {
  if (runner.bearing) return t(`track.somewhere-${runner.bearing}`);
  const nearest = nearestFoe(runner, runners);
  if (!nearest) return t(runner.side ? "track.on-side-route" : "track.at-large", { feet: runner.feet ?? 0 });
  const { foe, gap } = nearest;
  return t(gap > 0 ? "track.behind" : gap < 0 ? "track.ahead" : "track.level", {
    feet: Math.abs(gap),
    name: foe.name,
  });
}
