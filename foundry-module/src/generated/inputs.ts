// Generated from the server's classes by `npm run schemas`. Do not edit.

export type AnythingInput =
  | AmendInput
  | AnswerInput
  | AppliedInput
  | ApproveInput
  | AskInput
  | AttackInput
  | AutopilotInput
  | BonusInput
  | BoostInput
  | CharacterInput
  | ChaseAllowInput
  | ChaseAttemptInput
  | ChaseCheckCourseInput
  | ChaseConfirmHitInput
  | ChaseCourseInput
  | ChaseDashInput
  | ChaseDeclareInput
  | ChaseDenyInput
  | ChaseEndTurnInput
  | ChaseExportCourseInput
  | ChaseGenerateCourseInput
  | ChaseGiveUpInput
  | ChaseGrabInput
  | ChaseImportCourseInput
  | ChaseListCoursesInput
  | ChaseMilestoneInput
  | ChaseMoveInput
  | ChaseObstructInput
  | ChaseOptionsInput
  | ChasePaceInput
  | ChasePassByInput
  | ChasePlaceInput
  | ChaseProposeInput
  | ChaseProposeCourseInput
  | ChasePushInput
  | ChasePutInput
  | ChaseRecipeInput
  | ChaseRouteInput
  | ChaseRunInput
  | ChaseSetDcInput
  | ChaseSetOptionsInput
  | ChaseSetRouteInput
  | ChaseSideRouteInput
  | ChaseSplitInput
  | ChaseStandInput
  | ChaseStrikeInput
  | ChaseTakeWayInput
  | ChaseTeleportInput
  | ChaseTermsInput
  | ChaseToppleInput
  | ChaseTrialInput
  | ChaseTwistInput
  | ChaseTypedAttackInput
  | ChaseWithdrawInput
  | CheckInput
  | ChoiceInput
  | ClearInput
  | CommandInput
  | ConfigureInput
  | ConsultInput
  | DismissInput
  | EnrolInput
  | EnterDebtInput
  | ExportLedgerInput
  | FiveBendsAssistInput
  | FiveBendsAudienceInput
  | FiveBendsBackInput
  | FiveBendsBendInput
  | FiveBendsBidInput
  | FiveBendsBribeInput
  | FiveBendsClaimInput
  | FiveBendsConcedeInput
  | FiveBendsContestInput
  | FiveBendsCoverInput
  | FiveBendsFoldInput
  | FiveBendsGambitInput
  | FiveBendsGiveReedInput
  | FiveBendsMeetGambitInput
  | FiveBendsMindMannersInput
  | FiveBendsPerformInput
  | FiveBendsPledgeInput
  | FiveBendsQuestionInput
  | FiveBendsRaiseInput
  | FiveBendsRecallInput
  | FiveBendsRuleAudienceInput
  | FiveBendsRuleBribeInput
  | FiveBendsRuleStakeInput
  | FiveBendsSayNothingInput
  | FiveBendsShiftInput
  | FiveBendsSitInput
  | FiveBendsTermsInput
  | FiveBendsWitnessInput
  | FoundryWorldInput
  | GamblingAskForHandInput
  | GamblingCallOutInput
  | GamblingCheatInput
  | GamblingCloseInput
  | GamblingDealInput
  | GamblingExportInput
  | GamblingFindRegularInput
  | GamblingFurnishInput
  | GamblingGameInput
  | GamblingGetUpInput
  | GamblingHouseInput
  | GamblingImportInput
  | GamblingMisdealInput
  | GamblingOptionsInput
  | GamblingPlayFairInput
  | GamblingPlayOutInput
  | GamblingReadCatalogueInput
  | GamblingSetCheatDcInput
  | GamblingSetStakesInput
  | GamblingTermsInput
  | GamblingThrowInput
  | HelloInput
  | HelpInput
  | InviteInput
  | JoinInput
  | LendInput
  | OpenInput
  | PauseInput
  | PersonInput
  | PersonaInput
  | PlaceInput
  | PointInput
  | QueryInput
  | ReadLedgerInput
  | ReadRecapInput
  | ReadStepsInput
  | ReceiptInput
  | RehearseInput
  | RequestInput
  | RevokeInput
  | SeatingInput
  | SettingsInput
  | SettleDebtInput
  | SheetInput
  | ShelveInput
  | ShelvedInput
  | TermsInput
  | UndoInput
  | UnwatchInput
  | VoidInput
  | WatchInput
  | WriteSetupInput;
/**
 * C11: what a spell or stunt does to a runner.
 */
export type ChaseTwistInput =
  ChaseObstructInput | ChasePaceInput | ChasePushInput | ChaseTeleportInput | ChaseToppleInput;
/**
 * What a seat says.
 */
