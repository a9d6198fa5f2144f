/** The ways in: token controls, the token HUD, sheet headers and a key. Each game gets its own by itself. */
import type { SheetButton, System } from "../systems";
import { GAMES } from "../ui/games";
import { t } from "../ui/words";
import { seatsOf } from "./characters";
import { anyHooks, ID } from "./core";
import { attempt, guarded } from "./features";
import { glyph } from "./glyphs";

/** What a press does. They are registered at `init`, and pressed only after `ready`. */
export interface Doors {
  toggle(): void;
  /** With no game, the window as it was. With no actor, the selected tokens. */
  enter(game: string | null, actor?: Actor): void;
}

/** What the self-check can only learn from Foundry having drawn these. */
export const seen = { hud: null as boolean | null, sheet: false };

const mayOpen = (id: string) => game.user.isGM || !!GAMES.find((each) => each.id === id)?.playersMayOpen;

function addTools(
  doors: Doors,
  controls: Record<string, foundry.applications.ui.SceneControls.Control>,
): void {
  const { tools } = controls.tokens;
  const add = (name: string, title: string, icon: string, onChange: () => void) => {
    tools[name] = {
      name,
      title: `JAUNT.${title}`,
      icon,
      order: Object.keys(tools).length + 1,
      button: true,
      onChange,
    };
  };
  add(ID, "foundry.title", glyph(ID), () => doors.toggle());
  for (const { id, name } of GAMES.filter((each) => mayOpen(each.id))) {
    add(`${ID}-${id}`, name, glyph(id), () => doors.enter(id));
  }
}

/** The HUD's columns are Foundry's markup, not its API. */
function addToHud(doors: Doors, html: HTMLElement): void {
  const column = html.querySelector(".col.left");
  seen.hud = column !== null;
  for (const { id, name } of GAMES.filter((each) => mayOpen(each.id))) {
    const button = html.ownerDocument.createElement("button");
    Object.assign(button, { type: "button", className: "control-icon", ariaLabel: t(name) });
    button.dataset.tooltip = `JAUNT.${name}`;
    button.appendChild(html.ownerDocument.createElement("i")).className = glyph(id);
    button.addEventListener("click", () => doors.enter(id));
    column?.append(button);
  }
}

function sheetButtons(doors: Doors, system: System | null): SheetButton[] {
  const button = (id: string | null, name: string): SheetButton => ({
    icon: glyph(id ?? ID),
    get label() {
      return t(name);
    },
    visible: (actor) =>
      actor.isOwner && !actor.pack && (!id || mayOpen(id)) && seatsOf(actor, system).length > 0,
    press: (actor) => doors.enter(id, actor),
  });
  return [button(null, "foundry.title"), ...GAMES.map(({ id, name }) => button(id, name))];
}

interface Sheet {
  actor: Actor;
  options: { actions: Record<string, unknown> };
}

function addToSheets(buttons: SheetButton[]): void {
  const shown = ({ actor }: Sheet) => {
    seen.sheet = true;
    return buttons
      .filter((button) => button.visible(actor))
      .map(({ icon, label, press }, place) => ({
        icon,
        label,
        name: `${ID}-${place}`,
        press: () => press(actor),
      }));
  };
  const addControls = (sheet: Sheet, controls: object[]) => {
    for (const { icon, label, name, press } of shown(sheet)) {
      // Only Foundry 14 is known to honour `onClick`, and pressing twice does no harm.
      Reflect.set(sheet.options.actions, name, press);
      controls.push({ icon, label, action: name, onClick: press });
    }
  };
  const addOldButtons = (sheet: Sheet, controls: object[]) => {
    controls.unshift(
      ...shown(sheet).map(({ icon, label, name, press }) => ({ icon, label, class: name, onclick: press })),
    );
  };
  anyHooks.on("getHeaderControlsActorSheetV2", guarded("foundry.feature.sheets", addControls));
  anyHooks.on("getActorSheetHeaderButtons", guarded("foundry.feature.sheets", addOldButtons));
}

export function registerEntries(doors: Doors, system: System | null): void {
  Hooks.on("getSceneControlButtons", (controls) =>
    attempt("foundry.feature.controls", () => addTools(doors, controls)),
  );
  Hooks.on("renderTokenHUD", (_hud, html) => attempt("foundry.feature.hud", () => addToHud(doors, html)));
  const buttons = sheetButtons(doors, system);
  addToSheets(buttons);
  attempt("foundry.feature.sheets", () => system?.addSheetButtons(buttons));
  attempt("foundry.feature.key", () =>
    game.keybindings.register(ID, "toggle", {
      name: "JAUNT.foundry.key",
      editable: [{ key: "KeyJ", modifiers: ["SHIFT"] }],
      onDown: () => {
        doors.toggle();
        return true;
      },
    }),
  );
}
