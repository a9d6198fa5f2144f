/** A world as plain data. The host and every browser apply the same operations to their own copy. */

export type Loose = any;
export type Data = Record<string, Loose>;

/** Where each kind of document is kept, in the world or in its parent. */
export const FIELDS: Record<string, string> = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Drawing: "drawings",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Scene: "scenes",
  Setting: "settings",
  Token: "tokens",
  User: "users",
  Wall: "walls",
};

const DEFAULTS: Record<string, Data> = {
  ActiveEffect: { statuses: [], changes: [], disabled: false, system: {} },
  Actor: { img: "icons/svg/mystery-man.svg", system: {}, items: [], effects: [], ownership: { default: 0 } },
  ChatMessage: { content: "", rolls: [], whisper: [], blind: false, speaker: {} },
  Combat: { combatants: [], scene: null, active: false, round: 0 },
  Combatant: { initiative: null, hidden: false },
  Drawing: { x: 0, y: 0, rotation: 0, hidden: false, shape: { type: "p", points: [] } },
  Item: { img: "icons/svg/item-bag.svg", system: {}, effects: [] },
  JournalEntry: { pages: [], ownership: { default: 0 } },
  JournalEntryPage: { type: "text", text: { content: "", format: 1 } },
  Scene: {
    width: 4000,
    height: 3000,
    padding: 0.25,
    active: false,
    grid: { type: 1, size: 100, distance: 5, units: "ft" },
    tokens: [],
    drawings: [],
    walls: [],
  },
  Token: {
    x: 0,
    y: 0,
    elevation: 0,
    width: 1,
    height: 1,
    hidden: false,
    disposition: 0,
    actorId: null,
    actorLink: false,
    texture: { src: "icons/svg/mystery-man.svg" },
    delta: {},
  },
  User: { role: 1, character: null },
};

export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid: string | null;
  /** Whole sources, changes with an `_id`, or just an `_id`. */
  items: Data[];
  options: Data;
}

const isPlain = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, deepClone(each)])) as T;
}

export const getProperty = (object: Data, path: string): Loose =>
  path
    .split(".")
    .reduce((at, key) => (at && typeof at === "object" && key in at ? at[key] : undefined), object);

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (!rest.length) {
    object[key] = isPlain(value) && isPlain(object[key]) ? { ...object[key], ...value } : value;
    return true;
  }
  object[key] ??= {};
  return setProperty(object[key], rest.join("."), value);
}

export function expandObject(flat: Data): Data {
  const nested: Data = {};
  for (const [path, value] of Object.entries(flat)) {
    setProperty(nested, path, isPlain(value) ? expandObject(value) : value);
  }
  return nested;
}

/** Objects merge, and anything else, arrays included, is replaced. */
export function mergeObject(original: Data, other: Data, { inplace = true } = {}): Data {
  const merged = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (key.startsWith("-=")) delete merged[key.slice(2)];
    else if (isPlain(value)) merged[key] = mergeObject(isPlain(merged[key]) ? merged[key] : {}, value);
    else merged[key] = deepClone(value);
  }
  return merged;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % 62]).join("");
}

/** Fills in a source's id and defaults, and those of the documents inside it. */
export function complete(type: string, given: Data): Data {
  const source = mergeObject({ flags: {}, ...deepClone(DEFAULTS[type]) }, given);
  source._id ??= randomID();
  for (const [inner, field] of embeddedIn(type)) {
    source[field] = source[field].map((each: Data) => complete(inner, each));
  }
  return source;
}

export const embeddedIn = (type: string) =>
  Object.entries(FIELDS).filter(([, field]) => Array.isArray(DEFAULTS[type]?.[field]));

export const baseActorOf = (world: Data, token: Data): Data | undefined =>
  world.actors.find((actor: Data) => actor._id === token.actorId);

/** The sources along a UUID. An unlinked token's actor is its delta, which copies lists as it needs them. */
export function trail(world: Data, uuid: string | null): Data[] {
  const found = [world];
  for (const [, type = "", id] of (uuid ?? "").matchAll(/([^.]+)\.([^.]+)/g)) {
    const at = found.at(-1) as Data;
    const base = type === "Actor" && at !== world ? baseActorOf(world, at) : undefined;
    if (base) {
      at.delta.items ??= deepClone(base.items);
      at.delta.effects ??= deepClone(base.effects);
    }
    const next = base ? at.delta : at[FIELDS[type] as string]?.find((each: Data) => each._id === id);
    if (!next) throw new Error(`${type} "${id}" does not exist!`);
    found.push(next);
  }
  return found;
}

export function applyOperation(world: Data, { action, type, parentUuid, items }: Operation): void {
  const list: Data[] = trail(world, parentUuid).at(-1)?.[FIELDS[type] as string];
  for (const { _id, ...item } of items) {
    if (action === "create") {
      if (list.some((each) => each._id === _id)) throw new Error(`The _id [${_id}] already exists.`);
      list.push(deepClone({ _id, ...item }));
      continue;
    }
    const source = trail(world, `${parentUuid ? `${parentUuid}.` : ""}${type}.${_id}`).at(-1) as Data;
    if (action === "update") mergeObject(source, item);
    else list.splice(list.indexOf(source), 1);
  }
}

export interface Setup {
  generation: 13 | 14;
  id: string;
  title: string;
  system: { id: string; version: string };
  /** Foundry's route prefix, without slashes. */
  prefix: string;
  diceSoNice: boolean;
  /** Deliver every module message to everyone, as a Foundry that lacks the option would. */
  ignoresRecipients: boolean;
  /** Members to take away, such as `game.keybindings.register`. */
  missing: string[];
}

/** What a browser gets on joining: the whole world, whoever it is. */
export interface Welcome {
  setup: Setup;
  world: Data;
  manifest: Data;
  /** The module's compendium documents, by UUID. */
  compendium: Data;
  userId: string;
  online: string[];
}
