// Plays every game through a relay while killing the server, then checks that nothing was lost or doubled.
// The seed fixes the line-ups and the stream of choices and mishaps; the server's dice and the timing vary.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { python, run as runProgram } from "../../scripts/project.js";
import { wholeNumbers } from "../wire/options.js";
import { JauntServer } from "../wire/server.js";
import { auditActions, auditChanges, auditLedger } from "./audit.js";
import { keepPlaying } from "./table.js";
import { PLAYERS, World } from "./world.js";

const TABLES_A_WORLD = 5;

const { values: options } = parseArgs({
  options: {
    json: { type: "boolean" },
    seed: { type: "string", default: String(Date.now()) },
    tables: { type: "string", default: "50" },
    kills: { type: "string", default: "200" },
    actions: { type: "string", default: "50000" },
    minutes: { type: "string", default: "10" },
  },
});
const wanted = wholeNumbers(options, "seed", "tables", "kills", "actions", "minutes");

const count = (tally, name) => Object.assign(tally, { [name]: (tally[name] ?? 0) + 1 });
const ask = (script, argument) =>
  JSON.parse(
    runProgram(python, ["-m", script, argument], {
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: 2 ** 29,
    }),
  );

class Run {
  over = false;
  calm = false;
  acknowledged = [];
  firstPurses = new Map();
  problems = { lost: 0, doubled: 0, unbalanced: 0, faults: 0 };
  played = {};
  refused = {};
  mishaps = {};
  #draws = 0;

  random() {
    return (
      createHash("sha1")
        .update(`${wanted.seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  mishap(name, chance) {
    return !this.calm && this.random() < chance && Boolean(count(this.mishaps, name));
  }

  note(refusal, action, kind) {
    if (refusal) count(this.refused, refusal.key);
    else {
      count(this.played, kind);
      this.acknowledged.push(action);
    }
  }

  problem(kind, text) {
    if (++this.problems[kind] <= 10) console.error(`${kind}: ${text}`);
  }
}

const began = performance.now();
const run = new Run();
setTimeout(() => {
  throw new Error(`Not done after ${wanted.minutes} minutes, with ${run.acknowledged.length} actions.`);
}, wanted.minutes * 60_000).unref();

const lineups = ask("tests.soak.lineups", String(wanted.seed));
const server = await JauntServer.start();
const codes = await server.codes(2 * Math.ceil(wanted.tables / TABLES_A_WORLD));
const worlds = Array.from(
  { length: codes.length / 2 },
  (_, n) => new World(run, server, `world-${n}`, codes.slice(2 * n)),
);
for (const world of worlds) {
  await world.paired;
  await world.request({ tag: "enrol", people: PLAYERS });
}
const tables = Array.from({ length: wanted.tables }, (_, n) =>
  keepPlaying(run, worlds[n % worlds.length], lineups),
);

let kills = 0;
while (kills < wanted.kills) {
  const due = Math.max(run.acknowledged.length + 1, ((kills + 1) * wanted.actions) / wanted.kills);
  while (run.acknowledged.length < due) await sleep(2);
  await sleep(10 * run.random());
  await server.restart();
  if (++kills % 20 === 0) console.error(`${kills} kills, ${run.acknowledged.length} actions`);
}
run.over = true;
await Promise.all(tables);
run.calm = true;
await Promise.all(worlds.map((world) => world.settle()));
for (const world of worlds) {
  await auditLedger(run, world);
  await world.close();
}

await server.kill();
const stored = ask("tests.soak.stored", server.data);
if (!stored.intact) run.problem("faults", "SQLite finds the database damaged.");
auditActions(run, stored.actions);
const changes = auditChanges(run, stored.changes, worlds);
await server.stop().catch((error) => run.problem("faults", error.message));

const seconds = Math.round((performance.now() - began) / 1000);
const totals = {
  kills,
  actions: run.acknowledged.length,
  changes,
  ...run.problems,
  seconds,
  seed: wanted.seed,
};
const details = { played: run.played, mishaps: run.mishaps, refused: run.refused };
if (options.json) console.log(JSON.stringify({ ...totals, ...details }));
else for (const table of [...Object.values(details), totals]) console.table(table);
process.exitCode = Object.values(run.problems).some(Boolean) ? 1 : 0;
