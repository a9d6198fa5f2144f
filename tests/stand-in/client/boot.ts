/** Starts the client in Foundry's order: `init`, `i18nInit`, documents, `setup`, the canvas, `ready`. */
import { type Data, expandObject, FIELDS, getProperty, type Loose, type Welcome } from "../data.ts";
import { ApplicationV2, instances } from "./application.ts";
import { startCanvas } from "./canvas.ts";
import { startChat, TextEditor } from "./chat.ts";
import { Collection } from "./collection.ts";
import { Keybindings, SceneControls, TokenHUD } from "./controls.ts";
import { DialogV2 } from "./dialog.ts";
import { Roll, terms } from "./dice.ts";
import { fill, receive } from "./document.ts";
import * as documents from "./documents.ts";
import { CONFIG, CONST, canvas, el, game, Hooks, standIn, ui } from "./globals.ts";
import { utils } from "./index.ts";
import { Drawing, Scene, Wall } from "./scene.ts";
import { ClientSettings } from "./settings.ts";
import { ActorSheetV2, JournalEntrySheet } from "./sheets.ts";
import { drawFrame, notifications, startSidebar } from "./sidebar.ts";
import { strict, strictTree } from "./strict.ts";
import { TokenDocument } from "./token.ts";

const CLASSES = { ...documents, Drawing, Scene, TokenDocument, Wall };
/** In the order in which they refer to each other. */
const WORLD_TYPES = ["Setting", "Actor", "User", "Scene", "ChatMessage", "Combat", "JournalEntry"];

const getter = (object: object, name: string, get: () => unknown) =>
  Object.defineProperty(object, name, { get });

function saveDataToFile(text: string, type: string, download: string): void {
  el("a", { download, href: URL.createObjectURL(new Blob([text], { type })) }).click();
}

function defineGlobals({ setup, manifest, userId }: Welcome): void {
  for (const each of Object.values(CLASSES)) CONFIG[each.documentName] = { documentClass: each };
  CONFIG.Actor.sheetClass = ActorSheetV2;
  CONFIG.JournalEntry.sheetClass = JournalEntrySheet;
  const version = setup.generation === 13 ? "13.351" : "14.367";
  const modules = [manifest, ...(setup.diceSoNice ? [{ id: "dice-so-nice" }] : [])];
  const { socket } = standIn;
  Object.assign(game, {
    version,
    userId,
    release: strict({ generation: setup.generation, version }, "game.release"),
    world: strict({ id: setup.id, title: setup.title }, "game.world"),
    system: { ...setup.system, title: setup.system.id },
    modules: new Collection(modules.map((each) => [each.id, { ...each, active: true }])),
    settings: new ClientSettings(),
    keybindings: new Keybindings(),
    socket: strict(
      { on: socket.on.bind(socket), off: socket.off.bind(socket), emit: socket.emit.bind(socket) },
      "game.socket",
    ),
  });
  getter(game.socket, "connected", () => socket.connected);
  game.settings.register("core", "noCanvas", {
    type: Boolean,
    default: location.search.includes("&noCanvas"),
  });
  Object.assign(ui, { notifications, controls: new SceneControls() });
  const foundry = {
    applications: {
      api: { ApplicationV2, DialogV2 },
      sheets: { ActorSheetV2 },
      ux: { TextEditor },
      instances,
    },
    dice: { Roll, terms: { ...terms } },
    documents: { ...CLASSES },
    utils: { ...utils, saveDataToFile },
  };
  const { fromUuid, fromUuidSync } = utils;
  Object.assign(globalThis, CLASSES, {
    CONFIG,
    CONST,
    Hooks,
    Roll,
    canvas,
    game,
    ui,
    fromUuid,
    fromUuidSync,
  });
  Object.assign(globalThis, { foundry: strictTree(foundry, "foundry"), standIn });
}

