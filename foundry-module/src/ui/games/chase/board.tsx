import type { ChaseBoard } from "../../../generated";
import type { BoardProps } from "../../game-ui";
import { courseOf, runnersOf } from "./runners";
import { Gauges } from "./track/gauges";
import { Outcome } from "./track/outcome";
import { Overview } from "./track/overview";
import { Roster } from "./track/roster";
import { Track } from "./track/track";
import "./track/track.css";
import "./track/standings.css";

export function Board({ table, seat, gm }: BoardProps<ChaseBoard>) {
  const runners = runnersOf(table);
  const course = courseOf(table);
  const turn = runners[table.board.turn ?? -1];
  const own = [runners[seat ?? -1], turn, ...runners].find((runner) => runner?.view);
  return (
    <div class="cj-stack chase">
      <Track table={table} runners={runners} focus={own?.status === "running" ? own : turn} />
      {course && <Overview course={course} runners={runners} />}
      <Outcome table={table} runners={runners} />
      {own?.view && own.status === "running" && turn && <Gauges name={own.name} view={own.view} />}
      <Roster board={table.board} runners={runners} gm={gm} />
    </div>
  );
}
