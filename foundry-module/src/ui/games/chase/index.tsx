import type { ChaseBoard } from "../../../generated";
import type { GameUi } from "../../game-ui";
import { Board } from "./board";
import { DcForm, DeclareForm, HitForm, OptionsForm, PutForm, SplitForm } from "./forms/ruling-forms";
import { MoveForm, ProposeForm, StrikeForm } from "./forms/runner-forms";
import { StuntForm } from "./forms/stunt-form";
import { LateArrival } from "./late-arrival";
import { WorldOptions } from "./options";
import { fromFlight, quickStart, RouteForm, Start, setUpFromFlight } from "./start";
import { ChaseIcon } from "./track/marks";

const chase: GameUi<ChaseBoard> = {
  id: "chase",
  name: "track.game",
  blurb: "track.blurb",
  Icon: ChaseIcon,
  Setup: Start,
  quickStart,
  fromFlight,
  setUpFromFlight,
  Board,
  sheetKeys: {
    checks: ["initiative", "athletics", "acrobatics", "history", "str-save", "dex-save", "con-save"],
  },
  Options: WorldOptions,
  Join: LateArrival,
  mayJoin: (table, gm) => gm && table.board.turn !== null,
  forms: {
    "chase.move": MoveForm,
    "chase.propose": ProposeForm,
    "chase.strike": StrikeForm,
    "chase.allow": StuntForm,
    "chase.confirm-hit": HitForm,
    "chase.put": PutForm,
    "chase.set-dc": DcForm,
    "chase.declare": DeclareForm,
    "chase.split": SplitForm,
    "chase.set-options": OptionsForm,
    "chase.set-route": RouteForm,
  },
};

export default chase;
