// Generated from the server's classes by `npm run schemas`. Do not edit.

export type Anything =
  | Amend
  | Answer
  | Applied
  | Approve
  | Ask
  | Attack
  | Autopilot
  | Bonus
  | Boost
  | Character
  | ChaseAllow
  | ChaseAttempt
  | ChaseCheckCourse
  | ChaseConfirmHit
  | ChaseCourse
  | ChaseDash
  | ChaseDeclare
  | ChaseDeny
  | ChaseEndTurn
  | ChaseExportCourse
  | ChaseGenerateCourse
  | ChaseGiveUp
  | ChaseGrab
  | ChaseImportCourse
  | ChaseListCourses
  | ChaseMilestone
  | ChaseMove
  | ChaseObstruct
  | ChaseOptions
  | ChasePace
  | ChasePassBy
  | ChasePlace
  | ChasePropose
  | ChaseProposeCourse
  | ChasePush
  | ChasePut
  | ChaseRecipe
  | ChaseRoute
  | ChaseRun
  | ChaseSetDc
  | ChaseSetOptions
  | ChaseSetRoute
  | ChaseSideRoute
  | ChaseSplit
  | ChaseStand
  | ChaseStrike
  | ChaseTakeWay
  | ChaseTeleport
  | ChaseTerms
  | ChaseTopple
  | ChaseTrial
  | ChaseTwist
  | ChaseTypedAttack
  | ChaseWithdraw
  | Check
  | Choice
  | Clear
  | Command
  | Configure
  | Consult
  | Dismiss
  | Enrol
  | EnterDebt
  | ExportLedger
  | FiveBendsAssist
  | FiveBendsAudience
  | FiveBendsBack
  | FiveBendsBend
  | FiveBendsBid
  | FiveBendsBribe
  | FiveBendsClaim
  | FiveBendsConcede
  | FiveBendsContest
  | FiveBendsCover
  | FiveBendsFold
  | FiveBendsGambit
  | FiveBendsGiveReed
  | FiveBendsMeetGambit
  | FiveBendsMindManners
  | FiveBendsPerform
  | FiveBendsPledge
  | FiveBendsQuestion
  | FiveBendsRaise
  | FiveBendsRecall
  | FiveBendsRuleAudience
  | FiveBendsRuleBribe
  | FiveBendsRuleStake
  | FiveBendsSayNothing
  | FiveBendsShift
  | FiveBendsSit
  | FiveBendsTerms
  | FiveBendsWitness
  | FoundryWorld
  | GamblingAskForHand
  | GamblingCallOut
  | GamblingCheat
  | GamblingClose
  | GamblingDeal
  | GamblingExport
  | GamblingFindRegular
  | GamblingFurnish
  | GamblingGame
  | GamblingGetUp
  | GamblingHouse
  | GamblingImport
  | GamblingMisdeal
  | GamblingOptions
  | GamblingPlayFair
  | GamblingPlayOut
  | GamblingReadCatalogue
  | GamblingSetCheatDc
  | GamblingSetStakes
  | GamblingTerms
  | GamblingThrow
  | Hello
  | Help
  | Invite
  | Join
  | Lend
  | Open
  | Pause
  | Person
  | Persona
  | Place
  | Point
  | Query
  | ReadLedger
  | ReadRecap
  | ReadSteps
  | Receipt
  | Rehearse
  | Request
  | Revoke
  | Seating
  | Settings
  | SettleDebt
  | Sheet
  | Shelve
  | Shelved
  | Terms
  | Undo
  | Unwatch
  | Void
  | Watch
  | WriteSetup
  | Advice
  | Afresh
  | Asked
  | Balance
  | Board
  | Card
  | Change
  | CharacterCard
  | ChaseBarrier
  | ChaseBoard
  | ChaseComplication
  | ChaseCourseDraft
  | ChaseCourseFile
  | ChaseCourseLibrary
  | ChaseCourseView
  | ChaseDetour
  | ChaseFork
  | ChaseHarm
  | ChaseHazard
  | ChaseLaidCourse
  | ChaseLandmark
  | ChaseOther
  | ChaseRunnerCard
  | ChaseRunnerView
  | ChaseStock
  | ChaseTurnView
  | Coin
  | Curve
  | CurvePoint
  | Damage
  | Debt
  | Desk
  | Edit
  | Exhaustion
  | Figure
  | File
  | Finding
  | FiveBendsAuctionCard
  | FiveBendsBoard
  | FiveBendsContestCard
  | FiveBendsEdge
  | FiveBendsEndCard
  | FiveBendsInducement
  | FiveBendsLore
  | FiveBendsMeasure
  | FiveBendsPledgeCard
  | FiveBendsReading
  | FiveBendsReputation
  | FiveBendsSaid
  | FiveBendsShownDie
  | FiveBendsSideCard
  | FiveBendsTermsCard
  | FiveBendsView
  | Flight
  | Forecast
  | ForecastNews
  | GamblingBoard
  | GamblingCatalogue
  | GamblingChair
  | GamblingFile
  | GamblingHall
  | GamblingHallTable
  | GamblingNewcomer
  | GamblingRegular
  | GamblingResult
  | GamblingRules
  | GamblingSeatView
  | GamblingSecret
  | GamblingShown
  | GamblingSummary
  | GamblingTally
  | Handover
  | Head
  | Healing
  | Heard
  | HeldChange
  | Invitation
  | KeyCard
  | Lease
  | LedgerEntry
  | LedgerPage
  | Letter
  | Line
  | Move
  | News
  | Offer
  | OfferedRoll
  | Office
  | Opened
  | Outbox
  | Paired
  | Part
  | Party
  | Post
  | Presence
  | Prone
  | Recap
  | Reply
  | Roll
  | SeatCard
  | SeatForecast
  | SeatNews
  | SeatView
  | StepCard
  | StepRoll
  | Steps
  | TableCleared
  | TableNews
  | WorldNews;
/**
 * C11: what a spell or stunt does to a runner.
 */
export type ChaseTwist = ChaseObstruct | ChasePace | ChasePush | ChaseTeleport | ChaseTopple;
/**
 * What a seat says.
 */
export type Choice =
  | ChaseAllow
  | ChaseAttempt
  | ChaseConfirmHit
  | ChaseDash
  | ChaseDeclare
  | ChaseDeny
  | ChaseEndTurn
  | ChaseGiveUp
  | ChaseGrab
  | ChaseMove
  | ChasePassBy
  | ChasePropose
  | ChasePut
  | ChaseRun
  | ChaseSetDc
  | ChaseSetOptions
  | ChaseSetRoute
  | ChaseSplit
  | ChaseStand
  | ChaseStrike
  | ChaseTakeWay
  | ChaseWithdraw
  | FiveBendsAssist
  | FiveBendsBack
  | FiveBendsBend
  | FiveBendsBid
  | FiveBendsBribe
  | FiveBendsClaim
  | FiveBendsConcede
  | FiveBendsContest
  | FiveBendsCover
  | FiveBendsFold
  | FiveBendsGambit
  | FiveBendsGiveReed
  | FiveBendsMeetGambit
  | FiveBendsMindManners
  | FiveBendsPerform
  | FiveBendsQuestion
  | FiveBendsRecall
  | FiveBendsRuleAudience
  | FiveBendsRuleBribe
  | FiveBendsRuleStake
  | FiveBendsSayNothing
  | FiveBendsShift
  | FiveBendsSit
  | FiveBendsWitness
  | GamblingAskForHand
  | GamblingCallOut
  | GamblingCheat
  | GamblingClose
  | GamblingDeal
  | GamblingGetUp
  | GamblingMisdeal
  | GamblingPlayFair
  | GamblingPlayOut
  | GamblingSetCheatDc
  | GamblingSetStakes
  | GamblingThrow;
