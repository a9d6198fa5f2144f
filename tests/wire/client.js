// A bare client of the protocol, for the soak and the benchmark.
import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";
import { readText } from "../../scripts/project.js";

const protocol = Number(readText("foundry-module/src/generated/index.ts").match(/PROTOCOL = (\d+)/)[1]);

/** A socket that comes back with the token that its pairing code bought. */
export function connect(server, { code, token, ...hello }) {
  const socket = io(`http://127.0.0.1:${server.port}`, {
    transports: ["websocket"],
    forceNew: true,
    reconnectionDelay: 20,
    reconnectionDelayMax: 100,
    auth: (give) => give({ protocol, ...hello, ...(token ? { token } : { code }) }),
  });
  socket.on("paired", (paired) => {
    token = paired.token;
  });
  socket.on("connect_error", (error) => {
    if (!socket.active) throw new Error(`The server refused a connection: ${error.message}`);
  });
  return socket;
}

export const requestFor = (command, sender) => ({ id: randomUUID(), command, sender });

/** The finding of a command that must not be refused. */
export async function demand(socket, command, sender) {
  const { refusal, finding } = await socket.emitWithAck("request", requestFor(command, sender));
  if (refusal) throw new Error(`${command.tag} was refused: ${JSON.stringify(refusal)}`);
  return finding;
}

/** What one viewer knows of the tables: each one's status, who is awaited, and the viewer's own prompts. */
export class View {
  tables = new Map();

  hear(news) {
    if (news.tag === "afresh") this.tables.clear();
    if (news.tag === "table-cleared") this.tables.delete(news.table);
    if (news.tag !== "table") return;
    if (!this.tables.has(news.table)) this.tables.set(news.table, { prompts: new Map() });
    const table = this.tables.get(news.table);
    table.head = news.head ?? table.head;
    table.awaited = news.awaited ?? table.awaited;
    for (const seat of news.lost_seats) table.prompts.delete(seat);
    for (const { seat, prompt } of news.seats) {
      if (prompt) table.prompts.set(seat, prompt);
      else table.prompts.delete(seat);
    }
  }
}