export type ChoiceInput =
  | ChaseAllowInput
  | ChaseAttemptInput
  | ChaseConfirmHitInput
  | ChaseDashInput
  | ChaseDeclareInput
  | ChaseDenyInput
  | ChaseEndTurnInput
  | ChaseGiveUpInput
  | ChaseGrabInput
  | ChaseMoveInput
  | ChasePassByInput
  | ChaseProposeInput
  | ChasePutInput
  | ChaseRunInput
  | ChaseSetDcInput
  | ChaseSetOptionsInput
  | ChaseSetRouteInput
  | ChaseSplitInput
  | ChaseStandInput
  | ChaseStrikeInput
  | ChaseTakeWayInput
  | ChaseWithdrawInput
  | FiveBendsAssistInput
  | FiveBendsBackInput
  | FiveBendsBendInput
  | FiveBendsBidInput
  | FiveBendsBribeInput
  | FiveBendsClaimInput
  | FiveBendsConcedeInput
  | FiveBendsContestInput
  | FiveBendsCoverInput
  | FiveBendsFoldInput
  | FiveBendsGambitInput
  | FiveBendsGiveReedInput
  | FiveBendsMeetGambitInput
  | FiveBendsMindMannersInput
  | FiveBendsPerformInput
  | FiveBendsQuestionInput
  | FiveBendsRecallInput
  | FiveBendsRuleAudienceInput
  | FiveBendsRuleBribeInput
  | FiveBendsRuleStakeInput
  | FiveBendsSayNothingInput
  | FiveBendsShiftInput
  | FiveBendsSitInput
  | FiveBendsWitnessInput
  | GamblingAskForHandInput
  | GamblingCallOutInput
  | GamblingCheatInput
  | GamblingCloseInput
  | GamblingDealInput
  | GamblingGetUpInput
  | GamblingMisdealInput
  | GamblingPlayFairInput
  | GamblingPlayOutInput
  | GamblingSetCheatDcInput
  | GamblingSetStakesInput
  | GamblingThrowInput;
export type CommandInput =
  | AmendInput
  | AnswerInput
  | AppliedInput
  | ApproveInput
  | AskInput
  | AutopilotInput
  | BoostInput
  | ClearInput
  | ConfigureInput
  | ConsultInput
  | DismissInput
  | EnrolInput
  | EnterDebtInput
  | ExportLedgerInput
  | InviteInput
  | JoinInput
  | LendInput
  | OpenInput
  | PauseInput
  | ReadLedgerInput
  | ReadRecapInput
  | ReadStepsInput
  | RehearseInput
  | RevokeInput
  | SettleDebtInput
  | ShelveInput
  | UndoInput
  | UnwatchInput
  | VoidInput
  | WatchInput
  | WriteSetupInput;
/**
 * Where a late arrival joins in.
 */
export type PlaceInput = ChasePlaceInput;
/**
 * A GM's question that changes nothing.
 */
export type QueryInput =
  | ChaseCheckCourseInput
  | ChaseExportCourseInput
  | ChaseGenerateCourseInput
  | ChaseImportCourseInput
  | ChaseListCoursesInput
  | ChaseProposeCourseInput
  | GamblingExportInput
  | GamblingFindRegularInput
  | GamblingFurnishInput
  | GamblingImportInput
  | GamblingReadCatalogueInput;
/**
 * What a GM keeps in a world for later: a course, a house, a game's options. One per tag and id.
 */
export type ShelvedInput =
  ChaseCourseInput | ChaseOptionsInput | GamblingGameInput | GamblingHouseInput | GamblingOptionsInput;
/**
 * What a table is opened with. Its tag is the game's id; the game's other tags start `<id>.`.
 */
export type TermsInput = ChaseTermsInput | FiveBendsTermsInput | GamblingTermsInput;

/**
 * Judge a step again with one roll changed and its other dice as they fell. Later steps are undone.
 */
export interface AmendInput {
  table: string;
  step: number;
  /**
   * Its index in the step's `rolls`.
   */
  roll: number;
  reroll?: boolean;
  add?: BonusInput | null;
  total?: number | null;
  tag: "amend";
}
export interface AnswerInput {
  table: string;
  seat: number;
  prompt: string;
  choice: ChoiceInput;
  help?: HelpInput | null;
  tag: "answer";
}
/**
 * The relay's word on a change.
 */
export interface AppliedInput {
  change: string;
  /**
   * `gone`: the actor or token was deleted. `failed` holds the change for the GM.
   */
  outcome: "done" | "gone" | "failed";
  receipt?: ReceiptInput;
  /**
   * The sheets that it touched, read afresh.
   *
   * @maxItems 2
   */
  characters?: CharacterInput[];
  tag: "applied";
}
/**
 * Let a held change through, or drop it and see to the sheet by hand.
 */
