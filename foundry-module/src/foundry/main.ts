/** The module's entry: registers with Foundry at `init`, and connects at `ready`. */
import { findSystem, type System } from "../systems";
import { setLocale } from "../ui/words";
import { ID, locale } from "./core";
import { type Doors, registerEntries } from "./entries";
import { announceFailures, attempt } from "./features";
import { defineGlyphs, glyph } from "./glyphs";
import { registerSettings } from "./settings";
import { type Started, start } from "./start";

let system: System | null = null;
let started: Started | undefined;

const doors: Doors = {
  toggle: () => started?.toggle(),
  enter: (game, actor) => started?.enter(game, actor),
};

/** Foundry's settings can only open an application, so this one shows our window in its place. */
function registerMenu(): void {
  class CityJauntConnection extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      started?.showConnection();
      return this;
    }
  }
  game.settings.registerMenu(ID, "connection", {
    name: "JAUNT.foundry.settings.connection",
    label: "JAUNT.foundry.settings.connection-button",
    hint: "JAUNT.foundry.settings.connection-hint",
    icon: glyph(ID),
    type: CityJauntConnection,
    restricted: true,
  });
}

Hooks.once("init", () => {
  setLocale(locale);
  system = findSystem();
  registerSettings();
  attempt("foundry.feature.menu", registerMenu);
  attempt("foundry.feature.system", () => system?.init());
  attempt("foundry.feature.controls", defineGlyphs);
  registerEntries(doors, system);
});

Hooks.once("ready", () => {
  announceFailures();
  started = attempt("foundry.title", () => start(system));
});