export type Command =
  | Amend
  | Answer
  | Applied
  | Approve
  | Ask
  | Autopilot
  | Boost
  | Clear
  | Configure
  | Consult
  | Dismiss
  | Enrol
  | EnterDebt
  | ExportLedger
  | Invite
  | Join
  | Lend
  | Open
  | Pause
  | ReadLedger
  | ReadRecap
  | ReadSteps
  | Rehearse
  | Revoke
  | SettleDebt
  | Shelve
  | Undo
  | Unwatch
  | Void
  | Watch
  | WriteSetup;
/**
 * Where a late arrival joins in.
 */
export type Place = ChasePlace;
/**
 * A GM's question that changes nothing.
 */
export type Query =
  | ChaseCheckCourse
  | ChaseExportCourse
  | ChaseGenerateCourse
  | ChaseImportCourse
  | ChaseListCourses
  | ChaseProposeCourse
  | GamblingExport
  | GamblingFindRegular
  | GamblingFurnish
  | GamblingImport
  | GamblingReadCatalogue;
/**
 * What a GM keeps in a world for later: a course, a house, a game's options. One per tag and id.
 */
export type Shelved = ChaseCourse | ChaseOptions | GamblingGame | GamblingHouse | GamblingOptions;
/**
 * What a table is opened with. Its tag is the game's id; the game's other tags start `<id>.`.
 */
export type Terms = ChaseTerms | FiveBendsTerms | GamblingTerms;
/**
 * A view of the whole table, built field by field: one for everybody, and one for the GM.
 */
export type Board = ChaseBoard | FiveBendsBoard | GamblingBoard;
/**
 * Something for the relay to write in Foundry.
 */
export type Edit = Card | Coin | Damage | Exhaustion | Handover | Healing | Move | Prone;
/**
 * The answer to a query or a command.
 */
export type Finding =
  | ChaseCourseDraft
  | ChaseCourseFile
  | ChaseCourseLibrary
  | File
  | GamblingCatalogue
  | GamblingFile
  | GamblingHall
  | GamblingNewcomer
  | Invitation
  | LedgerPage
  | Opened
  | Recap
  | Steps;
export type News = Afresh | ForecastNews | Lease | Outbox | TableNews | TableCleared | WorldNews;
/**
 * What one seat knows beyond the board.
 */
export type SeatView = ChaseCourseView | ChaseRunnerView | FiveBendsView | GamblingSeatView;

/**
 * Judge a step again with one roll changed and its other dice as they fell. Later steps are undone.
 */
export interface Amend {
  table: string;
  step: number;
  /**
   * Its index in the step's `rolls`.
   */
  roll: number;
  reroll: boolean;
  add: Bonus | null;
  total: number | null;
  tag: "amend";
}
export interface Answer {
  table: string;
  seat: number;
  prompt: string;
  choice: Choice;
  help: Help | null;
  tag: "answer";
}
/**
 * The relay's word on a change.
 */
export interface Applied {
  change: string;
  /**
   * `gone`: the actor or token was deleted. `failed` holds the change for the GM.
   */
  outcome: "done" | "gone" | "failed";
  receipt: Receipt;
  /**
   * The sheets that it touched, read afresh.
   *
   * @maxItems 2
   */
  characters: Character[];
  tag: "applied";
}
/**
 * Let a held change through, or drop it and see to the sheet by hand.
 */
export interface Approve {
  change: string;
  approved: boolean;
  tag: "approve";
}
/**
 * A word to the GM: for another hand, for Bardic Inspiration.
 */
export interface Ask {
  table: string;
  seat: number;
  text: string;
  tag: "ask";
}
export interface Attack {
  name: string;
  bonus: number;
  damage: Bonus;
  damage_type: string;
  range: number;
  /**
   * Beyond `range` and up to this, at disadvantage.
   */
  long_range: number;
}
export interface Autopilot {
  table: string;
  seat: number;
  on: boolean;
  persona: Persona | null;
  tag: "autopilot";
}
/**
 * A flat number, dice, or both. A negative count takes the dice off, as Bane does.
 */
export interface Bonus {
  label: string;
  flat: number;
  count: number;
  faces: number;
}
/**
 * Help for a seat's next roll.
 */
export interface Boost {
  table: string;
  seat: number;
  help: Help;
  tag: "boost";
}
export interface Character {
  /**
   * In Foundry, the actor's UUID, which differs between unlinked tokens.
   */
  id: string;
  name: string;
  sheet: Sheet;
  /**
   * Players. A character with none is an NPC.
   *
   * @maxItems 100
   */
  owners: string[];
  /**
   * A small `data:image/` URL, which a phone can show without reaching Foundry.
   */
  portrait: string;
  /**
   * Where the true sheet is. Changes to a Foundry sheet go through the outbox.
   */
  home: "foundry" | "server";
  /**
   * Forgotten when its last table is cleared, unless a debt names it.
   */
  extra: boolean;
}
/**
 * Say yes to what was proposed; with nothing proposed, the GM's own idea.
 */
export interface ChaseAllow {
  trial: ChaseTrial | null;
  /**
   * @maxItems 10
   */
  twists: ChaseTwist[];
  /**
   * What it takes from the proposer, if it is their turn.
   */
  cost: "action" | "bonus" | "free";
  tag: "chase.allow";
}
/**
 * Make the roll that is asked for.
 */
export interface ChaseAttempt {
  key: string;
  tag: "chase.attempt";
}
/**
 * Answered with `CourseDraft`, as are the next three.
 */
export interface ChaseCheckCourse {
  course: ChaseCourse;
  tag: "chase.check-course";
}
/**
 * C5, for an attack rolled from a sheet, whose damage is on the target's sheet already.
 */
export interface ChaseConfirmHit {
  target: number;
  damage: number;
  /**
   * On their own turn, it takes their action.
   */
  by: number | null;
  tag: "chase.confirm-hit";
}
export interface ChaseCourse {
  name: string;
  environment: "open" | "light-cover" | "heavy-cover" | "dense";
  /**
   * In place of the environment's.
   */
  sight: number | null;
  finish: number;
  /**
   * Read when a quarry gets away.
   */
  ending: string;
  /**
   * @maxItems 200
   */
  milestones: ChaseMilestone[];
  side_route: ChaseSideRoute | null;
  id: string;
  tag: "chase.course";
}
export interface ChaseDash {
  bonus: boolean;
  tag: "chase.dash";
}
/**
 * Take a runner out of the chase: a quarry as caught, unless it `escapes`.
 */
export interface ChaseDeclare {
  seat: number;
  escapes: boolean;
  tag: "chase.declare";
}
export interface ChaseDeny {
  tag: "chase.deny";
}
export interface ChaseEndTurn {
  tag: "chase.end-turn";
}
/**
 * Answered with `CourseFile`.
 */
export interface ChaseExportCourse {
  course: ChaseCourse;
  tag: "chase.export-course";
}
export interface ChaseGenerateCourse {
  recipe: ChaseRecipe;
  tag: "chase.generate-course";
}
/**
 * A quarry surrenders; a pursuer drops out.
 */
export interface ChaseGiveUp {
  tag: "chase.give-up";
}
/**
 * C10: close to 5 ft, grapple or shove, and run on with what movement is left.
 */
export interface ChaseGrab {
  target: number;
  how: "grapple" | "trip" | "push";
  tag: "chase.grab";
}
export interface ChaseImportCourse {
  text: string;
  tag: "chase.import-course";
}
/**
 * Answered with `CourseLibrary`.
 */
