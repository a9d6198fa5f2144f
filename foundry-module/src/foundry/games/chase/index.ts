import { computed } from "@preact/signals";
import type { GameGlue } from "../../game-glue";
import { checks } from "./checks";
import { watchDrags } from "./drags";
import { showLandmarks } from "./landmarks";
import { showsMapChase } from "./runners";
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
    computed(() => showsMapChase(jaunt.session) && Boolean(canvas.ready)).subscribe(jaunt.makeWay);
    return chaseMap(jaunt);
  },
  checks,
} satisfies GameGlue;
