import type { Roll as ServerRoll } from "../../generated";

const term = (name: string, fields: object) => ({ class: name, options: {}, evaluated: true, ...fields });

/** A roll of the server's as one of Foundry's, already evaluated, so that nothing rolls it again. */
export function foundryRoll({ total, face, parts, dropped }: ServerRoll): Roll {
  const terms: object[] = [];
  const formula: string[] = [];
  let counted = 0;
  const add = (value: number, text: string, made: object) => {
    const operator = value < 0 ? "-" : "+";
    terms.push(term("OperatorTerm", { operator }), made);
    formula.push(operator, text);
    counted += value;
  };
  const addNumber = (value: number) => {
    if (value) add(value, String(Math.abs(value)), term("NumericTerm", { number: Math.abs(value) }));
  };
  const addDice = (sign: number, faces: number, kept: readonly number[], lost: readonly number[] = []) => {
    const results = [
      ...kept.map((result) => ({ result, active: true })),
      ...lost.map((result) => ({ result, active: false, discarded: true })),
    ];
    const sum = sign * kept.reduce((a, b) => a + b, 0);
    add(
      sum,
      `${results.length}d${faces}`,
      term("Die", { number: results.length, faces, modifiers: [], results }),
    );
    return sum;
  };

  addDice(1, 20, [face], dropped);
  for (const { value, faces, shown } of parts) {
    addNumber(value - (shown.length ? addDice(value < 0 ? -1 : 1, faces, shown) : 0));
  }
  addNumber(total - counted);
  const data = { class: "Roll", options: {}, dice: [], total, evaluated: true };
  return Roll.fromData({
    ...data,
    formula: formula.slice(1).join(" "),
    terms: terms.slice(1),
  } as never) as Roll;
}
