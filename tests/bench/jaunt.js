// Tables on our server: a GM and five players run the sample chase over and over, in a world of their own.
import { Actors } from "../wire/actors.js";
import { connect, demand, View } from "../wire/client.js";
import { JauntServer } from "../wire/server.js";
import { Arrivals, SEATS } from "./measure.js";

const PEOPLE = Array.from({ length: SEATS }, (_, seat) =>
  seat
    ? { id: `player-${seat}`, name: `Player ${seat}`, role: "player" }
    : { id: "gm", name: "GM", role: "gm" },
);
const TERMS = {
  tag: "chase",
  course: "dock-ward",
  runners: PEOPLE.map((_, seat) => (seat ? { role: "pursuer", start: -30 - 5 * seat } : { role: "quarry" })),
};

/** The GM plays the quarry. It is no NPC, whose unseen rolls would send the players nothing to wait for. */
function runners(home) {
  return PEOPLE.map((person, seat) => ({
    id: `runner-${seat}`,
    name: `Runner ${seat}`,
    owners: [person.id],
    home,
    sheet: { abilities: { str: seat % 3, dex: 3, con: 2 }, hp: 60, exhaustion: 0, purse: 5000 },
  }));
}

/** Relayed, all six views share the GM's socket and the sheets are Foundry's. Otherwise each has a socket. */
async function openTable(server, code, number, relayed) {
  const [arrivals, actors] = [new Arrivals(), new Actors()];
  const views = PEOPLE.map(() => new View());
  const applying = new Set();
  const sockets = [];

  function listen(hello) {
    const own = sockets.length;
    const socket = connect(server, hello);
    socket.on("post", ({ letters }) => {
      for (const letter of letters) {
        const viewer = letter.to ? PEOPLE.findIndex(({ id }) => id === letter.to) : own;
        for (const news of letter.news) {
          views[viewer].hear(news);
          if (news.tag === "table") arrivals.note(viewer);
          if (news.tag === "outbox") news.changes.forEach(apply);
        }
      }
    });
    sockets.push(socket);
  }
  const as = (seat, command) =>
    relayed && seat ? demand(sockets[0], command, PEOPLE[seat].id) : demand(sockets[seat], command);
  function apply(change) {
    const done = as(0, actors.apply(change)).then(() => applying.delete(done));
    applying.add(done);
  }

  listen({ code, world: { id: `world-${number}`, title: "Benchmark" }, user: PEOPLE[0] });
  await as(0, { tag: "watch" });
  await as(0, { tag: "enrol", people: PEOPLE });
  for (let seat = 1; seat < SEATS; seat++) {
    if (!relayed) {
      const { url } = await as(0, { tag: "invite", person: PEOPLE[seat] });
      listen({ token: new URLSearchParams(new URL(url).hash.slice(1)).get("token") });
    }
    await as(seat, { tag: "watch" });
  }

  let table;
  return {
    /** Clearing a finished chase and opening the next cost the server time, but count as no action. */
    async ready() {
      if (table && views[0].tables.get(table).head.status === "playing") return;
      await Promise.all(applying);
      if (table) await as(0, { tag: "clear", table });
      const characters = runners(relayed ? "foundry" : "server");
      await as(0, actors.enrol(characters));
      const seats = characters.map(({ id }) => ({ character: id }));
      [, { table }] = await Promise.all([arrivals.all(), as(0, { tag: "open", terms: TERMS, seats })]);
    },
    async act() {
      const [seat] = views[0].tables.get(table).awaited;
      const { id, offers } = views[seat].tables.get(table).prompts.get(seat);
      const { choice } = offers.find((offer) => offer.choice.tag === "chase.run") ?? offers[0];
      const answer = { tag: "answer", table, seat, prompt: id, choice };
      try {
        await Promise.all([arrivals.all(), as(seat, answer)]);
      } catch (error) {
        // A wound that reaches its sheet can move the chase on first. The refused answer counts for nothing.
        if (!/refusal\.(stale|not-your-turn)/.test(error.message)) throw error;
        await this.ready();
        await this.act();
      }
    },
    async close() {
      await Promise.all(applying);
      for (const socket of sockets) socket.close();
    },
  };
}

export async function startJaunt({ relayed, tables }) {
  const began = performance.now();
  const server = await JauntServer.start();
  const startMs = performance.now() - began;
  const codes = await server.codes(tables);
  return {
    pid: server.pid,
    startMs,
    openTable: (number) => openTable(server, codes[number], number, relayed),
    stop: () => server.stop(),
  };
}
