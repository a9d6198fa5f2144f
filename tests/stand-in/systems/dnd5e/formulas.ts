import { type Data, utils } from "../../client/index.ts";

const DIE = /(\d*|\(\d+\))d(\d+)[a-z\d<>=]*/g;

export class BasicRoll {
  total = 0;
  constructor(
    readonly formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {}

  static replaceFormulaData(formula: string, data: Data, { missing }: Data = {}): string {
    return formula.replace(/@([\w.-]+)/g, (whole, path) =>
      String(utils.getProperty(data, path) ?? missing ?? whole).trim(),
    );
  }

  /** Each value that is set becomes a part named after its key. */
  static constructParts(values: Data, data: Data): { parts: string[]; data: Data } {
    const given = Object.entries(values).filter(([, value]) => value || value === 0);
    for (const [key, value] of given) {
      utils.setProperty(
        data,
        key,
        typeof value === "string" ? BasicRoll.replaceFormulaData(value, data, { missing: 0 }) : value,
      );
    }
    return { parts: given.map(([key]) => `@${key}`), data };
  }

  evaluateSync({ minimize, maximize }: Data = {}): this {
    return this.#add((faces) => {
      if (!minimize && !maximize)
        throw new Error("This Roll contains terms that cannot be synchronously evaluated");
      return minimize ? 1 : faces;
    });
  }

  async evaluate(): Promise<this> {
    return this.#add((faces) => 1 + Math.floor(Math.random() * faces));
  }

  #add(face: (faces: number) => number): this {
    const arithmetic = BasicRoll.replaceFormulaData(this.formula, this.data, { missing: 0 })
      .replace(/\[.*?\]/g, "")
      .replace(DIE, (_, count, faces) => `(${count || 1} * ${face(Number(faces))})`)
      .replace(/[+-]/g, " $& ")
      .replace(/floor|ceil|max|min/g, "Math.$&");
    this.total = new Function(`return ${arithmetic}`)();
    return this;
  }
}

/** As in a printed total: a formula with any die in it counts for nothing. */
export function simplifyBonus(formula: unknown, data: Data): number {
  const text = BasicRoll.replaceFormulaData(String(formula || 0), data, { missing: 0 });
  return text.match(DIE) ? 0 : new BasicRoll(text).evaluateSync().total;
}
