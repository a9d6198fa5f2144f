// The load and the stopwatch, the same for every contender.
//
// A server has `pid`, `startMs`, `openTable(number)` and `stop()`. A table has `act()`, which resolves when
// all six viewers have their update; `close()`; and perhaps `ready()`, for work between timed actions.
import { setTimeout as sleep } from "node:timers/promises";
import pidusage from "pidusage";

export const SEATS = 6;

/** Waits for each of a table's viewers to hear of an action. */
export class Arrivals {
  #heard = new Set();
  #resolve;

  all() {
    this.#heard.clear();
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  note(viewer) {
    if (this.#heard.add(viewer).size === SEATS) this.#resolve?.();
  }
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** Runs every table's loop to its end. One that hangs is an error, or it would only look slow. */
async function everyTable(tables, seconds, loop) {
  const began = performance.now();
  const watchdog = setTimeout(
    () => {
      throw new Error("An action never reached all six viewers.");
    },
    (seconds + 20) * 1000,
  );
  await Promise.all(tables.map((table, number) => loop(table, number, began, began + seconds * 1000)));
  clearTimeout(watchdog);
  return (performance.now() - began) / 1000;
}

/** Each table acts again as soon as its last action has arrived. */
async function flatOut(server, tables, seconds) {
  let actions = 0;
  const [before, own] = [await pidusage(server.pid), process.cpuUsage()];
  const took = await everyTable(tables, seconds, async (table, _number, _began, end) => {
    while (performance.now() < end) {
      await table.ready?.();
      await table.act();
      actions++;
    }
  });
  const [after, { user, system }] = [await pidusage(server.pid), process.cpuUsage(own)];
  return {
    actions_per_s: actions / took,
    cpu_us_per_action: ((after.ctime - before.ctime) * 1000) / actions,
    driver_cpu_us_per_action: (user + system) / actions,
  };
}

/** The tables take evenly spaced turns. Being late for one counts against the next action's latency. */
async function paced(server, tables, seconds, rate) {
  const waits = [];
  const gap = 1000 / rate;
  await everyTable(tables, seconds, async (table, number, began, end) => {
    for (let due = began + number * gap; due < end; due += tables.length * gap) {
      await table.ready?.();
      const early = due - performance.now();
      if (early > 0) await sleep(early);
      const from = early > 0 ? performance.now() : due;
      await table.act();
      waits.push(performance.now() - from);
    }
  });
  const { memory } = await pidusage(server.pid);
  return { p50_ms: percentile(waits, 0.5), p99_ms: percentile(waits, 0.99), memory_mb: memory / 2 ** 20 };
}

export async function measure(server, { tables: count, seconds, rate }) {
  const tables = [];
  try {
    for (let number = 0; number < count; number++) tables.push(await server.openTable(number));
    await flatOut(server, tables, Math.min(1, seconds));
    // The paced load comes first, so that memory is read after about the same amount of play.
    const steady = await paced(server, tables, seconds, rate);
    return { ...(await flatOut(server, tables, seconds)), ...steady, start_ms: server.startMs };
  } finally {
    for (const table of tables) await table.close();
    await server.stop();
  }
}
