/**
 * A drag is the runner's move. It is stopped before it starts and sent to the server, which then walks the
 * token as far as the runner gets. So it counts once however many parts it has, never overshoots a
 * complication, and leaves the token where it stood if it is refused.
 */
import { t } from "../../../ui/words";
import type { Jaunt } from "../../game-glue";
import { type Runner, runners } from "./runners";
import { askScale, centreOf, measure } from "./scale";

const MOST_WAYPOINTS = 200;
const FARTHEST = 100_000;

export function watchDrags(jaunt: Jaunt): void {
  Hooks.on("preMoveToken", (token, movement) => {
    const own = runners(jaunt.session).filter((each) => each.token === token.uuid);
    const runner = own.find(({ table, seat }) => table.board.turn === seat) ?? own[0];
    // Later parts belong to a move that was let through.
    if (!runner || movement.chain.length) return true;
    if (movement.method === "undo") return refuse(jaunt, runner, "undo");
    // The server's own moves come by the API, as do those of macros and other modules.
    const byHand = movement.method === "dragging" || movement.method === "keyboard";
    return !byHand || drag(jaunt, runner, token, movement);
  });
}

/** Whether Foundry may go on with the move. */
function drag(
  jaunt: Jaunt,
  runner: Runner,
  token: TokenDocument,
  movement: TokenDocument.MovementOperation,
): boolean {
  const { table, seat, name } = runner;
  const waypoints = [...movement.passed.waypoints, ...movement.pending.waypoints];
  const corners = waypoints.filter(({ intermediate }) => !intermediate);
  const path = [movement.origin, ...corners].map((position) => centreOf(token, position));
  const onlyUpOrDown = path.every(({ x, y }) => x === path[0].x && y === path[0].y);
  if (onlyUpOrDown || !token.parent) return true;

  const paused = table.head.status !== "playing";
  // With no server to ask, nobody's token is held fast.
  const cutOff = jaunt.session.link.connection.value.state !== "online";
  if (cutOff || paused || table.board.turn !== seat) {
    if (!cutOff && !game.user.isGM) return refuse(jaunt, runner, paused ? "paused" : "not-your-turn");
    jaunt.notify("info", t("chase.drag.not-counted", { name }));
    return true;
  }
  const offers = table.seats.find((each) => each.seat === seat)?.prompt?.offers;
  if (!offers?.some(({ choice }) => choice.tag === "chase.move")) {
    return refuse(jaunt, runner, runner.view?.turn?.reach === 0 ? "spent" : "waiting");
  }
  if (path.length > MOST_WAYPOINTS) return refuse(jaunt, runner, "winding");
  const feet = measure(token.parent, path);
  if (feet === null) {
    if (game.user.isGM) askScale(token.parent);
    return refuse(jaunt, runner, "no-scale");
  }
  jaunt.session.answer(table.id, seat, { tag: "chase.move", feet: Math.min(feet, FARTHEST), path });
  return false;
}

function refuse({ notify }: Jaunt, { name }: Runner, reason: string): false {
  notify("warn", t(`chase.drag.${reason}`, { name }));
  return false;
}
