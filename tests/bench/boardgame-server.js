// boardgame.io with a trivial game for six. Given a folder it stores matches there, and otherwise in memory.
import { createRequire } from "node:module";

// Its entry points are folders, which only `require` can resolve.
const { Server, FlatFile } = createRequire(import.meta.url)("boardgame.io/server");

const race = {
  name: "race",
  setup: () => ({ feet: [0, 0, 0, 0, 0, 0], finish: 530 }),
  moves: {
    run: ({ G, playerID, random }) => {
      G.feet[playerID] += random.D20();
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G }) => ({ feet: G.feet }),
};

const [dir] = process.argv.slice(2);
const { app, db } = Server({ games: [race], origins: [], db: dir ? new FlatFile({ dir }) : undefined });
await db.connect();
// `run` would listen on every interface.
const server = app.listen(0, "127.0.0.1", () => console.log(JSON.stringify(server.address())));
