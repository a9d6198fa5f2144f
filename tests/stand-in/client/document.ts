/** Documents. A write goes to the host as JSON, and takes effect when the host sends it back. */
import {
  applyOperation,
  complete,
  type Data,
  deepClone,
  embeddedIn,
  expandObject,
  FIELDS,
  getProperty,
  type Loose,
  mergeObject,
  type Operation,
} from "../data.ts";
import { Collection } from "./collection.ts";
import { CONFIG, CONST, game, Hooks, standIn } from "./globals.ts";
import { strict } from "./strict.ts";

export class Document {
  [field: string]: Loose;
  static documentName = "";
  _source: Data;
  readonly parent: Loose;
  readonly apps: Data = {};
  readonly pack = null;

  constructor(source: Data, { parent = null }: Data = {}) {
    this._source = source;
    this.parent = parent;
  }

  static async create(data: Data, options: Data = {}): Promise<Loose> {
    // biome-ignore lint/complexity/noThisInStatic: each subclass creates its own kind.
    return (await write("create", this.documentName, options.parent ?? null, [data], options))[0];
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get id(): string {
    return this._source._id;
  }
  get uuid(): string {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user: Data) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  testUserPermission(user: Data, level: string | number): boolean {
    if (user.isGM) return true;
    const { ownership } = this._source;
    if (!ownership) return this.parent?.testUserPermission(user, level) ?? false;
    const needed = (CONST.DOCUMENT_OWNERSHIP_LEVELS as Data)[level] ?? level;
    return (ownership[user.id] ?? ownership.default) >= needed;
  }

  /** Rebuilds the fields from the source. Embedded documents keep their identity. */
  reset(): void {
    const embedded = embeddedIn(this.documentName);
    for (const [key, value] of Object.entries(this._source)) {
      if (!embedded.some(([, field]) => field === key)) this[key] = deepClone(value);
    }
    for (const [type, field] of embedded) {
      if (!Object.hasOwn(this, field)) this[field] = new Collection();
      fill(this[field], type, this._source[field], this);
    }
    this._initialize();
    this.prepareData();
  }

  _initialize(): void {}
  prepareData(): void {}
  async _preUpdate(_changed: Data, _options: Data, _user: Data): Promise<unknown> {
    return undefined;
  }
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  toObject(): Data {
    return deepClone(this._source);
  }
  updateSource(changes: Data): void {
    mergeObject(this._source, changes);
    this.reset();
  }

  getFlag(scope: string, key: string): Loose {
    return getProperty(this.flags, flagPath(scope, key));
  }
  setFlag(scope: string, key: string, value: unknown): Promise<Loose> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }
  unsetFlag(scope: string, key: string): Promise<Loose> {
    const path = flagPath(scope, key).replace(/[^.]+$/, "-=$&");
    return this.update({ [`flags.${path}`]: null }, { unsetting: true });
  }

  async update(changes: Data, options: Data = {}): Promise<Loose> {
    return (
      await write("update", this.documentName, this.parent, [{ ...changes, _id: this.id }], options)
    )[0];
  }
  async delete(options: Data = {}): Promise<Loose> {
    return (await write("delete", this.documentName, this.parent, [{ _id: this.id }], options))[0];
  }
  createEmbeddedDocuments(type: string, sources: Data[], options: Data = {}): Promise<Loose[]> {
    return write("create", type, this, sources, options);
  }
  updateEmbeddedDocuments(type: string, changes: Data[], options: Data = {}): Promise<Loose[]> {
    return write("update", type, this, changes, options);
  }
  deleteEmbeddedDocuments(type: string, ids: string[], options: Data = {}): Promise<Loose[]> {
    const items = ids.map((_id) => ({ _id }));
    return write("delete", type, this, items, options);
  }
}
strict(Document.prototype, "Document");

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.get(scope)?.active) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
  return `${scope}.${key}`;
}