export interface ApproveInput {
  change: string;
  approved: boolean;
  tag: "approve";
}
/**
 * A word to the GM: for another hand, for Bardic Inspiration.
 */
export interface AskInput {
  table: string;
  seat: number;
  text: string;
  tag: "ask";
}
export interface AttackInput {
  name: string;
  bonus: number;
  damage: BonusInput;
  damage_type?: string;
  range?: number;
  /**
   * Beyond `range` and up to this, at disadvantage.
   */
  long_range?: number;
}
export interface AutopilotInput {
  table: string;
  seat: number;
  on: boolean;
  persona?: PersonaInput | null;
  tag: "autopilot";
}
/**
 * A flat number, dice, or both. A negative count takes the dice off, as Bane does.
 */
export interface BonusInput {
  label: string;
  flat?: number;
  count?: number;
  faces?: number;
}
/**
 * Help for a seat's next roll.
 */
export interface BoostInput {
  table: string;
  seat: number;
  help: HelpInput;
  tag: "boost";
}
export interface CharacterInput {
  /**
   * In Foundry, the actor's UUID, which differs between unlinked tokens.
   */
  id: string;
  name: string;
  sheet: SheetInput;
  /**
   * Players. A character with none is an NPC.
   *
   * @maxItems 100
   */
  owners?: string[];
  /**
   * A small `data:image/` URL, which a phone can show without reaching Foundry.
   */
  portrait?: string;
  /**
   * Where the true sheet is. Changes to a Foundry sheet go through the outbox.
   */
  home?: "foundry" | "server";
  /**
   * Forgotten when its last table is cleared, unless a debt names it.
   */
  extra?: boolean;
}
/**
 * Say yes to what was proposed; with nothing proposed, the GM's own idea.
 */
export interface ChaseAllowInput {
  trial?: ChaseTrialInput | null;
  /**
   * @maxItems 10
   */
  twists?: ChaseTwistInput[];
  /**
   * What it takes from the proposer, if it is their turn.
   */
  cost?: "action" | "bonus" | "free";
  tag: "chase.allow";
}
/**
 * Make the roll that is asked for.
 */
export interface ChaseAttemptInput {
  key: string;
  tag: "chase.attempt";
}
/**
 * Answered with `CourseDraft`, as are the next three.
 */
export interface ChaseCheckCourseInput {
  course: ChaseCourseInput;
  tag: "chase.check-course";
}
/**
 * C5, for an attack rolled from a sheet, whose damage is on the target's sheet already.
 */
export interface ChaseConfirmHitInput {
  target: number;
  damage: number;
  /**
   * On their own turn, it takes their action.
   */
  by?: number | null;
  tag: "chase.confirm-hit";
}
export interface ChaseCourseInput {
  name: string;
  environment: "open" | "light-cover" | "heavy-cover" | "dense";
  /**
   * In place of the environment's.
   */
  sight?: number | null;
  finish: number;
  /**
   * Read when a quarry gets away.
   */
  ending?: string;
  /**
   * @maxItems 200
   */
  milestones?: ChaseMilestoneInput[];
  side_route?: ChaseSideRouteInput | null;
  id: string;
  tag: "chase.course";
}
export interface ChaseDashInput {
  bonus?: boolean;
  tag: "chase.dash";
}
/**
 * Take a runner out of the chase: a quarry as caught, unless it `escapes`.
 */
export interface ChaseDeclareInput {
  seat: number;
  escapes?: boolean;
  tag: "chase.declare";
}
export interface ChaseDenyInput {
  tag: "chase.deny";
}
export interface ChaseEndTurnInput {
  tag: "chase.end-turn";
}
/**
 * Answered with `CourseFile`.
 */
export interface ChaseExportCourseInput {
  course: ChaseCourseInput;
  tag: "chase.export-course";
}
export interface ChaseGenerateCourseInput {
  recipe: ChaseRecipeInput;
  tag: "chase.generate-course";
}
/**
 * A quarry surrenders; a pursuer drops out.
 */
export interface ChaseGiveUpInput {
  tag: "chase.give-up";
}
/**
 * C10: close to 5 ft, grapple or shove, and run on with what movement is left.
 */
export interface ChaseGrabInput {
  target: number;
  how?: "grapple" | "trip" | "push";
  tag: "chase.grab";
}
export interface ChaseImportCourseInput {
  text: string;
  tag: "chase.import-course";
}
/**
 * Answered with `CourseLibrary`.
 */
