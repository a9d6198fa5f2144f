import type { FiveBendsExtension } from "../../../ui/games/five-bends/pledges";
import type { GameGlue } from "../../game-glue";

export default {
  start: ({ system }): FiveBendsExtension => ({
    belongings(character) {
      const actor = foundry.utils.fromUuidSync(character);
      return system && actor instanceof Actor && actor.isOwner ? system.belongings(actor) : [];
    },
  }),
} satisfies GameGlue;
