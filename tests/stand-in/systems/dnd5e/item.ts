import { type Data, Item, type Loose, strict, utils } from "../../client/index.ts";
import { BasicRoll } from "./formulas.ts";
import { build } from "./rolls.ts";

class AttackActivity {
  readonly canUse = true;
  readonly range: Data;

  constructor(
    readonly source: Data,
    readonly item: Loose,
  ) {
    this.range = { ...source.range, ...(!source.range.override && item.system.range) };
    if (this.range.long > this.range.value) this.range.value = this.range.long;
    else this.range.value ||= this.range.reach;
  }

  get actor(): Loose {
    return this.item.actor;
  }

  #data(): Data {
    const { abilities } = this.actor.system;
    const { type, properties = [] } = this.item.system;
    const usual =
      this.item.type === "spell"
        ? ["int", "wis", "cha"]
        : properties.includes("fin")
          ? ["str", "dex"]
          : [type.value.endsWith("R") ? "dex" : "str"];
    const choices = abilities[this.source.attack.ability] ? [this.source.attack.ability] : usual;
    return {
      ...this.actor.getRollData(),
      mod: Math.max(...choices.map((ability) => abilities[ability].mod)),
    };
  }

  getAttackData(): Data {
    const data = this.#data();
    const prof = String(this.actor.system.attributes.prof);
    return BasicRoll.constructParts({ mod: data.mod, prof, bonus: this.source.attack.bonus }, data);
  }

  getDamageConfig(): Data {
    const base = this.item.system.damage?.base;
    const rolls = [...(base ? [base] : []), ...(this.source.damage?.parts ?? [])].flatMap((part: Data) => {
      const dice = part.number && part.denomination ? `${part.number}d${part.denomination}` : "";
      const formula = part.custom?.enabled
        ? part.custom.formula
        : [dice, part.bonus].filter(Boolean).join(" + ");
      const parts =
        part === base && /\dd\d/.test(formula) && !formula.includes("@mod") ? [formula, "@mod"] : [formula];
      return formula ? [{ parts, data: this.#data(), options: { type: part.types[0] } }] : [];
    });
    return { rolls };
  }

  rollAttack(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<unknown> {
    const rolls = [{ ...this.getAttackData(), options: {} }];
    return build(
      { ...config, hookNames: ["attack", "d20Test"], rolls, subject: this },
      dialog,
      message,
      `${this.item.name} attack`,
    );
  }
}
strict(AttackActivity.prototype, "AttackActivity");

export class Item5e extends Item {
  get identifier(): string {
    return this.system.identifier || this.name.toLowerCase().replace(/\W+/g, "-");
  }

  /** Its effects count only while it is worn and, if it must be, attuned. */
  get areEffectsSuppressed(): boolean {
    const { equipped, attunement, attuned } = this.system;
    return equipped === false || (attunement === "required" && !attuned);
  }

  override prepareData(): void {
    const { system } = this;
    if (this.type === "weapon") {
      const feet = system.properties?.includes("rch") ? 10 : 5;
      if (system.type.value.endsWith("R")) system.range.reach = null;
      else system.range.reach ??= system.range.units === "m" ? feet * 0.3 : feet;
    }
    if (!["class", "race", "feat", "spell"].includes(this.type))
      utils.mergeObject(system, { quantity: system.quantity ?? 1 });
    const activities = Object.values<Data>(system.activities ?? {});
    const attacks = activities
      .filter(({ type }) => type === "attack")
      .map((source) => new AttackActivity(source, this));
    system.activities = { getByType: (type: string) => (type === "attack" ? attacks : []) };
  }
}