export interface ChaseListCoursesInput {
  tag: "chase.list-courses";
}
export interface ChaseMilestoneInput {
  kind?:
    | (
        | "large-obstacle"
        | "difficult-terrain"
        | "crowd"
        | "dangerous-crowd"
        | "sharp-turn"
        | "breakable-barrier"
        | "insightful-advantage"
        | "athletic-advantage"
      )
    | null;
  dc?: number | null;
  /**
   * Skills, abilities or saves, of which the runner chooses one.
   */
  tests?: string[] | null;
  optional?: boolean | null;
  /**
   * Feet lost whatever is rolled.
   */
  cost?: number | null;
  /**
   * Feet gained, or lost if negative.
   */
  success?: number | null;
  failure?: number | null;
  /**
   * On a failure, as `1d8`; `0` is none.
   */
  damage?: string | null;
  damage_type?: string | null;
  barrier_save?: string | null;
  barrier_damage?: string | null;
  barrier_damage_type?: string | null;
  barrier_wear?: number | null;
  barrier_gone_at?: number | null;
  at: number;
  /**
   * A bundled complication, which brings its kind, numbers and words.
   */
  stock?: string | null;
  name?: string | null;
  text?: string | null;
}
/**
 * Go so far, or up to a complication, standing up and dashing if it takes that. The turn goes on.
 */
export interface ChaseMoveInput {
  /**
   * For a drag, its measured length.
   */
  feet: number;
  /**
   * A drag: from where the token stood to where it was dropped.
   *
   * @maxItems 200
   */
  path?: PointInput[];
  tag: "chase.move";
}
/**
 * A new complication just behind the runner.
 */
export interface ChaseObstructInput {
  seat: number;
  kind?:
    | "large-obstacle"
    | "difficult-terrain"
    | "crowd"
    | "dangerous-crowd"
    | "sharp-turn"
    | "breakable-barrier"
    | "insightful-advantage"
    | "athletic-advantage";
  dc?: number | null;
  name?: string | null;
  tag: "chase.obstruct";
}
/**
 * C13's options, set once for a world.
 */
export interface ChaseOptionsInput {
  id?: "options";
  show_dcs?: boolean;
  /**
   * Players learn only "ahead" or "behind" of an NPC out of sight.
   */
  hide_unseen?: boolean;
  tag: "chase.options";
}
/**
 * A new speed. At 0 the runner is held.
 */
export interface ChasePaceInput {
  seat: number;
  speed: number;
  /**
   * How many of the runner's turns it lasts; 0 is the rest of the chase.
   */
  turns?: number;
  tag: "chase.pace";
}
export interface ChasePassByInput {
  tag: "chase.pass-by";
}
export interface ChasePlaceInput {
  role?: "quarry" | "pursuer";
  /**
   * None is 0 for a quarry and −30 for a pursuer; for a late arrival, beside the last of their side.
   */
  start?: number | null;
  token?: PointInput | null;
  /**
   * On the side route, where feet go on counting from the fork.
   */
  side?: boolean;
  tally?: number;
  owed?: number;
  /**
   * A speed in place of the sheet's, for `pace_turns` turns or, with 0, for good.
   */
  pace?: number | null;
  pace_turns?: number;
  tag: "chase.place";
}
/**
 * C11: something else, for the GM to allow.
 */
export interface ChaseProposeInput {
  text: string;
  tag: "chase.propose";
}
export interface ChaseProposeCourseInput {
  /**
   * The fastest quarry's.
   */
  speed?: number;
  /**
   * Where the foremost runner starts.
   */
  lead?: number;
  scenery?: ("streets" | "rooftops" | "sewers" | "market" | "forest" | "open-country") | null;
  /**
   * The scenery is guessed from it, unless given.
   */
  scene_name?: string;
  tag: "chase.propose-course";
}
export interface ChasePushInput {
  seat: number;
  feet: number;
  tag: "chase.push";
}
export interface ChasePutInput {
  seat: number;
  feet: number;
  side?: boolean;
  tag: "chase.put";
}
export interface ChaseRecipeInput {
  scenery: "streets" | "rooftops" | "sewers" | "market" | "forest" | "open-country";
  length: number;
  difficulty?: "easy" | "medium" | "hard";
  /**
   * In place of the scenery's usual one.
   */
  environment?: ("open" | "light-cover" | "heavy-cover" | "dense") | null;
  fork?: boolean;
  seed?: number;
}
export interface ChaseRouteInput {
  scene: string;
  /**
   * @minItems 2
   * @maxItems 200
   */
  points: PointInput[];
  feet_per_pixel: number;
  /**
   * Where on the course its first point lies.
   */
  start?: number;
  /**
   * The side route's corners between its two ends. With none, it follows the main route.
   *
   * @maxItems 200
   */
  side?: PointInput[];
}
/**
 * Dash so many times, run as far as possible, and end the turn. It resumes after each roll.
 */
export interface ChaseRunInput {
  dashes?: number;
  /**
   * How far past the nearest quarry a pursuer will go, to head it off.
   */
  lead?: number;
  tag: "chase.run";
}
/**
 * The complication is named by where it lies.
 */
