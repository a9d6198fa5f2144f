import { ActiveEffect, Actor, type Data, game, Hooks, type Loose, utils } from "../../client/index.ts";
import { EXHAUSTION, isSix } from "./config.ts";
import { AdvantageModeField } from "./modes.ts";
import { prepareCreature } from "./prepare.ts";
import { partsOf, rollAbility, rollTrained } from "./rolls.ts";

export class ActiveEffect5e extends ActiveEffect {
  /** Foundry 14 keeps the changes in `system`. */
  override prepareData(): void {
    this.changes = this.system.changes ?? this.changes;
    if (game.release.generation > 13) this.system.changes = this.changes;
  }
}

export class Actor5e extends Actor {
  override prepareData(): void {
    if (this.type === "character" || this.type === "npc") prepareCreature(this);
    if (this.type !== "group") return;
    this.system.members = this.system.members.map(({ actor: id }: Data) => ({
      get actor() {
        return game.actors.get(id) ?? null;
      },
    }));
  }

  get appliedEffects(): Loose[] {
    const granted = this.items
      .filter((item: Data) => !item.areEffectsSuppressed)
      .flatMap((item: Data) => item.effects.filter((effect: Data) => effect._source.transfer));
    return [...this.effects, ...granted].filter(
      (effect) => !effect.disabled && effect._source.type !== "enchantment",
    );
  }

  get concentration(): Data {
    const effects = this.effects.filter((effect: Data) => effect.statuses.has("concentrating"));
    return {
      effects: new Set(effects),
      items: new Set(effects.map((effect: Data) => this.items.get(effect.flags.dnd5e.item.id))),
    };
  }

  getRollData(): Data {
    const scale: Data = {};
    for (const { identifier, system } of this.itemTypes.class) {
      for (const { type, configuration, title } of Object.values<Data>(system.advancement ?? {})) {
        if (type !== "ScaleValue") continue;
        const reached = Object.entries<Data>(configuration.scale).filter(
          ([level]) => Number(level) <= system.levels,
        );
        const name = configuration.identifier || title.toLowerCase().replaceAll(" ", "-");
        utils.setProperty(scale, `${identifier}.${name}`, reached.at(-1)?.[1].value);
      }
    }
    return { ...this.system, scale, prof: this.system.attributes.prof };
  }

  async rollSkill(config: Data, dialog: Data = {}, message: Data = {}) {
    return rollTrained(this, "skill", config, dialog, message);
  }
  async rollToolCheck(config: Data, dialog: Data = {}, message: Data = {}) {
    return rollTrained(this, "tool", config, dialog, message);
  }
  async rollAbilityCheck(config: Data, dialog: Data = {}, message: Data = {}) {
    return rollAbility(this, "check", config, dialog, message);
  }
  async rollSavingThrow(config: Data, dialog: Data = {}, message: Data = {}) {
    return rollAbility(this, "save", config, dialog, message);
  }

  getInitiativeRollConfig(): Data {
    const sources = AdvantageModeField.combineFields(this.system, [
      "abilities.dex.check.roll.mode",
      "attributes.init.roll.mode",
    ]);
    const options = {
      ...sources,
      halflingLucky: this.flags.dnd5e?.halflingLucky ?? false,
      minimum: -Infinity,
    };
    return { ...partsOf(this, "initiative", "dex", 0), options, subject: this };
  }

  async applyDamage(damages: Data[], options: Data = {}): Promise<this> {
    const { traits, attributes } = this.system;
    const has = (trait: string, type: string) =>
      traits[trait].value.has(type) || traits[trait].value.has("ALL");
    const taken = ({ value, type }: Data) =>
      has("di", type) ? 0 : Math.trunc(value / (has("dr", type) ? 2 : 1)) * (has("dv", type) ? 2 : 1);
    const amount = damages.reduce((sum, damage) => sum + taken(damage), 0);
    const { value, temp } = attributes.hp;
    const absorbed = Math.min(temp, amount);
    const updates = {
      "system.attributes.hp.temp": temp - absorbed,
      "system.attributes.hp.value": Math.max(0, value - amount + absorbed),
    };
    if (!Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options)) return this;
    await this.update(updates);
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
    return this;
  }

  override async _preUpdate(changed: Data, options: Data): Promise<void> {
    const { hp, exhaustion } = this.system.attributes ?? {};
    options.dnd5e = { hp: { ...hp }, originalExhaustion: exhaustion };
    // Foundry sends only what differs from the source, unless told otherwise.
    const attributes = changed.system?.attributes;
    if (
      attributes &&
      options.diff !== false &&
      attributes.exhaustion === this._source.system.attributes.exhaustion
    )
      delete attributes.exhaustion;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    const attributes = changed.system?.attributes ?? {};
    if (userId === game.userId && Number.isFinite(attributes.exhaustion))
      this.#exhaust(attributes.exhaustion).catch(console.error);
    if (!attributes.hp) return;
    const hp = this.system.attributes.hp.value - options.dnd5e.hp.value;
    const temp = this.system.attributes.hp.temp - options.dnd5e.hp.temp;
    const total = hp + temp;
    if (total)
      Hooks.callAll(
        total > 0 ? "dnd5e.healActor" : "dnd5e.damageActor",
        this,
        { hp, temp, total },
        changed,
        userId,
      );
  }

  /** A second write, which the update that caused it does not wait for. */
  async #exhaust(level: number): Promise<unknown> {
    const effect = this.effects.get(EXHAUSTION);
    const data = isSix() ? { "system.level": level } : { "flags.dnd5e.exhaustionLevel": level };
    if (level < 1) return effect?.delete();
    if (effect) return effect.update(data);
    return ActiveEffect.create(
      { _id: EXHAUSTION, name: "Exhaustion", statuses: ["exhaustion"], ...data },
      { parent: this, keepId: true },
    );
  }
}
