/** The games' own icons, as classes for Foundry's controls. */
import { type ComponentChild, render } from "preact";
import { GAMES } from "../ui/games";
import { Icon } from "../ui/kit";
import { ID } from "./core";

export const glyph = (id: string) => `cj-glyph cj-glyph-${id}`;

function rule(id: string, icon: ComponentChild): string {
  const holder = document.createElement("div");
  render(icon, holder);
  const art = holder.firstElementChild as SVGSVGElement;
  // As a picture it is out of reach of our stylesheet, which is what makes it line art.
  const width = art.viewBox.baseVal.width / 16;
  art.style.cssText = `fill:none;stroke:#000;stroke-width:${width};stroke-linecap:round;stroke-linejoin:round`;
  const svg = new XMLSerializer().serializeToString(art);
  render(null, holder);
  return `.cj-glyph-${id}{--cj-glyph:url("data:image/svg+xml,${encodeURIComponent(svg)}")}`;
}

/** Before any window pops out, since a pop-out gets only the styles that exist by then. */
export function defineGlyphs(): void {
  const rules = [rule(ID, <Icon name="lantern" />), ...GAMES.map((each) => rule(each.id, <each.Icon />))];
  document.head.appendChild(document.createElement("style")).textContent = rules.join("\n");
}
