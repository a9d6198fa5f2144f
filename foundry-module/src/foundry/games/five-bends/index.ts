import type { FiveBendsExtension } from "../../../ui/games/five-bends/pledges";
import { actorAt } from "../../core";
import type { GameGlue } from "../../game-glue";

export default {
  start: ({ system }): FiveBendsExtension => ({
    belongings(character) {
      const actor = actorAt(character);
      return system && actor?.isOwner ? system.belongings(actor) : [];
    },
  }),
} satisfies GameGlue;
