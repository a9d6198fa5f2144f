import type { GamblingBoard } from "../../../generated";
import type { GameUi } from "../../game-ui";
import { CardsAndDie } from "./art";
import { Board } from "./board";
import { isDeal } from "./deal";
import { CallOutForm, PlayOutForm, StakesForm } from "./forms";
import { Options } from "./options";
import { quickStart } from "./regulars";
import { Setup } from "./setup";
import "./gambling.css";

const gambling: GameUi<GamblingBoard> = {
  id: "gambling",
  name: "gambling.name",
  blurb: "gambling.blurb",
  Icon: CardsAndDie,
  Setup,
  // A player's set-up screen is the hall, where they pick a table.
  playersMayOpen: "gambling.enter-hall",
  quickStart,
  Board,
  drawsOffer: isDeal,
  forms: {
    "gambling.call-out": CallOutForm,
    "gambling.play-out": PlayOutForm,
    "gambling.set-stakes": StakesForm,
  },
  sheetKeys: {
    tools: ["talis", "darts", "billiards", "table-dice", "tiles"],
    checks: ["sleight-of-hand", "perception"],
  },
  Options,
};

export default gambling;