export interface ChaseListCourses {
  tag: "chase.list-courses";
}
export interface ChaseMilestone {
  kind:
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
  dc: number | null;
  /**
   * Skills, abilities or saves, of which the runner chooses one.
   */
  tests: string[] | null;
  optional: boolean | null;
  /**
   * Feet lost whatever is rolled.
   */
  cost: number | null;
  /**
   * Feet gained, or lost if negative.
   */
  success: number | null;
  failure: number | null;
  /**
   * On a failure, as `1d8`; `0` is none.
   */
  damage: string | null;
  damage_type: string | null;
  barrier_save: string | null;
  barrier_damage: string | null;
  barrier_damage_type: string | null;
  barrier_wear: number | null;
  barrier_gone_at: number | null;
  at: number;
  /**
   * A bundled complication, which brings its kind, numbers and words.
   */
  stock: string | null;
  name: string | null;
  text: string | null;
}
/**
 * Go so far, or up to a complication, standing up and dashing if it takes that. The turn goes on.
 */
export interface ChaseMove {
  /**
   * For a drag, its measured length.
   */
  feet: number;
  /**
   * A drag: from where the token stood to where it was dropped.
   *
   * @maxItems 200
   */
  path: Point[];
  tag: "chase.move";
}
/**
 * A new complication just behind the runner.
 */
export interface ChaseObstruct {
  seat: number;
  kind:
    | "large-obstacle"
    | "difficult-terrain"
    | "crowd"
    | "dangerous-crowd"
    | "sharp-turn"
    | "breakable-barrier"
    | "insightful-advantage"
    | "athletic-advantage";
  dc: number | null;
  name: string | null;
  tag: "chase.obstruct";
}
/**
 * C13's options, set once for a world.
 */
export interface ChaseOptions {
  id: "options";
  show_dcs: boolean;
  /**
   * Players learn only "ahead" or "behind" of an NPC out of sight.
   */
  hide_unseen: boolean;
  tag: "chase.options";
}
/**
 * A new speed. At 0 the runner is held.
 */
export interface ChasePace {
  seat: number;
  speed: number;
  /**
   * How many of the runner's turns it lasts; 0 is the rest of the chase.
   */
  turns: number;
  tag: "chase.pace";
}
export interface ChasePassBy {
  tag: "chase.pass-by";
}
export interface ChasePlace {
  role: "quarry" | "pursuer";
  /**
   * None is 0 for a quarry and −30 for a pursuer; for a late arrival, beside the last of their side.
   */
  start: number | null;
  token: Point | null;
  /**
   * On the side route, where feet go on counting from the fork.
   */
  side: boolean;
  tally: number;
  owed: number;
  /**
   * A speed in place of the sheet's, for `pace_turns` turns or, with 0, for good.
   */
  pace: number | null;
  pace_turns: number;
  tag: "chase.place";
}
/**
 * C11: something else, for the GM to allow.
 */
export interface ChasePropose {
  text: string;
  tag: "chase.propose";
}
export interface ChaseProposeCourse {
  /**
   * The fastest quarry's.
   */
  speed: number;
  /**
   * Where the foremost runner starts.
   */
  lead: number;
  scenery: ("streets" | "rooftops" | "sewers" | "market" | "forest" | "open-country") | null;
  /**
   * The scenery is guessed from it, unless given.
   */
  scene_name: string;
  tag: "chase.propose-course";
}
export interface ChasePush {
  seat: number;
  feet: number;
  tag: "chase.push";
}
export interface ChasePut {
  seat: number;
  feet: number;
  side: boolean;
  tag: "chase.put";
}
export interface ChaseRecipe {
  scenery: "streets" | "rooftops" | "sewers" | "market" | "forest" | "open-country";
  length: number;
  difficulty: "easy" | "medium" | "hard";
  /**
   * In place of the scenery's usual one.
   */
  environment: ("open" | "light-cover" | "heavy-cover" | "dense") | null;
  fork: boolean;
  seed: number;
}
export interface ChaseRoute {
  scene: string;
  /**
   * @minItems 2
   * @maxItems 200
   */
  points: Point[];
  feet_per_pixel: number;
  /**
   * Where on the course its first point lies.
   */
  start: number;
  /**
   * The side route's corners between its two ends. With none, it follows the main route.
   *
   * @maxItems 200
   */
  side: Point[];
}
/**
 * Dash so many times, run as far as possible, and end the turn. It resumes after each roll.
 */
export interface ChaseRun {
  dashes: number;
  /**
   * How far past the nearest quarry a pursuer will go, to head it off.
   */
  lead: number;
  tag: "chase.run";
}
/**
 * The complication is named by where it lies.
 */
export interface ChaseSetDc {
  feet: number;
  dc: number;
  side: boolean;
  tag: "chase.set-dc";
}
export interface ChaseSetOptions {
  options: ChaseOptions;
  tag: "chase.set-options";
}
export interface ChaseSetRoute {
  route: ChaseRoute | null;
  /**
   * By seat, where the tokens stand before they are moved onto it.
   *
   * @maxItems 100
   */
  tokens: (Point | null)[];
  tag: "chase.set-route";
}
/**
 * C15. It leaves and rejoins at feet along the course; its own milestones count from the fork.
 */
export interface ChaseSideRoute {
  name: string | null;
  leaves: number;
  rejoins: number;
  length: number;
  /**
   * @maxItems 200
   */
  milestones: ChaseMilestone[];
}
/**
 * C15: these runners go on in a chase of their own.
 */
export interface ChaseSplit {
  /**
   * @maxItems 100
   */
  seats: number[];
  /**
   * None is the rest of this course.
   */
  course: string | null;
  tag: "chase.split";
}
export interface ChaseStand {
  tag: "chase.stand";
}
/**
 * C5, rolled by the server.
 */
export interface ChaseStrike {
  target: number;
  /**
   * Its place among the sheet's attacks.
   */
  weapon: number;
  /**
   * In place of `weapon`.
   */
  typed: ChaseTypedAttack | null;
  /**
   * If sight, range or a spent action forbids it, ask the GM to allow it.
   */
  plead: boolean;
  tag: "chase.strike";
}
export interface ChaseTakeWay {
  side: boolean;
  tag: "chase.take-way";
}
export interface ChaseTeleport {
  seat: number;
  /**
   * Negative is backward.
   */
  feet: number;
  tag: "chase.teleport";
}
export interface ChaseTerms {
  /**
   * One for each seat.
   *
   * @maxItems 100
   */
  runners: ChasePlace[];
  course: string;
  /**
   * Run in place of `course`.
   */
  inline: ChaseCourse | null;
  /**
   * A running combat's order. Seats that it leaves out roll initiative, and follow.
   *
   * @maxItems 100
   */
  order: number[];
  route: ChaseRoute | null;
  /**
   * In place of the world's.
   */
  options: ChaseOptions | null;
  tag: "chase";
}
export interface ChaseTopple {
  seat: number;
  tag: "chase.topple";
}
/**
 * A check or save on which a stunt hangs.
 */
export interface ChaseTrial {
  seat: number;
  key: string;
  dc: number;
  /**
   * The stunt works if this roll fails, as with a spell's save.
   */
  resists: boolean;
}
export interface ChaseTypedAttack {
  bonus: number;
  /**
   * As `1d8 + 2`.
   */
  damage: string;
  range: number;
  damage_type: string;
}
export interface ChaseWithdraw {
  tag: "chase.withdraw";
}
/**
 * A d20 test before it is rolled.
 */
export interface Check {
  /**
   * @maxItems 30
   */
  bonuses: Bonus[];
  advantage: boolean;
  disadvantage: boolean;
  minimum: number;
  /**
   * A natural 1 is rolled again, once.
   */
  lucky: boolean;
}
/**
 * Take a table off everyone's screen for good, voiding it if it is not over.
 */
