import type { GameGlue } from "../../game-glue";
import { checks } from "./checks";
import { watchDrags } from "./drags";
import { showLandmarks } from "./landmarks";
import { watchScales } from "./scale";
import { watchStrikes } from "./strikes";
import { chaseMap } from "./surveys";
import { watchWounds } from "./wounds";

export default {
  start(jaunt) {
    showLandmarks(jaunt.session);
    watchScales(jaunt);
    watchDrags(jaunt);
    watchStrikes(jaunt);
    watchWounds(jaunt);
    return chaseMap(jaunt);
  },
  checks,
} satisfies GameGlue;
