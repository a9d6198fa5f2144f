import { baseActorOf, type Data, type Operation, trail } from "../data.ts";

const OWNER = 3;
const ASSISTANT = 3;
const TRUSTED = 2;

/** What Foundry's server lets a user write, by default. */
export function mayWrite(world: Data, user: Data, { action, type, parentUuid, items }: Operation): boolean {
  if (user.role >= ASSISTANT) return true;
  if (action === "create" && type === "ChatMessage") return items.every((item) => item.author === user._id);
  if (type === "Drawing") return user.role >= TRUSTED;
  if (action !== "update" && (!parentUuid || type === "Token")) return false;
  return items.every(({ _id }) => {
    const own = `${parentUuid ? `${parentUuid}.` : ""}${type}.${_id}`;
    const sources = trail(world, action === "create" ? parentUuid : own);
    if (type === "User") return _id === user._id;
    if (type === "Setting") return sources[1]?.user === user._id;
    if (type === "ChatMessage") return sources[1]?.author === user._id;
    const token = sources.find((source) => "actorLink" in source);
    const ownership = (token ? baseActorOf(world, token) : sources[1])?.ownership ?? {};
    return (ownership[user._id] ?? ownership.default) >= OWNER;
  });
}
