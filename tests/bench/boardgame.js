// Tables on boardgame.io. They speak its wire protocol directly, as ours do, so that neither load
// generator pays for a client library.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { io } from "socket.io-client";
import { Arrivals, SEATS } from "./measure.js";

async function openTable(port, match) {
  const arrivals = new Arrivals();
  const sockets = [];
  let state;
  for (let seat = 0; seat < SEATS; seat++) {
    const socket = io(`http://127.0.0.1:${port}/race`, { transports: ["websocket"], forceNew: true });
    socket.on("update", (_, fresh) => {
      state = fresh;
      arrivals.note(seat);
    });
    socket.emit("sync", match, String(seat), undefined, SEATS);
    ({ state } = await new Promise((resolve) => socket.once("sync", (_, synced) => resolve(synced))));
    sockets.push(socket);
  }
  return {
    act() {
      const playerID = state.ctx.currentPlayer;
      const move = { type: "MAKE_MOVE", payload: { type: "run", args: [], playerID } };
      sockets[playerID].emit("update", move, state._stateID, match, playerID);
      return arrivals.all();
    },
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}

export async function startBoardgame({ onFiles }) {
  const dir = mkdtempSync(join(tmpdir(), "boardgame-"));
  const script = fileURLToPath(new URL("boardgame-server.js", import.meta.url));
  const began = performance.now();
  const child = spawn(process.execPath, onFiles ? [script, dir] : [script], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const orphan = () => child.kill();
  process.once("exit", orphan);
  const { port } = JSON.parse((await once(child.stdout, "data"))[0]);
  return {
    pid: child.pid,
    startMs: performance.now() - began,
    openTable: (number) => openTable(port, `match-${number}`),
    async stop() {
      process.off("exit", orphan);
      if (child.kill()) await once(child, "exit");
      rmSync(dir, { recursive: true, maxRetries: 5 });
    },
  };
}