export interface Clear {
  table: string;
  tag: "clear";
}
export interface Configure {
  settings: Settings;
  tag: "configure";
}
/**
 * Answered with the game's own finding.
 */
export interface Consult {
  query: Query;
  tag: "consult";
}
/**
 * Forget a person, with their links, or a character who is at no table.
 */
export interface Dismiss {
  id: string;
  tag: "dismiss";
}
/**
 * Add or replace people and characters.
 */
export interface Enrol {
  /**
   * @maxItems 100
   */
  characters: Character[];
  /**
   * @maxItems 200
   */
  people: Person[];
  tag: "enrol";
}
/**
 * No character means the house.
 */
export interface EnterDebt {
  debtor: string | null;
  creditor: string | null;
  what: "coin" | "service" | "promise" | "item";
  copper: number;
  text: string;
  tag: "enter-debt";
}
/**
 * Answered with a CSV `File`.
 */
export interface ExportLedger {
  tag: "export-ledger";
}
export interface FiveBendsAssist {
  tag: "five-bends.assist";
}
export interface FiveBendsAudience {
  /**
   * Nameless onlookers. Seated spectators are members too.
   */
  crowd: number;
  /**
   * None leaves it to the spectators' money.
   */
  hostile_to: number | null;
}
/**
 * A spectator's raise. It replaces their earlier one.
 */
export interface FiveBendsBack {
  side: number;
  copper: number;
  tag: "five-bends.back";
}
export interface FiveBendsBend {
  tag: "five-bends.bend";
}
export interface FiveBendsBid {
  reeds: number;
  tag: "five-bends.bid";
}
export interface FiveBendsBribe {
  favour: number;
  copper: number;
  tag: "five-bends.bribe";
}
export interface FiveBendsClaim {
  die: "own" | "second" | "d20";
  bound: "at-least" | "at-most";
  face: number;
  tag: "five-bends.claim";
}
export interface FiveBendsConcede {
  tag: "five-bends.concede";
}
export interface FiveBendsContest {
  take_ten: boolean;
  tag: "five-bends.contest";
}
export interface FiveBendsCover {
  willing: boolean;
  tag: "five-bends.cover";
}
/**
 * Standing, folding and giving: the speaker adds no reed, and the dice are shown.
 */
export interface FiveBendsFold {
  tag: "five-bends.fold";
}
export interface FiveBendsGambit {
  tag: "five-bends.gambit";
}
export interface FiveBendsGiveReed {
  tag: "five-bends.give-reed";
}
export interface FiveBendsMeetGambit {
  accept: boolean;
  tag: "five-bends.meet-gambit";
}
export interface FiveBendsMindManners {
  tag: "five-bends.mind-manners";
}
export interface FiveBendsPerform {
  act: "distract" | "heckle" | "win-over";
  tag: "five-bends.perform";
}
/**
 * What a player puts up in place of some of their coin.
 */
export interface FiveBendsPledge {
  seat: number;
  what: "item" | "service" | "promise";
  text: string;
  /**
   * The agreed value of an item or a promise.
   */
  copper: number | null;
  /**
   * The length of a service.
   */
  days: number | null;
  /**
   * The item's id on its owner's sheet.
   */
  item: string | null;
}
export interface FiveBendsQuestion {
  die: "own" | "second" | "d20";
  tag: "five-bends.question";
}
export interface FiveBendsRaise {
  seat: number;
  side: number;
  copper: number;
}
export interface FiveBendsRecall {
  tag: "five-bends.recall";
}
export interface FiveBendsRuleAudience {
  crowd: number;
  hostile_to: number | null;
  tag: "five-bends.rule-audience";
}
export interface FiveBendsRuleBribe {
  seat: number;
  accept: boolean;
  tag: "five-bends.rule-bribe";
}
/**
 * The base stake, before reeds and bends.
 */
export interface FiveBendsRuleStake {
  copper: number;
  limit: number | null;
  tag: "five-bends.rule-stake";
}
export interface FiveBendsSayNothing {
  tag: "five-bends.say-nothing";
}
export interface FiveBendsShift {
  tag: "five-bends.shift";
}
export interface FiveBendsSit {
  willing: boolean;
  tag: "five-bends.sit";
}
/**
 * The players are the first two seats, or four: 0 and 1 bluff, 2 and 3 read. Later seats watch.
 */
export interface FiveBendsTerms {
  /**
   * The coin of the players' class.
   */
  coin: "cp" | "sp" | "gp" | "pp";
  /**
   * Copper. None is the customary 50 coins.
   */
  stake: number | null;
  /**
   * @maxItems 8
   */
  pledges: FiveBendsPledge[];
  limit: number | null;
  reeds: boolean;
  /**
   * A reed's value. None is the customary tenth of the stake.
   */
  reed: number | null;
  /**
   * None rolls for it.
   */
  first: number | null;
  teams: boolean;
  audience: FiveBendsAudience;
  /**
   * @maxItems 100
   */
  raises: FiveBendsRaise[];
  /**
   * The players have agreed aloud, so nobody is asked to sit down.
   */
  agreed: boolean;
  tag: "five-bends";
}
export interface FiveBendsWitness {
  cheats: number;
  speak: boolean;
  tag: "five-bends.witness";
}
export interface FoundryWorld {
  id: string;
  title: string;
}
export interface GamblingAskForHand {
  tag: "gambling.ask-for-hand";
}
/**
 * Name cheats whom one has seen, and roll.
 */
export interface GamblingCallOut {
  /**
   * @minItems 1
   * @maxItems 12
   */
  cheats: number[];
  tag: "gambling.call-out";
}
export interface GamblingCheat {
  tag: "gambling.cheat";
}
export interface GamblingClose {
  tag: "gambling.close";
}
export interface GamblingDeal {
  tag: "gambling.deal";
}
/**
 * Answered with a `GamblingFile` of the GM's own games and houses.
 */
export interface GamblingExport {
  tag: "gambling.export";
}
/**
 * Answered with a `Newcomer`.
 */
export interface GamblingFindRegular {
  quality: "squalid" | "poor" | "modest" | "comfortable" | "wealthy";
  tool: string | null;
  stake: number;
  /**
   * @maxItems 200
   */
  taken: string[];
  tag: "gambling.find-regular";
}
/**
 * Answered with a `GamblingHall`.
 */
export interface GamblingFurnish {
  house: string;
  tables: number;
  name: string | null;
  tag: "gambling.furnish";
}
/**
 * A game of skill (G1) has abilities and, as a rule, a tool. A game of chance (G2) has neither.
 */
export interface GamblingGame {
  id: string;
  /**
   * Ours have none: their ids are words, which can be translated.
   */
  name: string | null;
  /**
   * @maxItems 6
   */
  abilities: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
  tool: string | null;
  least: number;
  most: number;
  /**
   * Four players, in two teams of two (G6).
   */
  teams: boolean;
  /**
   * The halls that offer it; all of them if empty.
   *
   * @maxItems 5
   */
  found_in: ("squalid" | "poor" | "modest" | "comfortable" | "wealthy")[];
  seldom: boolean;
  tag: "gambling.game";
}
export interface GamblingGetUp {
  tag: "gambling.get-up";
}
/**
 * G3: the stake, and the winnings for each point of margin.
 */
export interface GamblingHouse {
  id: string;
  name: string | null;
  stake: number;
  rate: number;
  /**
   * Decides a hall's games and the skill of its regulars.
   */
  quality: "squalid" | "poor" | "modest" | "comfortable" | "wealthy";
  tag: "gambling.house";
}
/**
 * Answered with a `GamblingCatalogue` of what the file holds, for the GM to shelve.
 */