export interface ChaseSetDcInput {
  feet: number;
  dc: number;
  side?: boolean;
  tag: "chase.set-dc";
}
export interface ChaseSetOptionsInput {
  options: ChaseOptionsInput;
  tag: "chase.set-options";
}
export interface ChaseSetRouteInput {
  route: ChaseRouteInput | null;
  /**
   * By seat, where the tokens stand before they are moved onto it.
   *
   * @maxItems 100
   */
  tokens?: (PointInput | null)[];
  tag: "chase.set-route";
}
/**
 * C15. It leaves and rejoins at feet along the course; its own milestones count from the fork.
 */
export interface ChaseSideRouteInput {
  name?: string | null;
  leaves: number;
  rejoins: number;
  length: number;
  /**
   * @maxItems 200
   */
  milestones?: ChaseMilestoneInput[];
}
/**
 * C15: these runners go on in a chase of their own.
 */
export interface ChaseSplitInput {
  /**
   * @maxItems 100
   */
  seats: number[];
  /**
   * None is the rest of this course.
   */
  course?: string | null;
  tag: "chase.split";
}
export interface ChaseStandInput {
  tag: "chase.stand";
}
/**
 * C5, rolled by the server.
 */
export interface ChaseStrikeInput {
  target: number;
  /**
   * Its place among the sheet's attacks.
   */
  weapon?: number;
  /**
   * In place of `weapon`.
   */
  typed?: ChaseTypedAttackInput | null;
  /**
   * If sight, range or a spent action forbids it, ask the GM to allow it.
   */
  plead?: boolean;
  tag: "chase.strike";
}
export interface ChaseTakeWayInput {
  side: boolean;
  tag: "chase.take-way";
}
export interface ChaseTeleportInput {
  seat: number;
  /**
   * Negative is backward.
   */
  feet: number;
  tag: "chase.teleport";
}
export interface ChaseTermsInput {
  /**
   * One for each seat.
   *
   * @maxItems 100
   */
  runners: ChasePlaceInput[];
  course?: string;
  /**
   * Run in place of `course`.
   */
  inline?: ChaseCourseInput | null;
  /**
   * A running combat's order. Seats that it leaves out roll initiative, and follow.
   *
   * @maxItems 100
   */
  order?: number[];
  route?: ChaseRouteInput | null;
  /**
   * In place of the world's.
   */
  options?: ChaseOptionsInput | null;
  tag: "chase";
}
export interface ChaseToppleInput {
  seat: number;
  tag: "chase.topple";
}
/**
 * A check or save on which a stunt hangs.
 */
export interface ChaseTrialInput {
  seat: number;
  key: string;
  dc: number;
  /**
   * The stunt works if this roll fails, as with a spell's save.
   */
  resists?: boolean;
}
export interface ChaseTypedAttackInput {
  bonus: number;
  /**
   * As `1d8 + 2`.
   */
  damage: string;
  range?: number;
  damage_type?: string;
}
export interface ChaseWithdrawInput {
  tag: "chase.withdraw";
}
/**
 * A d20 test before it is rolled.
 */
export interface CheckInput {
  /**
   * @maxItems 30
   */
  bonuses?: BonusInput[];
  advantage?: boolean;
  disadvantage?: boolean;
  minimum?: number;
  /**
   * A natural 1 is rolled again, once.
   */
  lucky?: boolean;
}
/**
 * Take a table off everyone's screen for good, voiding it if it is not over.
 */
export interface ClearInput {
  table: string;
  tag: "clear";
}
export interface ConfigureInput {
  settings: SettingsInput;
  tag: "configure";
}
/**
 * Answered with the game's own finding.
 */
export interface ConsultInput {
  query: QueryInput;
  tag: "consult";
}
/**
 * Forget a person, with their links, or a character who is at no table.
 */
export interface DismissInput {
  id: string;
  tag: "dismiss";
}
/**
 * Add or replace people and characters.
 */
export interface EnrolInput {
  /**
   * @maxItems 100
   */
  characters?: CharacterInput[];
  /**
   * @maxItems 200
   */
  people?: PersonInput[];
  tag: "enrol";
}
/**
 * No character means the house.
 */
export interface EnterDebtInput {
  debtor: string | null;
  creditor: string | null;
  what: "coin" | "service" | "promise" | "item";
  copper: number;
  text?: string;
  tag: "enter-debt";
}
/**
 * Answered with a CSV `File`.
 */
export interface ExportLedgerInput {
  tag: "export-ledger";
}
export interface FiveBendsAssistInput {
  tag: "five-bends.assist";
}
export interface FiveBendsAudienceInput {
  /**
   * Nameless onlookers. Seated spectators are members too.
   */
  crowd?: number;
  /**
   * None leaves it to the spectators' money.
   */
  hostile_to?: number | null;
}
/**
 * A spectator's raise. It replaces their earlier one.
 */
