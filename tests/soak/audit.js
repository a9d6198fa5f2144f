// The reckoning: what the clients recorded, against the ledger and the database.

/** Each purse must have moved by what the ledger says of it, and the ledger must sum to zero. */
export async function auditLedger(run, world) {
  const { balances } = (await world.request({ tag: "read-ledger" })).finding;
  if (balances.reduce((sum, { copper }) => sum + copper, 0))
    run.problem("unbalanced", "A ledger is not level.");
  const gains = new Map(balances.map(({ party, copper }) => [party.character, copper]));
  for (const [id, { name, sheet }] of world.actors.characters) {
    const [gained, entered] = [sheet.purse - run.firstPurses.get(id), gains.get(id) ?? 0];
    if (sheet.purse !== null && gained !== entered) {
      run.problem("unbalanced", `${name} (${id}) gained ${gained} cp, and the ledger says ${entered}.`);
    }
  }
}

/** The stored actions must be just those that were acknowledged. */
export function auditActions(run, stored) {
  const surplus = new Map();
  for (const [actions, sign] of [
    [stored, 1],
    [run.acknowledged, -1],
  ]) {
    for (const action of actions.map((each) => JSON.stringify(each))) {
      surplus.set(action, (surplus.get(action) ?? 0) + sign);
    }
  }
  for (const [action, count] of surplus) {
    for (let n = 0; n < Math.abs(count); n++) run.problem(count > 0 ? "doubled" : "lost", action);
  }
}

/** An item waits for the GM's word, which the soak never gives. */
function isNotForTheRelay({ change: { edit }, receipt, held }) {
  return edit.tag === "handover" && (held || receipt);
}

/** The changes that reached sheets must be just those stored, with the same receipts. */
export function auditChanges(run, stored, worlds) {
  const made = new Map(worlds.flatMap(({ actors }) => [...actors.receipts]));
  for (const id of made.keys()) {
    if (!(id in stored)) run.problem("doubled", `Change ${id} reached a sheet, and was never stored.`);
  }
  const idle = Object.entries(stored).filter(([id]) => made.get(id) === 0);
  const reversalsOfNothing = new Set(idle.map(([, errand]) => errand.reversal));
  for (const [id, errand] of Object.entries(stored)) {
    const { change, receipt, blank } = errand;
    const needless = isNotForTheRelay(errand) || (blank && receipt && reversalsOfNothing.has(id));
    if (made.has(id) ? made.get(id) !== receipt?.amount : !needless) {
      run.problem(
        "lost",
        `${JSON.stringify(change)} made ${made.get(id)}, stored as ${JSON.stringify(receipt)}`,
      );
    }
  }
  return made.size;
}