export interface GamblingImport {
  text: string;
  tag: "gambling.import";
}
export interface GamblingMisdeal {
  tag: "gambling.misdeal";
}
export interface GamblingOptions {
  id: "options";
  settling: "house" | "pot";
  cheat_dc: number;
  trained_only: boolean;
  tag: "gambling.options";
}
export interface GamblingPlayFair {
  tag: "gambling.play-fair";
}
export interface GamblingPlayOut {
  hands: number;
  tag: "gambling.play-out";
}
/**
 * Answered with a `GamblingCatalogue` of all that the world has.
 */
export interface GamblingReadCatalogue {
  tag: "gambling.read-catalogue";
}
export interface GamblingSetCheatDc {
  dc: number;
  tag: "gambling.set-cheat-dc";
}
export interface GamblingSetStakes {
  stake: number;
  rate: number;
  tag: "gambling.set-stakes";
}
export interface GamblingTerms {
  game: string;
  house: string;
  /**
   * With `rate`, the GM's own figures in place of the house's (G3).
   */
  stake: number | null;
  rate: number | null;
  /**
   * Deal the first hand at once, rather than wait for players to sit down.
   */
  deal: boolean;
  /**
   * The hall that the table stands in. There, a regular gives up a chair to a player.
   */
  hall: string | null;
  tag: "gambling";
}
export interface GamblingThrow {
  tag: "gambling.throw";
}
/**
 * With a token, or the first time with a pairing code.
 */
export interface Hello {
  protocol: number;
  token: string | null;
  code: string | null;
  /**
   * From Foundry, with `user`: an offer to be the relay. Without it, a code opens the page's world.
   */
  world: FoundryWorld | null;
  user: Person | null;
}
/**
 * What is added to a roll before it is made: Guidance, the GM's +2, real dice.
 */
export interface Help {
  /**
   * @maxItems 30
   */
  bonuses: Bonus[];
  advantage: boolean;
  disadvantage: boolean;
  /**
   * @maxItems 2
   */
  faces: number[];
}
/**
 * Answered with an `Invitation`: a link to the page as this person, who is enrolled if new.
 */
export interface Invite {
  person: Person;
  tag: "invite";
}
export interface Join {
  table: string;
  seat: Seating;
  place: Place | null;
  tag: "join";
}
/**
 * The owner keeps the seat too. Lending it to nobody takes it back.
 */
export interface Lend {
  table: string;
  seat: number;
  to: string | null;
  tag: "lend";
}
/**
 * Answered with `Opened`.
 */
export interface Open {
  terms: Terms;
  /**
   * @maxItems 100
   */
  seats: Seating[];
  tag: "open";
}
export interface Pause {
  table: string;
  paused: boolean;
  tag: "pause";
}
/**
 * Someone at the real table. In Foundry, the id is the user's.
 */
export interface Person {
  id: string;
  name: string;
  role: "gm" | "player" | "tv";
}
export interface Persona {
  style: "plain" | "master" | "honest" | "sharp" | "timid" | "reckless" | "crooked" | "careful" | "proud" | "drunk";
  /**
   * @maxItems 8
   */
  always: ("cheat" | "call-out" | "shortcut" | "bonus-dash" | "bend" | "gambit" | "take-ten" | "reed")[];
}
/**
 * A token's centre, in a scene's pixels.
 */
export interface Point {
  x: number;
  y: number;
}
/**
 * Answered with a `LedgerPage`, newest first.
 */
export interface ReadLedger {
  skip: number;
  tag: "read-ledger";
}
/**
 * Answered with `Recap`.
 */
export interface ReadRecap {
  table: string;
  tag: "read-recap";
}
/**
 * Answered with `Steps`.
 */
export interface ReadSteps {
  table: string;
  tag: "read-steps";
}
/**
 * What a change really did, which is what undo reverses.
 */
export interface Receipt {
  /**
   * Copper gained, hit points lost, levels gained, or 1 if a prone state or an item's owner changed.
   */
  amount: number;
  /**
   * Temporary hit points lost.
   */
  temporary: number;
}
/**
 * Start a forecast, which comes as `ForecastNews`. It cancels the last; without terms, only that.
 */
export interface Rehearse {
  id: string;
  terms: Terms | null;
  /**
   * @maxItems 100
   */
  seats: Seating[];
  tag: "rehearse";
}
export interface Request {
  /**
   * Random. A repeat gets the first reply, so resend until one comes.
   */
  id: string;
  command: Command;
  /**
   * From the relay only: the user id that Foundry's server attached.
   */
  sender: string | null;
}
export interface Revoke {
  key: string;
  tag: "revoke";
}
export interface Seating {
  character: string;
  token: string | null;
  autopilot: boolean;
  persona: Persona;
}
export interface Settings {
  real_dice: boolean;
  /**
   * Coin, damage and exhaustion wait for the GM before they reach a sheet.
   */
  approve_changes: boolean;
  /**
   * How long an NPC on autopilot takes over a move.
   */
  pace_ms: number;
}
/**
 * Coin moves from purse to purse; `in-kind` is items or service given at the table.
 */
export interface SettleDebt {
  debt: string;
  how: "coin" | "in-kind" | "forgive";
  /**
   * None is all of it.
   */
  copper: number | null;
  tag: "settle-debt";
}
export interface Sheet {
  /**
   * By key: `dex`, `dex-save`, a skill, or a tool with an ability, as `talis:wis`.
   */
  checks: {
    [k: string]: Check;
  };
  /**
   * Modifiers, not scores.
   */
  abilities: {
    str?: number;
    dex?: number;
    con?: number;
    int?: number;
    wis?: number;
    cha?: number;
  };
  proficiency: number;
  /**
   * @maxItems 100
   */
  tools: string[];
  ranks: {
    [k: string]: number;
  };
  edition: "2014" | "2024" | "3.5";
  /**
   * None is bottomless.
   */
  purse: number | null;
  speed: number;
  /**
   * Temporary ones included. None where nobody counts them.
   */
  hp: number | null;
  armour_class: number;
  exhaustion: number;
  prone: boolean;
  bonus_dash: boolean;
  /**
   * Ignores difficult terrain.
   */
  sure_footed: boolean;
  /**
   * @maxItems 100
   */
  resistant: string[];
  /**
   * @maxItems 100
   */
  immune: string[];
  /**
   * @maxItems 100
   */
  vulnerable: string[];
  /**
   * @maxItems 50
   */
  attacks: Attack[];
}
export interface Shelve {
  item: Shelved;
  remove: boolean;
  tag: "shelve";
}
/**
 * Take back this step and all after it.
 */
export interface Undo {
  table: string;
  step: number;
  tag: "undo";
}
/**
 * The relay says this for a user who has left Foundry.
 */
export interface Unwatch {
  tag: "unwatch";
}
export interface Void {
  table: string;
  tag: "void";
}
/**
 * Send me everything afresh, and keep me up to date.
 */
export interface Watch {
  tag: "watch";
}
/**
 * Answered with a `File` for `jaunt simulate`.
 */
export interface WriteSetup {
  terms: Terms;
  /**
   * @maxItems 100
   */
  seats: Seating[];
  tag: "write-setup";
}
/**
 * An NPC's move, with its reason for a GM who plays that NPC by hand.
 */
export interface Advice {
  choice: Choice;
  why: Line | null;
}
/**
 * Forget everything: a whole view follows.
 */
export interface Afresh {
  me: Person;
  world: string;
  tag: "afresh";
}
/**
 * A prompt, with the id that its answer must cite.
 */