export function build(type: string, source: Data, parent: Document | null): Loose {
  const built = new CONFIG[type].documentClass(source, { parent });
  built.reset();
  return built;
}

export function fill(collection: Collection, type: string, sources: Data[], parent: Document | null): void {
  const before = new Map(collection.entries());
  collection.clear();
  for (const source of sources) {
    const known = before.get(source._id);
    collection.set(source._id, known ?? build(type, source, parent));
    if (known) Object.assign(known, { _source: source }).reset();
  }
}

function child(parent: Document | null, type: string, id: string): Loose {
  if (type === "Actor" && parent) return parent.actor?.id === id ? parent.actor : undefined;
  const holder = parent ?? standIn.collections;
  return (FIELDS[type] as string) in holder ? holder[FIELDS[type] as string].get(id) : undefined;
}

export function fromUuidSync(uuid: string | null): Loose {
  let found: Document | null = null;
  for (const [, type = "", id = ""] of (uuid ?? "").matchAll(/([^.]+)\.([^.]+)/g)) {
    found = child(found, type, id);
    if (!found) return null;
  }
  return found;
}

/** The `pre` hooks run here, on the writer alone. */
async function prepare(action: string, type: string, parent: Document | null, given: Data, options: Data) {
  const item = expandObject(given);
  if (action === "create") {
    if (!options.keepId) delete item._id;
    if (type === "ChatMessage") item.author ??= game.user.id;
    const draft = build(type, complete(type, JSON.parse(JSON.stringify(item))), parent);
    return Hooks.call(`preCreate${type}`, draft, item, options, game.user.id) && draft._source;
  }
  const target = child(parent, type, item._id);
  if (!target) throw new Error(`${type} "${item._id}" does not exist!`);
  if (action === "delete") return Hooks.call(`preDelete${type}`, target, options, game.user.id) && item;
  if (game.release.generation > 13 && !options.unsetting && JSON.stringify(item).includes('"-=')) {
    reportError(new Error("Deleting with a -= key is deprecated since version 14"));
  }
  if ((await target._preUpdate(item, options, game.user)) === false) return false;
  return Hooks.call(`preUpdate${type}`, target, item, options, game.user.id) && item;
}

async function write(
  action: Operation["action"],
  type: string,
  parent: Document | null,
  given: Data[],
  { parent: _, ...options }: Data,
): Promise<Loose[]> {
  const items: Data[] = [];
  for (const each of given) {
    const item = await prepare(action, type, parent, each, options);
    if (item) items.push(item);
  }
  if (!items.length) return [];
  const before = items.map((item) => child(parent, type, item._id));
  const operation: Operation = { action, type, parentUuid: parent?.uuid ?? null, items, options };
  const { error } = await standIn.socket.emitWithAck("modifyDocument", operation);
  if (error) throw new Error(error);
  return action === "create" ? items.map((item) => child(parent, type, item._id)) : before;
}

/** Every browser hears of every write, whoever may see the document. */
export function receive(operation: Operation, userId: string): void {
  const { action, type, parentUuid, items, options } = operation;
  const parent = fromUuidSync(parentUuid);
  const before = items.map((item) => child(parent, type, item._id));
  applyOperation(standIn.world, operation);
  const [rootType = type, rootId] = parentUuid?.split(".") ?? [];
  const roots = standIn.collections[FIELDS[rootType] as string];
  if (rootId) roots.get(rootId).reset();
  else if (action === "update") for (const each of before) each.reset();
  else fill(roots, type, standIn.world[FIELDS[type] as string], null);
  if (rootType === "Actor") for (const scene of game.scenes) scene.reset();
  items.forEach((item, index) => {
    const subject = before[index] ?? child(parent, type, item._id);
    if (action === "update") subject._onUpdate(item, options, userId);
    Hooks.callAll(`${action}${type}`, subject, ...(action === "update" ? [item] : []), options, userId);
    for (let shown = subject; shown; shown = shown.parent) {
      for (const app of Object.values<Data>(shown.apps)) app.render();
    }
  });
}
