/** Rolls: sums of dice and numbers, and their JSON. */
import type { Data, Loose } from "../data.ts";
import { strict } from "./strict.ts";

class RollTerm {
  options: Data;
  _evaluated: boolean;
  constructor({ options = {}, evaluated = false }: Data) {
    this.options = options;
    this._evaluated = evaluated;
  }
  get flavor(): string {
    return this.options.flavor ?? "";
  }
  get isDeterministic(): boolean {
    return !(this instanceof Die);
  }
  toJSON(): Data {
    const { _evaluated, ...fields } = this;
    return { class: this.constructor.name, evaluated: _evaluated, ...fields };
  }
}
strict(RollTerm.prototype, "RollTerm");

class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: Data[];
  constructor(data: Data) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }
  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get total(): number {
    return this.results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
  }
}

class NumericTerm extends RollTerm {
  number: number;
  constructor(data: Data) {
    super(data);
    this.number = data.number;
  }
  get expression(): string {
    return String(this.number);
  }
  get total(): number {
    return this.number;
  }
}

class OperatorTerm extends RollTerm {
  operator: string;
  constructor(data: Data) {
    super(data);
    this.operator = data.operator;
  }
  get expression(): string {
    return this.operator;
  }
}

export const terms = { Die, DiceTerm: Die, NumericTerm, OperatorTerm, RollTerm };

function parse(formula: string): RollTerm[] {
  const found = formula.matchAll(/([+-])|(\d*)d(\d+)([a-z\d=]*)(?:\[(.*?)\])?|(\d+)(?:\[(.*?)\])?|(\S)/g);
  return Array.from(found, ([, operator, count, faces, modifiers, dieFlavor, number, flavor, strange]) => {
    if (strange) throw new Error(`The stand-in cannot read the formula "${formula}"`);
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number: Number(number), options: { flavor } });
    const die = { number: Number(count || 1), faces: Number(faces), modifiers: modifiers ? [modifiers] : [] };
    return new Die({ ...die, options: { flavor: dieFlavor } });
  });
}

export class Roll {
  terms: Loose[];
  total: number | undefined = undefined;
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    public options: Data = {},
  ) {
    this.terms = parse(formula);
  }

  /** As in Foundry, the formula is parsed first, and the total is trusted. */
  static fromData(data: Data): Roll {
    const roll = new Roll(data.formula, {}, data.options);
    roll.terms = data.terms.map((term: Data) => new (terms as Data)[term.class](term));
    return Object.assign(roll, { total: data.total, _evaluated: data.evaluated ?? true });
  }
  static fromJSON(json: string): Roll {
    return Roll.fromData(JSON.parse(json));
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }
  get formula(): string {
    return this.terms.map((term) => term.expression).join(" ");
  }

  /** Modifiers such as `kh` are not applied: no test judges by a roll made in the browser. */
  async evaluate(): Promise<this> {
    let sign = 1;
    this.total = 0;
    for (const term of this.terms) {
      term._evaluated = true;
      while (term instanceof Die && term.results.length < term.number) {
        term.results.push({ result: 1 + Math.floor(Math.random() * term.faces), active: true });
      }
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [this.total, sign] = [this.total + sign * term.total, 1];
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return { class: "Roll", options, dice: [], formula, terms: this.terms, total, evaluated };
  }
}
strict(Roll.prototype, "Roll");
