import { ActorSheetV2, button, CONFIG, type Data, el } from "../../client/index.ts";
import { field, purse, row, signed } from "../sheet-parts.ts";
import { ABILITIES } from "./config.ts";

/** As in dnd5e, a click opens the roll dialog, and a shift-click skips it. */
export class CharacterActorSheet extends ActorSheetV2 {
  override _renderHTML(): Node {
    const { actor } = this;
    if (!("skills" in actor.system)) return el("p", {}, actor.name);
    const roller = (label: string, total: number, method: string, config: Data) =>
      button(`${label} ${signed(total)}`, (event) => actor[method]({ ...config, event }));
    const abilities = Object.entries<Data>(actor.system.abilities);
    const trained = (kind: string, method: string) =>
      Object.entries<Data>(actor.system[`${kind}s`]).map(([key, { total }]) =>
        roller(CONFIG.DND5E[`${kind}s`][key]?.label ?? key, total, method, { [kind]: key }),
      );
    const items = actor.items.map((item: Data) => {
      const [attack] = item.system.activities.getByType("attack");
      return attack ? button(item.name, (event) => attack.rollAttack({ event })) : el("span", {}, item.name);
    });
    const health = [
      field(actor, "Hit points", "attributes.hp.value"),
      field(actor, "Temporary", "attributes.hp.temp"),
    ];
    return el(
      "div",
      {},
      row("Health", [
        ...health,
        field(actor, "Exhaustion", "attributes.exhaustion"),
        [...actor.statuses].join(", "),
      ]),
      purse(actor),
      row(
        "Checks",
        abilities.map(([ability, { mod }]) =>
          roller(`${ABILITIES[ability]} check`, mod, "rollAbilityCheck", { ability }),
        ),
      ),
      row(
        "Saves",
        abilities.map(([ability, { save }]) =>
          roller(`${ABILITIES[ability]} save`, save.value, "rollSavingThrow", { ability }),
        ),
      ),
      row("Skills", trained("skill", "rollSkill")),
      row("Tools", trained("tool", "rollToolCheck")),
      row("Items", items),
    );
  }
}
