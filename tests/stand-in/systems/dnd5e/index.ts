/** A stand-in for dnd5e, written after the source of 5.3.3 and of a pre-release of 6.0. */
import { CONFIG, game, strict } from "../../client/index.ts";
import { ActiveEffect5e, Actor5e } from "./actor.ts";
import { makeConfig } from "./config.ts";
import { BasicRoll } from "./formulas.ts";
import { Item5e } from "./item.ts";
import { AdvantageModeField } from "./modes.ts";
import { CharacterActorSheet } from "./sheet.ts";

export default function install(): void {
  game.settings.register("dnd5e", "rulesVersion", { scope: "world", default: "modern" });
  CONFIG.DND5E = strict(makeConfig(), "CONFIG.DND5E");
  CONFIG.Dice = strict({ BasicRoll }, "CONFIG.Dice");
  CONFIG.Actor.documentClass = Actor5e;
  CONFIG.Actor.sheetClass = CharacterActorSheet;
  CONFIG.Item.documentClass = Item5e;
  CONFIG.ActiveEffect.documentClass = ActiveEffect5e;
  CONFIG.statusEffects = ["prone", "poisoned", "grappled"].map((id) => ({
    id,
    _id: `dnd5e${id}`.padEnd(16, "0"),
    name: id,
  }));
  const settings = {
    get rulesVersion() {
      return game.settings.get("dnd5e", "rulesVersion");
    },
  };
  Object.assign(globalThis, {
    dnd5e: strict({ settings, dataModels: { fields: { AdvantageModeField } } }, "dnd5e"),
  });
}