export interface Asked {
  id: string;
  offers: Offer[];
  question: Line | null;
  awaited: boolean;
  advice: Advice | null;
}
export interface Balance {
  party: Party;
  copper: number;
}
export interface Card {
  title: Line;
  lines: Line[];
  tag: "card";
}
export interface Change {
  /**
   * 16 letters and digits, so that it can be a Foundry id or key.
   */
  id: string;
  character: string | null;
  edit: Edit;
}
export interface CharacterCard {
  id: string;
  name: string;
  npc: boolean;
  /**
   * The viewer may seat it and see its purse.
   */
  mine: boolean;
  home: "foundry" | "server";
  /**
   * None if bottomless, or not the viewer's to see.
   */
  purse: number | null;
  owners: string[];
}
/**
 * C8. Whoever goes through makes `save` at the same DC or takes `harm`, and lowers the DC by `wear`.
 */
export interface ChaseBarrier {
  save: string;
  harm: ChaseHarm | null;
  wear: number;
  gone_at: number;
}
export interface ChaseBoard {
  round: number;
  /**
   * The seat whose turn it is; None once the running is over.
   */
  turn: number | null;
  order: number[];
  runners: ChaseRunnerCard[];
  /**
   * Those that players have seen, from the hindmost runner on. The GM has them all in `CourseView`.
   */
  landmarks: ChaseLandmark[];
  sight: number | null;
  /**
   * The route's, if there is one.
   */
  scene: string | null;
  /**
   * The route from the hindmost runner to as far as players can see.
   */
  way: Point[];
  side_way: Point[];
  tag: "chase.board";
}
/**
 * C7. `name` and `text` go into a line as `{name:word}`, which suits our words and a GM's alike.
 */
export interface ChaseComplication {
  at: number;
  kind:
    | "large-obstacle"
    | "difficult-terrain"
    | "crowd"
    | "dangerous-crowd"
    | "sharp-turn"
    | "breakable-barrier"
    | "insightful-advantage"
    | "athletic-advantage";
  name: string;
  /**
   * To read aloud. It may be empty.
   */
  text: string;
  /**
   * Keys for `Sheet.check`. With none there is no roll, and only `cost` applies.
   */
  tests: string[];
  dc: number;
  optional: boolean;
  /**
   * Feet lost whatever is rolled.
   */
  cost: number;
  /**
   * Feet gained, or lost if negative.
   */
  success: number;
  failure: number;
  /**
   * On a failure.
   */
  harm: ChaseHarm | null;
  barrier: ChaseBarrier | null;
}
export interface ChaseCourseDraft {
  course: ChaseCourse;
  laid: ChaseLaidCourse;
  recipe: ChaseRecipe | null;
  tag: "chase.course-draft";
}
export interface ChaseCourseFile {
  name: string;
  text: string;
  tag: "chase.course-file";
}
export interface ChaseCourseLibrary {
  ready: ChaseCourse[];
  stock: {
    [k: string]: ChaseStock;
  };
  tests: string[];
  damage_types: string[];
  tag: "chase.course-library";
}
/**
 * The view of the GM's own seat, which seldom changes.
 */
export interface ChaseCourseView {
  finish: number;
  landmarks: ChaseLandmark[];
  detour: ChaseDetour | null;
  route: ChaseRoute | null;
  side_way: Point[];
  finish_point: Point | null;
  options: ChaseOptions;
  /**
   * Who was at hand at the latest capture, should it come to a fight.
   */
  scuffle: number[];
  tag: "chase.course-view";
}
export interface ChaseDetour {
  leaves: number;
  rejoins: number;
  length: number;
}
/**
 * C15. Its complications count from where it leaves, and lie strictly between its two ends.
 */
export interface ChaseFork {
  name: string;
  leaves: number;
  rejoins: number;
  length: number;
  complications: ChaseComplication[];
}
export interface ChaseHarm {
  dice: Bonus;
  damage_type: string;
}
/**
 * The complication that a runner stands at.
 */
export interface ChaseHazard {
  dc: number | null;
  success: number;
  failure: number;
  /**
   * The mean, on a failure.
   */
  damage: number;
}
/**
 * Complications are in order, one to a spot, and none lies beyond the finish.
 */
export interface ChaseLaidCourse {
  name: string;
  environment: "open" | "light-cover" | "heavy-cover" | "dense";
  /**
   * C6. None is unlimited.
   */
  sight: number | null;
  /**
   * C13: how far ahead a runner makes out a complication.
   */
  notice: number;
  finish: number;
  ending: string;
  complications: ChaseComplication[];
  fork: ChaseFork | null;
}
export interface ChaseLandmark {
  feet: number;
  side: boolean;
  /**
   * One of C7's, or `fork`.
   */
  kind: string;
  /**
   * A word.
   */
  name: string;
  dc: number | null;
  gone: boolean;
  /**
   * Where it lies on the map, if there is a route.
   */
  point: Point | null;
}
/**
 * A runner of the other side, on the same route.
 */
export interface ChaseOther {
  seat: number;
  /**
   * Ahead, or behind if negative.
   */
  feet: number;
  in_sight: boolean;
  prone: boolean;
  speed: number;
}
export interface ChaseRunnerCard {
  role: "quarry" | "pursuer";
  status: "running" | "escaped" | "caught" | "out" | "parted";
  /**
   * None where the viewer may not know.
   */
  feet: number | null;
  side: boolean;
  prone: boolean;
  /**
   * Of some runner of the other side.
   */
  in_sight: boolean;
  /**
   * From the foremost player, for an NPC whose place is hidden.
   */
  bearing: ("ahead" | "behind") | null;
}
export interface ChaseRunnerView {
  speed: number;
  hp: number | null;
  owed: number;
  tally: number;
  threshold: number;
  /**
   * C4's save if the chase ended now.
   */
  save_dc: number | null;
  /**
   * The same after one more Dash.
   */
  dash_dc: number | null;
  turn: ChaseTurnView | null;
  hazard: ChaseHazard | null;
  /**
   * At the fork: whether a quarry was seen to take the side route, or to keep to the main one.
   */
  trail: boolean | null;
  tag: "chase.runner-view";
}
/**
 * A complication of our own. Its name and its line are the words `stock-<id>` and `stock-<id>-text`.
 */
export interface ChaseStock {
  kind:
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
  dc: number | null;
  /**
   * Skills, abilities or saves, of which the runner chooses one.
   */
  tests: string[] | null;
  optional: boolean | null;
  /**
   * Feet lost whatever is rolled.
   */
  cost: number | null;
  /**
   * Feet gained, or lost if negative.
   */
  success: number | null;
  failure: number | null;
  /**
   * On a failure, as `1d8`; `0` is none.
   */
  damage: string | null;
  damage_type: string | null;
  barrier_save: string | null;
  barrier_damage: string | null;
  barrier_damage_type: string | null;
  barrier_wear: number | null;
  barrier_gone_at: number | null;
  scenery: "streets" | "rooftops" | "sewers" | "market" | "forest" | "open-country";
}
export interface ChaseTurnView {
  role: "quarry" | "pursuer";
  left: number;
  /**
   * The longest move, with every Dash that is left, after standing up.
   */
  reach: number;
  action: boolean;
  bonus: boolean;
  /**
   * Whoever is missing is out of sight and reach.
   */
  others: ChaseOther[];
  weapons: Attack[];
}
export interface Coin {
  /**
   * Negative takes coin, as far as there is any.
   */
  copper: number;
  tag: "coin";
}
export interface Curve {
  title: Line;
  points: CurvePoint[];
  suggested: number | null;
}
export interface CurvePoint {
  at: number;
  chance: Figure;
}
export interface Damage {
  amount: number;
  damage_type: string;
  tag: "damage";
}
export interface Debt {
  id: string;
  debtor: Party;
  creditor: Party;
  what: "coin" | "service" | "promise" | "item";
  /**
   * What is still owed; for anything but coin, its agreed value.
   */
  copper: number;
  text: string;
  /**
   * Seconds since 1970, as every time here is.
   */
  since: number;
  status: "open" | "paid" | "forgiven" | "undone";
}
/**
 * The table as only the GM sees it.
 */