export interface FiveBendsBackInput {
  side: number;
  copper: number;
  tag: "five-bends.back";
}
export interface FiveBendsBendInput {
  tag: "five-bends.bend";
}
export interface FiveBendsBidInput {
  reeds: number;
  tag: "five-bends.bid";
}
export interface FiveBendsBribeInput {
  favour: number;
  copper: number;
  tag: "five-bends.bribe";
}
export interface FiveBendsClaimInput {
  die: "own" | "second" | "d20";
  bound: "at-least" | "at-most";
  face: number;
  tag: "five-bends.claim";
}
export interface FiveBendsConcedeInput {
  tag: "five-bends.concede";
}
export interface FiveBendsContestInput {
  take_ten?: boolean;
  tag: "five-bends.contest";
}
export interface FiveBendsCoverInput {
  willing?: boolean;
  tag: "five-bends.cover";
}
/**
 * Standing, folding and giving: the speaker adds no reed, and the dice are shown.
 */
export interface FiveBendsFoldInput {
  tag: "five-bends.fold";
}
export interface FiveBendsGambitInput {
  tag: "five-bends.gambit";
}
export interface FiveBendsGiveReedInput {
  tag: "five-bends.give-reed";
}
export interface FiveBendsMeetGambitInput {
  accept: boolean;
  tag: "five-bends.meet-gambit";
}
export interface FiveBendsMindMannersInput {
  tag: "five-bends.mind-manners";
}
export interface FiveBendsPerformInput {
  act: "distract" | "heckle" | "win-over";
  tag: "five-bends.perform";
}
/**
 * What a player puts up in place of some of their coin.
 */
export interface FiveBendsPledgeInput {
  seat: number;
  what: "item" | "service" | "promise";
  text: string;
  /**
   * The agreed value of an item or a promise.
   */
  copper?: number | null;
  /**
   * The length of a service.
   */
  days?: number | null;
  /**
   * The item's id on its owner's sheet.
   */
  item?: string | null;
}
export interface FiveBendsQuestionInput {
  die: "own" | "second" | "d20";
  tag: "five-bends.question";
}
export interface FiveBendsRaiseInput {
  seat: number;
  side: number;
  copper: number;
}
export interface FiveBendsRecallInput {
  tag: "five-bends.recall";
}
export interface FiveBendsRuleAudienceInput {
  crowd: number;
  hostile_to: number | null;
  tag: "five-bends.rule-audience";
}
export interface FiveBendsRuleBribeInput {
  seat: number;
  accept: boolean;
  tag: "five-bends.rule-bribe";
}
/**
 * The base stake, before reeds and bends.
 */
export interface FiveBendsRuleStakeInput {
  copper: number;
  limit: number | null;
  tag: "five-bends.rule-stake";
}
export interface FiveBendsSayNothingInput {
  tag: "five-bends.say-nothing";
}
export interface FiveBendsShiftInput {
  tag: "five-bends.shift";
}
export interface FiveBendsSitInput {
  willing?: boolean;
  tag: "five-bends.sit";
}
/**
 * The players are the first two seats, or four: 0 and 1 bluff, 2 and 3 read. Later seats watch.
 */
export interface FiveBendsTermsInput {
  /**
   * The coin of the players' class.
   */
  coin?: "cp" | "sp" | "gp" | "pp";
  /**
   * Copper. None is the customary 50 coins.
   */
  stake?: number | null;
  /**
   * @maxItems 8
   */
  pledges?: FiveBendsPledgeInput[];
  limit?: number | null;
  reeds?: boolean;
  /**
   * A reed's value. None is the customary tenth of the stake.
   */
  reed?: number | null;
  /**
   * None rolls for it.
   */
  first?: number | null;
  teams?: boolean;
  audience?: FiveBendsAudienceInput;
  /**
   * @maxItems 100
   */
  raises?: FiveBendsRaiseInput[];
  /**
   * The players have agreed aloud, so nobody is asked to sit down.
   */
  agreed?: boolean;
  tag: "five-bends";
}
export interface FiveBendsWitnessInput {
  cheats: number;
  speak: boolean;
  tag: "five-bends.witness";
}
export interface FoundryWorldInput {
  id: string;
  title: string;
}
export interface GamblingAskForHandInput {
  tag: "gambling.ask-for-hand";
}
/**
 * Name cheats whom one has seen, and roll.
 */
export interface GamblingCallOutInput {
  /**
   * @minItems 1
   * @maxItems 12
   */
  cheats: number[];
  tag: "gambling.call-out";
}
export interface GamblingCheatInput {
  tag: "gambling.cheat";
}
export interface GamblingCloseInput {
  tag: "gambling.close";
}
export interface GamblingDealInput {
  tag: "gambling.deal";
}
/**
 * Answered with a `GamblingFile` of the GM's own games and houses.
 */
