import type { FiveBendsBoard } from "../../../generated";
import type { GameUi } from "../../game-ui";
import { t } from "../../words";
import { Board } from "./board";
import { FORMS } from "./forms";
import { MandalaIcon } from "./mandala";
import { Setup } from "./setup";
import "./mandala.css";
import "./board.css";

export default {
  id: "five-bends",
  name: "word.five-bends",
  blurb: "five-bends.blurb",
  Icon: MandalaIcon,
  Setup,
  playersMayOpen: "ui.lobby.challenge",
  Board,
  forms: FORMS,
  sheetKeys: {
    tools: ["five-bends"],
    checks: [
      "deception",
      "insight",
      "perception",
      "sleight-of-hand",
      "performance",
      "persuasion",
      "con-save",
    ],
  },
  mayJoin: (table, gm) => gm || table.seats.length === 0,

  /** The first of the party plays a card sharp for silver, and the rest watch. */
  async quickStart(session, [player, ...watchers]) {
    const rival = await session.makeUp(t("five-bends.sample-rival"), 2);
    if (!rival) return null;
    const sharp = { ...rival, persona: { style: "sharp" as const, always: [] } };
    const terms = { tag: "five-bends", coin: "sp", reeds: true, audience: { crowd: 6 } } as const;
    return session.open(terms, [...(player ? [player] : []), sharp, ...watchers]);
  },
} satisfies GameUi<FiveBendsBoard>;