export interface Desk {
  personas: Persona[];
  flight: Flight | null;
}
export interface Exhaustion {
  levels: number;
  tag: "exhaustion";
}
export interface Figure {
  value: number;
  /**
   * Half the width of the 95% interval; 0 when exact.
   */
  margin: number;
}
export interface File {
  name: string;
  text: string;
  tag: "file";
}
export interface FiveBendsAuctionCard {
  bids: number[];
  claims: FiveBendsSaid[];
  asked_about: ("own" | "second" | "d20")[];
}
export interface FiveBendsBoard {
  phase: "terms" | "leading" | "gambit" | "answering" | "auction" | "over";
  teams: boolean;
  coin: "cp" | "sp" | "gp" | "pp";
  stake: number;
  base: number;
  limit: number | null;
  /**
   * A reed's value, in a match for reeds.
   */
  reed: number | null;
  reeds: number;
  /**
   * The side that played onto each.
   */
  bends: number[];
  bends_left: number;
  turn: number;
  holder: number;
  bent: boolean;
  gambit_played: boolean;
  overreached: boolean;
  advantage: number | null;
  sides: FiveBendsSideCard[];
  pledges: FiveBendsPledgeCard[];
  raises: FiveBendsRaise[];
  audience: number;
  hostile_to: number | null;
  terms: FiveBendsTermsCard | null;
  auction: FiveBendsAuctionCard | null;
  last: FiveBendsContestCard | null;
  end: FiveBendsEndCard | null;
  tag: "five-bends.board";
}
export interface FiveBendsContestCard {
  turn: number;
  holder: number;
  winner: number;
  /**
   * By side. A showdown has none.
   */
  totals: number[];
  shown: FiveBendsShownDie[];
}
export interface FiveBendsEdge {
  label: string;
  value: number;
}
export interface FiveBendsEndCard {
  how: "won" | "conceded" | "drawn" | "declined" | "void";
  loser: number | null;
  /**
   * By seat.
   */
  gains: number[];
  short: number[];
}
export interface FiveBendsInducement {
  seat: number;
  favour: number;
  copper: number;
}
/**
 * What a Knowledge check brought to mind.
 */
export interface FiveBendsLore {
  depth: "nothing" | "favourite" | "tenths" | "exact";
  /**
   * None, beyond `nothing`, is an even match.
   */
  favourite: number | null;
  /**
   * The favourite's chance.
   */
  per_mille: number | null;
  styles: FiveBendsReputation[];
}
/**
 * All about one side that the odds depend on.
 */
export interface FiveBendsMeasure {
  bluff: Check;
  sense: Check;
  bluffers_nerve: Check;
  readers_nerve: Check;
}
export interface FiveBendsPledgeCard {
  seat: number;
  what: "item" | "service" | "promise";
  text: string;
  copper: number;
}
export interface FiveBendsReading {
  claim: FiveBendsClaim;
  true: boolean;
}
export interface FiveBendsReputation {
  seat: number;
  persona: Persona;
}
export interface FiveBendsSaid {
  side: number;
  claim: FiveBendsClaim;
}
export interface FiveBendsShownDie {
  die: "own" | "second" | "d20";
  face: number;
}
export interface FiveBendsSideCard {
  /**
   * The modifiers to this turn's contest that everyone has seen earned.
   */
  edge: FiveBendsEdge[];
  /**
   * Of the Concentration check against a −2.
   */
  dc: number | null;
  gambits: number;
  covered: number;
  caught: boolean;
  totals: number;
  /**
   * `totals` is the sum of so many totals.
   */
  contests: number;
  folds: number;
  raises: number;
}
/**
 * Shown until play begins.
 */
export interface FiveBendsTermsCard {
  sat: number[];
  first: number | null;
  /**
   * By seat, as the stake stands.
   */
  risks: number[];
  /**
   * By seat, after every bend that the limit allows and before any reeds.
   */
  worst: number[];
}
export interface FiveBendsView {
  /**
   * None for a spectator.
   */
  side: number | null;
  lore: FiveBendsLore | null;
  /**
   * The seats that this one has seen shift a piece.
   */
  noticed: number[];
  bribe: FiveBendsInducement | null;
  /**
   * The side's modifiers that the table cannot see.
   */
  edge: FiveBendsEdge[];
  shifted: boolean;
  dice: FiveBendsShownDie[];
  /**
   * What the side adds to its dice in this showdown, Concentration aside.
   */
  modifier: number | null;
  readings: FiveBendsReading[];
  /**
   * The side's roll in the last contest.
   */
  roll: Roll | null;
  /**
   * By side. Only an NPC master, whose view no player is sent, has taken the other's measure.
   */
  measures: FiveBendsMeasure[];
  tag: "five-bends.view";
}
/**
 * Seats who may run for it, and seats who would give chase.
 */
export interface Flight {
  quarry: number[];
  pursuers: number[];
}
/**
 * Figures named `*_cp` are copper; the string `figure.<name>` labels each.
 */
export interface Forecast {
  /**
   * 0 when the figures are exact.
   */
  runs: number;
  overall: {
    [k: string]: Figure;
  };
  seats: SeatForecast[];
  curve: Curve | null;
  warnings: Line[];
}
export interface ForecastNews {
  id: string;
  forecast: Forecast | null;
  done: boolean;
  refusal: Line | null;
  tag: "forecast";
}
export interface GamblingBoard {
  rules: GamblingRules;
  phase: "idle" | "choosing" | "throwing" | "closed";
  dealt: number;
  chairs: (GamblingChair | null)[];
  asking: number[];
  result: GamblingResult | null;
  summary: GamblingSummary | null;
  /**
   * Empty but on the GM's board.
   */
  secrets: GamblingSecret[];
  tag: "gambling.board";
}
export interface GamblingCatalogue {
  games: GamblingGame[];
  houses: GamblingHouse[];
  options: GamblingOptions;
  tag: "gambling.catalogue";
}
export interface GamblingChair {
  seat: number;
  playing: boolean;
  /**
   * Copper gained at this table so far.
   */
  net: number;
}
export interface GamblingFile {
  text: string;
  tag: "gambling.file";
}
export interface GamblingHall {
  tables: GamblingHallTable[];
  tag: "gambling.hall";
}
export interface GamblingHallTable {
  terms: GamblingTerms;
  regulars: GamblingRegular[];
}
export interface GamblingNewcomer {
  regular: GamblingRegular;
  tag: "gambling.newcomer";
}
export interface GamblingRegular {
  name: string;
  sheet: Sheet;
  persona: Persona;
}
export interface GamblingResult {
  shown: GamblingShown[];
  verdict: Line;
}
/**
 * Copied from the shelf when the table opens, so that later edits leave it alone. All of it is public.
 */
