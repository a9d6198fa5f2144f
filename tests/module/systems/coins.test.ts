import { expect, test } from "vitest";
import { type Purse, transact, worth } from "../../../foundry-module/src/systems/coins.ts";

const after = (purse: Purse, copper: number) => ({ ...purse, ...transact(purse, copper).counts });

test.each<[string, Purse, number, Purse]>([
  ["winnings of 5 sp arrive as silver", { gp: 1 }, 50, { gp: 1, sp: 5 }],
  ["a large win arrives as gold", {}, 160_123, { gp: 1601, sp: 2, cp: 3 }],
  ["electrum is spent", { ep: 3 }, -100, { ep: 1 }],
  ["change for electrum is silver", { ep: 1 }, -20, { ep: 0, sp: 3 }],
  ["change for gold is never electrum", { gp: 1 }, -50, { gp: 0, sp: 5 }],
  ["gold pays a price in gold", { gp: 2, cp: 500 }, -100, { gp: 1, cp: 500 }],
  ["the smallest coin that will do is broken", { pp: 1, gp: 1 }, -5, { pp: 1, gp: 0, sp: 9, cp: 5 }],
  [
    "small coins stay when a large one must be broken anyway",
    { pp: 1, cp: 30 },
    -100,
    { pp: 0, gp: 9, cp: 30 },
  ],
  ["half a gold piece is five silver", { gp: 1.5 }, -20, { gp: 1, sp: 3 }],
])("table 15: %s", (_, purse, copper, expected) => {
  expect(after(purse, copper)).toEqual(expected);
});

test("table 15, 16: every small purse pays every price exactly, or all that it has", () => {
  for (let n = 0; n < 3 ** 5; n++) {
    const [pp, gp, ep = 0, sp, cp] = [...n.toString(3).padStart(5, "0")].map(Number);
    const purse = { pp, gp, ep, sp, cp } as Purse;
    for (const price of [0, 1, 3, 10, 25, 50, 60, 99, 100, 151, 999, 1000, 1111, 5000]) {
      const left = after(purse, -price);
      const paid = Math.min(price, worth(purse));
      expect([transact(purse, -price).gained + paid, worth(left)]).toEqual([0, worth(purse) - paid]);
      expect(Math.min(...(Object.values(left) as number[]), ep - (left.ep ?? 0))).toBeGreaterThanOrEqual(0);
    }
  }
});
