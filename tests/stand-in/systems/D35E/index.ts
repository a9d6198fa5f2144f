/** A stand-in for D35E, written after the source of 2.4.3: stored totals, no roll hooks, an old-style sheet. */
import {
  Actor,
  ApplicationV1Sheet,
  button,
  ChatMessage,
  CONFIG,
  type Data,
  el,
  Roll,
  utils,
} from "../../client/index.ts";
import { field, purse, row, signed } from "../sheet-parts.ts";

class ActorPF extends Actor {
  rollSkill(id: string): Promise<unknown> {
    return this.#roll(id, utils.getProperty(this.system.skills, id).mod);
  }
  rollSavingThrow(id: string): Promise<unknown> {
    return this.#roll(id, this.system.attributes.savingThrows[id].total);
  }
  rollAbility(id: string): Promise<unknown> {
    return this.rollAbilityTest(id);
  }
  rollAbilityTest(id: string): Promise<unknown> {
    return this.#roll(id, this.system.abilities[id].mod);
  }

  async #roll(name: string, bonus: number): Promise<unknown> {
    const { total } = await new Roll(`1d20 ${signed(bonus)}`).evaluate();
    return ChatMessage.create({
      speaker: ChatMessage.getSpeaker({ actor: this }),
      content: `${name}: ${total}`,
    });
  }
}

class ActorSheetPF extends ApplicationV1Sheet {
  override _renderHTML(): Node {
    const { actor } = this;
    const { abilities, attributes, skills } = actor.system;
    const rollers = (things: Data, method: string) =>
      Object.entries<Data>(things).map(([id, { name = id, mod, total }]) =>
        button(`${name} ${signed(mod ?? total)}`, () => actor[method](id)),
      );
    return el(
      "div",
      {},
      row("Health", [field(actor, "Hit points", "attributes.hp.value")]),
      purse(actor),
      row("Checks", rollers(abilities, "rollAbility")),
      row("Saves", rollers(attributes.savingThrows, "rollSavingThrow")),
      row("Skills", rollers(skills, "rollSkill")),
    );
  }
}

export default function install(): void {
  // A class of its own each time, since modules wrap its methods.
  CONFIG.Actor.documentClass = class extends ActorPF {};
  CONFIG.Actor.sheetClass = ActorSheetPF;
}