export interface GamblingRules {
  /**
   * A word, as `house` is.
   */
  game: string;
  house: string;
  quality: "squalid" | "poor" | "modest" | "comfortable" | "wealthy";
  hall: string | null;
  abilities: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
  tool: string | null;
  least: number;
  most: number;
  teams: boolean;
  stake: number;
  rate: number;
  settling: "house" | "pot";
  cheat_dc: number;
  trained_only: boolean;
}
export interface GamblingSeatView {
  /**
   * The seat's bonus at this game, and where it comes from.
   */
  check: OfferedRoll;
  trained: boolean;
  /**
   * Why it would not be dealt in.
   */
  barred: ("purse" | "untrained") | null;
  partner: number | null;
  /**
   * Copper gained since it sat down.
   */
  sitting_net: number;
  opening_stake: number;
  cheat: ("worked" | "failed") | null;
  spotted: number[];
  roll: Roll | null;
  tag: "gambling.seat";
}
/**
 * A cheat, as the GM knows it.
 */
export interface GamblingSecret {
  seat: number;
  total: number;
  worked: boolean;
  witnesses: number[];
}
export interface GamblingShown {
  seat: number;
  fate: "won" | "tied" | "lost" | "called-out" | "partner-called-out";
  gain: number;
  total: number | null;
}
export interface GamblingSummary {
  hands: number;
  tallies: GamblingTally[];
}
/**
 * How a run of hands went for one seat.
 */
export interface GamblingTally {
  seat: number;
  wins: number;
  gain: number;
  called_out: number;
}
/**
 * The item keeps its id on the new sheet, so that a repeat or an undo finds it.
 */
export interface Handover {
  item: string;
  name: string;
  to: string;
  tag: "handover";
}
export interface Head {
  game: string;
  title: Line;
  status: "playing" | "paused" | "over" | "faulted";
  seats: SeatCard[];
}
/**
 * Gives back what a Damage took.
 */
export interface Healing {
  hp: number;
  temporary: number;
  tag: "healing";
}
export interface Heard {
  line: Line;
  /**
   * Not everyone heard it.
   */
  private: boolean;
  /**
   * An earlier line, repeated to say that the GM took it back.
   */
  undone: boolean;
  /**
   * For the GM, whose screen may be shared: what the rest heard in place of a private line.
   */
  others: Line | null;
}
export interface HeldChange {
  change: Change;
  name: string;
  why: "approval" | "failed" | "restored";
}
export interface Invitation {
  url: string;
  /**
   * An SVG, as a `data:` URL.
   */
  qr: string;
  /**
   * False while the server listens on loopback only, where no phone can reach it.
   */
  reachable: boolean;
  tag: "invitation";
}
/**
 * A pairing or a link, without its secret.
 */
export interface KeyCard {
  id: string;
  person: string;
  kind: "pairing" | "link";
  since: number;
}
/**
 * Whether this connection is the relay. On gaining it, enrol the users and tell players to `watch`.
 */
export interface Lease {
  held: boolean;
  tag: "lease";
}
export interface LedgerEntry {
  number: number;
  at: number;
  payer: Party;
  payee: Party;
  copper: number;
  /**
   * A word.
   */
  reason: string;
  undoes: boolean;
}
/**
 * A player's entries are numbered among their own.
 */
export interface LedgerPage {
  entries: LedgerEntry[];
  balances: Balance[];
  more: boolean;
  tag: "ledger-page";
}
export interface Letter {
  /**
   * None is this connection's own viewer. The relay passes others on to that user.
   */
  to: string | null;
  /**
   * Counts this viewer's letters from 0, where the news starts `Afresh`. After a gap, `watch` again.
   */
  number: number;
  news: News[];
}
export interface Line {
  key: string;
  args: {
    [k: string]: string | number;
  };
  roll: Roll | null;
}
export interface Move {
  token: string;
  /**
   * The waypoints after where the token stands.
   */
  path: Point[];
  teleport: boolean;
  tag: "move";
}
export interface Offer {
  choice: Choice;
  /**
   * The button's label. The string `<key>-hint`, if there is one, says what it costs and gains.
   */
  line: Line;
  roll: OfferedRoll | null;
  /**
   * At hand, but not among the main buttons.
   */
  rare: boolean;
  /**
   * `choice` is one legal example: the seat fills in its fields, and the rules judge them.
   */
  form: boolean;
}
/**
 * The check that a choice calls for. Clicking `key` on the sheet makes the same choice.
 */
export interface OfferedRoll {
  key: string;
  /**
   * As far as its roller may know it.
   */
  check: Check;
  /**
   * Whether it takes added bonuses and real dice. Not where a hidden die may join it.
   */
  open_to_help: boolean;
}
/**
 * The world as only the GM sees it.
 */
export interface Office {
  people: Presence[];
  keys: KeyCard[];
  held: HeldChange[];
  /**
   * Changes that wait for a GM's Foundry to come online.
   */
  waiting: number;
}
export interface Opened {
  table: string;
  tag: "opened";
}
/**
 * For the relay: changes to apply in order and answer with `Applied`. They repeat on reconnecting.
 */
export interface Outbox {
  changes: Change[];
  tag: "outbox";
}
export interface Paired {
  token: string;
}
/**
 * A bonus as it fell.
 */
export interface Part {
  label: string;
  value: number;
  faces: number;
  shown: number[];
}
/**
 * One side of a ledger entry or a debt. No character means the house.
 */
export interface Party {
  character: string | null;
  name: string;
}
export interface Post {
  letters: Letter[];
}
export interface Presence {
  person: Person;
  online: boolean;
}
export interface Prone {
  prone: boolean;
  tag: "prone";
}
/**
 * What everyone saw, without what was undone.
 */
export interface Recap {
  title: Line;
  lines: Line[];
  tag: "recap";
}
export interface Reply {
  refusal: Line | null;
  finding: Finding | null;
}
export interface Roll {
  total: number;
  /**
   * The d20 that counts.
   */
  face: number;
  parts: Part[];
  /**
   * The d20s that don't: the other of a pair, a rerolled 1, one below the minimum.
   */
  dropped: number[];
  /**
   * Real dice, typed in.
   */
  typed: boolean;
}
export interface SeatCard {
  character: string;
  name: string;
  npc: boolean;
  token: string | null;
  autopilot: boolean;
  lent_to: string | null;
}
export interface SeatForecast {
  name: string;
  figures: {
    [k: string]: Figure;
  };
}
/**
 * A seat that the viewer may play; for the GM, every seat and seat -1.
 */
export interface SeatNews {
  seat: number;
  view: SeatView | null;
  prompt: Asked | null;
}
export interface StepCard {
  number: number;
  line: Line;
  /**
   * The step's last line, if it had several.
   */
  outcome: Line | null;
  /**
   * A secret came out in this step or a later one.
   */
  reveals: boolean;
  rolls: StepRoll[];
}
export interface StepRoll {
  seat: number;
  key: string;
  roll: Roll;
}
/**
 * The latest steps that can be undone or amended, newest first.
 */
export interface Steps {
  steps: StepCard[];
  tag: "steps";
}
export interface TableCleared {
  table: string;
  tag: "table-cleared";
}
export interface TableNews {
  table: string;
  head: Head | null;
  /**
   * The GM gets the GM's board.
   */
  board: Board | null;
  /**
   * For the GM, whose screen may be shared.
   */
  public_board: Board | null;
  awaited: number[] | null;
  desk: Desk | null;
  /**
   * Those that changed.
   */
  seats: SeatNews[];
  lost_seats: number[];
  /**
   * New lines for the log; after `Afresh`, its latest.
   */
  heard: Heard[];
  tag: "table";
}
export interface WorldNews {
  settings: Settings | null;
  characters: CharacterCard[] | null;
  portraits: {
    [k: string]: string;
  } | null;
  debts: Debt[] | null;
  office: Office | null;
  /**
   * For the GM.
   */
  shelf: Shelved[] | null;
  /**
   * For the GM: the sheets that the server keeps, to edit.
   */
  sheets: {
    [k: string]: Sheet;
  } | null;
  tag: "world";
}