export interface GamblingExportInput {
  tag: "gambling.export";
}
/**
 * Answered with a `Newcomer`.
 */
export interface GamblingFindRegularInput {
  quality: "squalid" | "poor" | "modest" | "comfortable" | "wealthy";
  tool: string | null;
  stake: number;
  /**
   * @maxItems 200
   */
  taken?: string[];
  tag: "gambling.find-regular";
}
/**
 * Answered with a `GamblingHall`.
 */
export interface GamblingFurnishInput {
  house: string;
  tables?: number;
  name?: string | null;
  tag: "gambling.furnish";
}
/**
 * A game of skill (G1) has abilities and, as a rule, a tool. A game of chance (G2) has neither.
 */
export interface GamblingGameInput {
  id: string;
  /**
   * Ours have none: their ids are words, which can be translated.
   */
  name?: string | null;
  /**
   * @maxItems 6
   */
  abilities?: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
  tool?: string | null;
  least?: number;
  most?: number;
  /**
   * Four players, in two teams of two (G6).
   */
  teams?: boolean;
  /**
   * The halls that offer it; all of them if empty.
   *
   * @maxItems 5
   */
  found_in?: ("squalid" | "poor" | "modest" | "comfortable" | "wealthy")[];
  seldom?: boolean;
  tag: "gambling.game";
}
export interface GamblingGetUpInput {
  tag: "gambling.get-up";
}
/**
 * G3: the stake, and the winnings for each point of margin.
 */
export interface GamblingHouseInput {
  id: string;
  name?: string | null;
  stake: number;
  rate: number;
  /**
   * Decides a hall's games and the skill of its regulars.
   */
  quality?: "squalid" | "poor" | "modest" | "comfortable" | "wealthy";
  tag: "gambling.house";
}
/**
 * Answered with a `GamblingCatalogue` of what the file holds, for the GM to shelve.
 */
export interface GamblingImportInput {
  text: string;
  tag: "gambling.import";
}
export interface GamblingMisdealInput {
  tag: "gambling.misdeal";
}
export interface GamblingOptionsInput {
  id?: "options";
  settling?: "house" | "pot";
  cheat_dc?: number;
  trained_only?: boolean;
  tag: "gambling.options";
}
export interface GamblingPlayFairInput {
  tag: "gambling.play-fair";
}
export interface GamblingPlayOutInput {
  hands: number;
  tag: "gambling.play-out";
}
/**
 * Answered with a `GamblingCatalogue` of all that the world has.
 */
export interface GamblingReadCatalogueInput {
  tag: "gambling.read-catalogue";
}
export interface GamblingSetCheatDcInput {
  dc: number;
  tag: "gambling.set-cheat-dc";
}
export interface GamblingSetStakesInput {
  stake: number;
  rate: number;
  tag: "gambling.set-stakes";
}
export interface GamblingTermsInput {
  game?: string;
  house?: string;
  /**
   * With `rate`, the GM's own figures in place of the house's (G3).
   */
  stake?: number | null;
  rate?: number | null;
  /**
   * Deal the first hand at once, rather than wait for players to sit down.
   */
  deal?: boolean;
  /**
   * The hall that the table stands in. There, a regular gives up a chair to a player.
   */
  hall?: string | null;
  tag: "gambling";
}
export interface GamblingThrowInput {
  tag: "gambling.throw";
}
/**
 * With a token, or the first time with a pairing code.
 */
export interface HelloInput {
  protocol: number;
  token?: string | null;
  code?: string | null;
  /**
   * From Foundry, with `user`: an offer to be the relay. Without it, a code opens the page's world.
   */
  world?: FoundryWorldInput | null;
  user?: PersonInput | null;
}
/**
 * What is added to a roll before it is made: Guidance, the GM's +2, real dice.
 */
export interface HelpInput {
  /**
   * @maxItems 30
   */
  bonuses?: BonusInput[];
  advantage?: boolean;
  disadvantage?: boolean;
  /**
   * @maxItems 2
   */
  faces?: number[];
}
/**
 * Answered with an `Invitation`: a link to the page as this person, who is enrolled if new.
 */
export interface InviteInput {
  person: PersonInput;
  tag: "invite";
}
export interface JoinInput {
  table: string;
  seat: SeatingInput;
  place?: PlaceInput | null;
  tag: "join";
}
/**
 * The owner keeps the seat too. Lending it to nobody takes it back.
 */
export interface LendInput {
  table: string;
  seat: number;
  to: string | null;
  tag: "lend";
}
/**
 * Answered with `Opened`.
 */
export interface OpenInput {
  terms: TermsInput;
  /**
   * @maxItems 100
   */
  seats: SeatingInput[];
  tag: "open";
}
export interface PauseInput {
  table: string;
  paused: boolean;
  tag: "pause";
}
/**
 * Someone at the real table. In Foundry, the id is the user's.
 */
