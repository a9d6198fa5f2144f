// One table's evening: game after game, each played from the choices on offer. It knows no game.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { PLAYERS } from "./world.js";

const MOST_TRIES = 120;

export async function keepPlaying(run, world, lineups) {
  while (!run.over) {
    const { table, owners } = await open(run, world, run.pick(lineups));
    if (!table) continue;
    for (let tries = 0; tries < MOST_TRIES && !run.over; tries++) {
      const seen = await sight(world, table);
      if (seen.head.status === "faulted") run.problem("faults", `A ${seen.head.game} table faulted.`);
      // A finished game is often taken back, since that is when money has moved.
      if (run.random() < (seen.head.status === "over" ? 0.3 : 0.02)) await undo(run, world, table);
      else if (seen.head.status === "playing") await answer(run, world, table, seen, owners);
      else break;
    }
    await world.request({ tag: "clear", table });
  }
}

async function sight(world, table) {
  while (!world.tables.has(table)) await sleep(5);
  return world.tables.get(table);
}

async function open(run, world, { terms, cast, shelf }) {
  const characters = cast.map(({ name, sheet, npc }) => {
    const owners = npc ? [] : [run.pick(PLAYERS).id];
    return { id: randomUUID(), name, sheet, owners, home: "foundry", extra: true };
  });
  for (const { id, sheet } of characters) run.firstPurses.set(id, sheet.purse);
  for (const item of shelf) await world.request({ tag: "shelve", item });
  await world.request(world.actors.enrol(characters));
  const seats = characters.map(({ id }, seat) => ({ character: id, token: id, persona: cast[seat].persona }));
  const { finding, refusal } = await world.request({ tag: "open", terms, seats });
  run.note(refusal, [finding?.table, "open"], terms.tag);
  return { table: finding?.table, owners: characters.map(({ owners }) => owners[0]) };
}

/** Mostly a main choice of a seat that is awaited, so that games end; now and then anything at all. */
async function answer(run, world, table, seen, owners) {
  const anything = run.random() < 0.1;
  const offered = [...seen.prompts].flatMap(([seat, prompt]) =>
    prompt.offers.map((offer) => ({ seat, prompt, offer })),
  );
  const main = offered.filter(({ prompt, offer }) => (prompt.awaited || !seen.awaited.length) && !offer.rare);
  if (!offered.length) return;
  const { seat, prompt, offer } = run.pick(anything || !main.length ? offered : main);
  const { choice } = offer;
  const { refusal } = await world.request(
    { tag: "answer", table, seat, prompt: prompt.id, choice },
    owners[seat],
  );
  run.note(refusal, [table, "answer", seat, choice], seen.head.game);
  if (refusal) await sleep(20);
}

async function undo(run, world, table) {
  const { finding } = await world.request({ tag: "read-steps", table });
  if (!finding?.steps.length) return;
  const step = run.pick(finding.steps.slice(0, 4)).number;
  const { refusal } = await world.request({ tag: "undo", table, step });
  run.note(refusal, [table, "undo", step], "undo");
}
