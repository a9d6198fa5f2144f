/** The games' own icons, as classes for Foundry's controls. */
import { type ComponentChild, render } from "preact";
import { GAMES } from "../ui/games";
import { Icon } from "../ui/kit";
import { ID } from "./core";

export const glyph = (id: string) => `cj-glyph cj-glyph-${id}`;

function rule(id: string, icon: ComponentChild): string {
  const holder = document.createElement("div");
  render(icon, holder);
  const svg = new XMLSerializer().serializeToString(holder.firstElementChild as Element);
  render(null, holder);
  return `.cj-glyph-${id}{--cj-glyph:url("data:image/svg+xml,${encodeURIComponent(svg)}")}`;
}

/** Before any window pops out, since a pop-out gets only the styles that exist by then. */
export function defineGlyphs(): void {
  const rules = [rule(ID, <Icon name="lantern" />), ...GAMES.map((each) => rule(each.id, <each.Icon />))];
  document.head.appendChild(document.createElement("style")).textContent = rules.join("\n");
}