export interface PersonInput {
  id: string;
  name: string;
  role?: "gm" | "player" | "tv";
}
export interface PersonaInput {
  style?: "plain" | "master" | "honest" | "sharp" | "timid" | "reckless" | "crooked" | "careful" | "proud" | "drunk";
  /**
   * @maxItems 8
   */
  always?: ("cheat" | "call-out" | "shortcut" | "bonus-dash" | "bend" | "gambit" | "take-ten" | "reed")[];
}
/**
 * A token's centre, in a scene's pixels.
 */
export interface PointInput {
  x: number;
  y: number;
}
/**
 * Answered with a `LedgerPage`, newest first.
 */
export interface ReadLedgerInput {
  skip?: number;
  tag: "read-ledger";
}
/**
 * Answered with `Recap`.
 */
export interface ReadRecapInput {
  table: string;
  tag: "read-recap";
}
/**
 * Answered with `Steps`.
 */
export interface ReadStepsInput {
  table: string;
  tag: "read-steps";
}
/**
 * What a change really did, which is what undo reverses.
 */
export interface ReceiptInput {
  /**
   * Copper gained, hit points lost, levels gained, or 1 if a prone state or an item's owner changed.
   */
  amount?: number;
  /**
   * Temporary hit points lost.
   */
  temporary?: number;
}
/**
 * Start a forecast, which comes as `ForecastNews`. It cancels the last; without terms, only that.
 */
export interface RehearseInput {
  id: string;
  terms?: TermsInput | null;
  /**
   * @maxItems 100
   */
  seats?: SeatingInput[];
  tag: "rehearse";
}
export interface RequestInput {
  /**
   * Random. A repeat gets the first reply, so resend until one comes.
   */
  id: string;
  command: CommandInput;
  /**
   * From the relay only: the user id that Foundry's server attached.
   */
  sender?: string | null;
}
export interface RevokeInput {
  key: string;
  tag: "revoke";
}
export interface SeatingInput {
  character: string;
  token?: string | null;
  autopilot?: boolean;
  persona?: PersonaInput;
}
export interface SettingsInput {
  real_dice?: boolean;
  /**
   * Coin, damage and exhaustion wait for the GM before they reach a sheet.
   */
  approve_changes?: boolean;
  /**
   * How long an NPC on autopilot takes over a move.
   */
  pace_ms?: number;
}
/**
 * Coin moves from purse to purse; `in-kind` is items or service given at the table.
 */
export interface SettleDebtInput {
  debt: string;
  how: "coin" | "in-kind" | "forgive";
  /**
   * None is all of it.
   */
  copper?: number | null;
  tag: "settle-debt";
}
export interface SheetInput {
  /**
   * By key: `dex`, `dex-save`, a skill, or a tool with an ability, as `talis:wis`.
   */
  checks?: {
    [k: string]: CheckInput;
  };
  /**
   * Modifiers, not scores.
   */
  abilities?: {
    str?: number;
    dex?: number;
    con?: number;
    int?: number;
    wis?: number;
    cha?: number;
  };
  proficiency?: number;
  /**
   * @maxItems 100
   */
  tools?: string[];
  ranks?: {
    [k: string]: number;
  };
  edition?: "2014" | "2024" | "3.5";
  /**
   * None is bottomless.
   */
  purse?: number | null;
  speed?: number;
  /**
   * Temporary ones included. None where nobody counts them.
   */
  hp?: number | null;
  armour_class?: number;
  exhaustion?: number;
  prone?: boolean;
  bonus_dash?: boolean;
  /**
   * Ignores difficult terrain.
   */
  sure_footed?: boolean;
  /**
   * @maxItems 100
   */
  resistant?: string[];
  /**
   * @maxItems 100
   */
  immune?: string[];
  /**
   * @maxItems 100
   */
  vulnerable?: string[];
  /**
   * @maxItems 50
   */
  attacks?: AttackInput[];
}
export interface ShelveInput {
  item: ShelvedInput;
  remove?: boolean;
  tag: "shelve";
}
/**
 * Take back this step and all after it.
 */
export interface UndoInput {
  table: string;
  step: number;
  tag: "undo";
}
/**
 * The relay says this for a user who has left Foundry.
 */
export interface UnwatchInput {
  tag: "unwatch";
}
export interface VoidInput {
  table: string;
  tag: "void";
}
/**
 * Send me everything afresh, and keep me up to date.
 */
export interface WatchInput {
  tag: "watch";
}
/**
 * Answered with a `File` for `jaunt simulate`.
 */
export interface WriteSetupInput {
  terms: TermsInput;
  /**
   * @maxItems 100
   */
  seats: SeatingInput[];
  tag: "write-setup";
}
