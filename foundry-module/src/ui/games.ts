import type { GameUi } from "./game-ui";

/** Every game that has a folder in `games/`. */
export const GAMES: readonly GameUi[] = Object.values(
  import.meta.glob<GameUi>("./games/*/index.{ts,tsx}", { eager: true, import: "default" }),
);

export function gameUi(id: string): GameUi | undefined {
  return GAMES.find((game) => game.id === id);
}
