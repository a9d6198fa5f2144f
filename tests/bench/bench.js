// Our server against boardgame.io, in turn, on loopback. See docs/performance.md for the method.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { python, run } from "../../scripts/project.js";
import { wholeNumbers } from "../wire/options.js";
import { startBoardgame } from "./boardgame.js";
import { startJaunt } from "./jaunt.js";
import { measure, percentile } from "./measure.js";

const CONTENDERS = {
  direct: () => startJaunt({ relayed: false, tables: load.tables }),
  relay: () => startJaunt({ relayed: true, tables: load.tables }),
  memory: () => startBoardgame({ onFiles: false }),
  flatfile: () => startBoardgame({ onFiles: true }),
};

const { values: options } = parseArgs({
  options: {
    json: { type: "boolean" },
    runs: { type: "string", default: "5" },
    tables: { type: "string", default: "100" },
    seconds: { type: "string", default: "5" },
    rate: { type: "string", default: "200" },
    only: { type: "string", default: [...Object.keys(CONTENDERS), "odds"].join() },
  },
});
const load = wholeNumbers(options, "runs", "tables", "seconds", "rate");
const wanted = options.only.split(",");
const strange = wanted.find((name) => name !== "odds" && !(name in CONTENDERS));
if (strange) throw new Error(`--only takes ${Object.keys(CONTENDERS).join(", ")} and odds, not ${strange}.`);

const round = (value) => Number(value.toPrecision(4));
const rounded = (figures) => Object.fromEntries(Object.entries(figures).map(([k, v]) => [k, round(v)]));

const runs = Object.fromEntries(wanted.filter((name) => name in CONTENDERS).map((name) => [name, []]));
for (let number = 1; number <= load.runs; number++) {
  for (const [name, results] of Object.entries(runs)) {
    results.push(rounded(await measure(await CONTENDERS[name](), load)));
    console.error(`run ${number}, ${name}: ${JSON.stringify(results.at(-1))}`);
  }
}

const medians = {};
for (const [name, results] of Object.entries(runs)) {
  const median = (figure) =>
    percentile(
      results.map((result) => result[figure]),
      0.5,
    );
  medians[name] = Object.fromEntries(Object.keys(results[0]).map((figure) => [figure, median(figure)]));
}
const odds = wanted.includes("odds")
  ? rounded(JSON.parse(run(python, ["-m", "tests.bench.odds"], { stdio: ["ignore", "pipe", "inherit"] })))
  : {};
const ratio = (ours, theirs) =>
  ours in medians && theirs in medians
    ? round(medians[ours].actions_per_s / medians[theirs].actions_per_s)
    : null;
const summary = {
  direct_vs_flatfile: ratio("direct", "flatfile"),
  relay_vs_memory: ratio("relay", "memory"),
  ...odds,
};
const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;

if (options.json) {
  console.log(JSON.stringify({ ...summary, ...medians, load, machine }));
} else {
  console.table(medians);
  console.table(summary);
  console.log(`Medians of ${load.runs} runs at ${load.tables} tables, on ${machine}`);
}
