/** Token moves that the server asked for. Their method is `api`, so that no game takes one for a drag. */
import type { Move } from "../generated";
import { t } from "../ui/words";
import { ID, notify, tokenAt, withinTime } from "./core";

/** On Foundry 14 a move's promise stays pending for as long as a region pauses it. */
const PATIENCE_MS = 10_000;

/** The server has judged the way, so walls and terrain are not asked again. */
export function glide(
  token: TokenDocument,
  waypoints: { x: number; y: number; action?: string }[],
  tag: string,
) {
  const options = {
    method: "api",
    constrainOptions: { ignoreWalls: true, ignoreCost: true },
    showRuler: false,
    [ID]: tag,
  };
  return withinTime(PATIENCE_MS, token.move(waypoints, options as never), true);
}

export async function moveToken(id: string, move: Move): Promise<"done" | "gone" | "failed"> {
  const token = tokenAt(move.token);
  if (!token) return "gone";
  const { width, height } = token.getSize();
  const corners = move.path.map(({ x, y }) => ({
    x: Math.round(x - width / 2),
    y: Math.round(y - height / 2),
  }));
  const end = corners.at(-1);
  // While a token glides, only its source says where it will stop.
  const isThere = () => !end || (token._source.x === end.x && token._source.y === end.y);
  if (!end || isThere()) return "done";
  const moved = await glide(token, move.teleport ? [{ ...end, action: "displace" }] : corners, id);
  if (moved || isThere()) return "done";
  notify("warn", t("foundry.not-moved", { name: token.name }));
  return "failed";
}
