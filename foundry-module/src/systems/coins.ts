/** Coins in and out of a purse, as a person would count them. */

const WORTH = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 } as const;

type Denomination = keyof typeof WORTH;
export type Purse = Partial<Record<Denomination, number | null>>;
type Coins = Record<Denomination, number>;

const LARGEST_FIRST = Object.keys(WORTH) as Denomination[];
const HANDED_OUT: Denomination[] = ["gp", "sp", "cp"];

export function worth(purse: Purse): number {
  const copper = LARGEST_FIRST.reduce((sum, coin) => sum + Math.max(0, purse[coin] ?? 0) * WORTH[coin], 0);
  // 0.29 gp is 28.999… cp in floating point.
  return Math.floor(copper + 1e-6);
}

/** The counts that differ once `copper` is gained, or paid as far as the purse goes; and the true gain. */
export function transact(purse: Purse, copper: number): { counts: Purse; gained: number } {
  const before = worth(purse);
  const coins = Object.fromEntries(
    LARGEST_FIRST.map((coin) => [coin, Math.floor(Math.max(0, purse[coin] ?? 0))]),
  ) as Coins;
  // A sheet may hold half a gold piece, which becomes silver.
  receive(coins, before - worth(coins));
  const gained = Math.max(copper, -before) || 0;
  if (gained < 0) pay(coins, -gained);
  else receive(coins, gained);
  const changed = LARGEST_FIRST.filter((coin) => coins[coin] !== (purse[coin] ?? 0));
  return { counts: Object.fromEntries(changed.map((coin) => [coin, coins[coin]])), gained };
}

function receive(coins: Coins, copper: number): void {
  let rest = copper;
  for (const coin of HANDED_OUT) {
    coins[coin] += Math.floor(rest / WORTH[coin]);
    rest %= WORTH[coin];
  }
}

/** Pay exactly where the coins allow; otherwise break the smallest coin that covers the rest. */
function pay(coins: Coins, copper: number): void {
  const held = { ...coins };
  let owed = copper;
  for (const coin of LARGEST_FIRST) {
    const count = Math.min(coins[coin], Math.floor(owed / WORTH[coin]));
    coins[coin] -= count;
    owed -= count * WORTH[coin];
  }
  const broken = LARGEST_FIRST.filter((coin) => coins[coin] > 0).at(-1);
  if (!owed || !broken) return;
  coins[broken] -= 1;
  let change = WORTH[broken] - owed;
  // Small coins that the broken one has made needless stay in the purse.
  for (const coin of LARGEST_FIRST.filter((coin) => WORTH[coin] < WORTH[broken])) {
    const kept = Math.min(held[coin] - coins[coin], Math.floor(change / WORTH[coin]));
    coins[coin] += kept;
    change -= kept * WORTH[coin];
  }
  receive(coins, change);
}

/** What a price comes to; a currency of the world's own has no known worth. */
export function priced(count: number, coin: string): number {
  return worth({ [coin]: count });
}