/** Until its files are loaded, which is after `init`, every key is its own translation. */
function startI18n(manifest: Data): () => Promise<void> {
  const find = (key: string) => getProperty(game.i18n.translations, key);
  const has = (key: string) => typeof find(key) === "string";
  const localize = (key: string): string => (has(key) ? find(key) : key);
  const format = (key: string, data: Data = {}) =>
    localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]);
  game.i18n = strict({ lang: "en", translations: {}, has, localize, format }, "game.i18n");
  return async () => {
    const { path } = manifest.languages.find((each: Data) => each.lang === "en");
    game.i18n.translations = expandObject(await (await fetch(`modules/${manifest.id}/${path}`)).json());
  };
}

function loadWorld({ world, userId, online }: Welcome): void {
  for (const type of WORLD_TYPES) {
    const field = FIELDS[type] as string;
    standIn.collections[field] = new Collection();
    if (type !== "Setting") game[field] = standIn.collections[field];
  }
  const gms = () => game.users.filter((user: Data) => user.active && user.isGM);
  getter(game, "user", () => game.users.get(userId));
  getter(game, "combat", () => game.combats.find((combat: Data) => combat.active) ?? null);
  getter(game.users, "activeGM", () => gms().sort((a: Data, b: Data) => b.role - a.role)[0] ?? null);
  getter(game.scenes, "active", () => game.scenes.find((scene: Data) => scene.active));
  getter(game.scenes, "viewed", () => canvas.scene ?? undefined);
  getter(game.scenes, "current", () => canvas.scene ?? game.scenes.active);
  for (const type of WORLD_TYPES) {
    fill(standIn.collections[FIELDS[type] as string], type, world[FIELDS[type] as string], null);
  }
  for (const id of online) game.users.get(id).active = true;
}

function noteActivity(userId: string, { active, targets }: Data): void {
  const user = game.users.get(userId);
  if (user.isSelf) return;
  if (targets) user.targets = new Set(targets.flatMap((id: string) => canvas.tokens?.get(id) ?? []));
  if (active === undefined || active === user.active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

async function answerQuery(from: string, name: string, data: unknown, done: Loose): Promise<void> {
  const context = game.release.generation > 13 ? { user: game.users.get(from) } : {};
  done({ result: await CONFIG.queries[name](data, context) });
}

function takeAway(path: string): void {
  const [, owner = "", member = ""] = path.match(/(.*)\.(.*)/) ?? [];
  Object.defineProperty(getProperty(globalThis, owner), member, { value: undefined });
}

export async function boot(installSystem: (version: string) => void): Promise<void> {
  const query = new URLSearchParams(location.search);
  const socket = (globalThis as Data).io({
    path: new URL("socket.io", location.href).pathname,
    auth: { userId: query.get("user") },
    // A test's own origin is only routed, and routes carry no WebSockets.
    transports: [location.hostname === "127.0.0.1" ? "websocket" : "polling"],
    reconnection: false,
  });
  // What happens in the world while this browser loads is caught up with once its documents exist.
  const { promise: loaded, resolve: load } = Promise.withResolvers<void>();
  socket.on("modifyDocument", (operation: Loose, userId: string) =>
    loaded.then(() => receive(operation, userId)),
  );
  socket.on("userActivity", (userId: string, activity: Data) =>
    loaded.then(() => noteActivity(userId, activity)),
  );
  socket.on("userQuery", answerQuery);
  const welcome: Welcome = await new Promise((resolve) => socket.once("welcome", resolve));
  const { manifest, setup } = welcome;
  Object.assign(standIn, welcome, { socket, collections: {} });

  document.body.classList.add(
    matchMedia("(prefers-color-scheme: dark)").matches ? "theme-dark" : "theme-light",
  );
  drawFrame();
  defineGlobals(welcome);
  const loadLanguage = startI18n(manifest);
  installSystem(setup.system.version);
  setup.missing.forEach(takeAway);
  for (const path of manifest.esmodules)
    await import(new URL(`modules/${manifest.id}/${path}`, location.href).href);

  Hooks.callAll("init");
  game.keybindings.initialize();
  await loadLanguage();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  startSidebar();
  startChat();
  await ui.controls.render();
  await startCanvas(new TokenHUD());
  load();
  game.ready = true;
  Hooks.callAll("ready");
  document.body.dataset.ready = "";
}
