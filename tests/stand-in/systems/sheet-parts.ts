/** What the systems' plain sheets are made of. */
import { type Data, el, type Loose, utils } from "../client/index.ts";

export const signed = (total: number) => (total < 0 ? String(total) : `+${total}`);

export const row = (title: string, parts: (Node | string)[]) =>
  el("fieldset", { style: "display: flex; flex-wrap: wrap; gap: 4px" }, el("legend", {}, title), ...parts);

/** A number under `system` that can be edited by hand. */
export function field(actor: Loose, label: string, path: string): HTMLElement {
  const onchange = ({ target }: Data) => actor.update({ [`system.${path}`]: Number(target.value) });
  const value = String(utils.getProperty(actor.system, path) ?? 0);
  return el(
    "label",
    {},
    `${label} `,
    el("input", { type: "number", style: "width: 4.5em", value, onchange }),
  );
}

export const purse = (actor: Loose) =>
  row(
    "Coins",
    Object.keys(actor.system.currency).map((coin) => field(actor, coin, `currency.${coin}`)),
  );
