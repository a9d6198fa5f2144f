/** The frame of the screen: scenes, actors, journal, combat, chat and notifications. */
import type { Data } from "../data.ts";
import { button, byId, el, game, Hooks } from "./globals.ts";
import { SettingsConfig } from "./settings.ts";
import { strict } from "./strict.ts";

export function drawFrame(): void {
  const lists = ["scenes", "actors", "journal", "combat"].map((id) => el("section", { id }));
  const settings = button("Game Settings", () => new SettingsConfig().render(true));
  document.body.append(
    el("nav", { id: "scene-controls", "aria-label": "Token controls" }),
    el("main", { id: "map" }),
    el("aside", { id: "sidebar" }, settings, ...lists, el("ol", { id: "chat-log", tabindex: 0 })),
    el("ol", { id: "notifications" }),
  );
}

function drawLists(): void {
  const sheets = (documents: Data) =>
    documents
      .filter((each: Data) => each.testUserPermission(game.user, "LIMITED"))
      .map((each: Data) => button(each.name, () => each.sheet.render(true)));
  const scenes = game.scenes.filter((scene: Data) => game.user.isGM || scene.active);
  const fighters = game.combat?.combatants.map((each: Data) =>
    el("p", { class: "combatant" }, each.token?.name ?? ""),
  );
  byId("scenes").replaceChildren(...scenes.map((scene: Data) => button(scene.name, () => scene.view())));
  byId("actors").replaceChildren(...sheets(game.actors));
  byId("journal").replaceChildren(...sheets(game.journal));
  byId("combat").replaceChildren(...(fighters ?? []));
}

export function startSidebar(): void {
  for (const type of ["Scene", "Actor", "JournalEntry", "Combat", "Combatant"]) {
    for (const action of ["create", "delete"]) Hooks.on(`${action}${type}`, drawLists);
  }
  Hooks.on("updateCombat", drawLists);
  drawLists();
}

/** A message is taken as HTML, which is the worst that Foundry might do with it. They stay until clicked. */
function notify(message: string, type = "info", { localize = false }: Data = {}): void {
  const note = el("li", { class: `notification ${type}`, onclick: () => note.remove() });
  note.innerHTML = localize ? game.i18n.localize(message) : message;
  byId("notifications").append(note);
}

export const notifications = strict(
  {
    notify,
    info: (message: string, options?: Data) => notify(message, "info", options),
    warn: (message: string, options?: Data) => notify(message, "warning", options),
    error: (message: string, options?: Data) => notify(message, "error", options),
  },
  "ui.notifications",
);
