import type { ComponentType } from "preact";
import type { Board, Choice, ChoiceInput, Flight, Offer, Seating } from "../generated";
import type { Session } from "./session";
import type { Table } from "./store";

export interface SetupProps {
  /** The selected tokens, or the character whose sheet asked. It may be empty. */
  preselected: readonly Seating[];
  /** Whatever the game's own glue passed to `session.setUp`. */
  preset?: unknown;
}

export interface BoardProps<B extends Board = Board> {
  /** With secrets hidden it holds the public board and no seats, so a board need take no care. */
  table: Table<B>;
  /** The seat whose prompt the shell is showing, if any. */
  seat: number | null;
  /** The viewer is a GM whose secrets may show. */
  gm: boolean;
}

export interface FormProps<C extends Choice = Choice, B extends Board = Board> {
  table: Table<B>;
  seat: number;
  offer: Offer;
  /** The offer's legal example, to start from. */
  choice: C;
  /** The shell closes the form, or shows the refusal and leaves it open. */
  submit(choice: ChoiceInput): void;
}

/** A game's screens: the default export of `ui/games/<id>/index.ts(x)`. */
export interface GameUi<B extends Board = Board> {
  id: string;
  /** String keys: what the game is called, and one line on it for the lobby. */
  name: string;
  blurb: string;
  /** Decorative line art in `currentColor` that fills its box. */
  Icon: ComponentType;
  /** Ends by calling `session.open`. The shell draws the heading and the way back. */
  Setup: ComponentType<SetupProps>;
  /** If players get `Setup` too, the string key of the button that leads there. */
  playersMayOpen?: string;
  /** Opens a table for this party against NPCs on autopilot, asking nothing. See `session.makeUp`. */
  quickStart(session: Session, party: readonly Seating[]): Promise<unknown>;
  Board: ComponentType<BoardProps<B>>;
  /** By choice tag. A `form` offer without one gets a field for each of its values. */
  // biome-ignore lint/suspicious/noExplicitAny: each form takes the choice that its tag names
  forms?: Readonly<Record<string, ComponentType<FormProps<any, B>>>>;
  /** Offers that the board draws itself and answers with `session.answer`; the shell leaves them out. */
  drawsOffer?(offer: Offer): boolean;
  /** What the game reads from a sheet besides abilities, for a GM who types one in. Each is a word. */
  sheetKeys?: { tools?: readonly string[]; checks?: readonly string[]; ranks?: readonly string[] };
  /** The game's options for the world, on the GM's settings screen. */
  Options?: ComponentType;
  /** Whether the viewer is offered a way to seat a late arrival. By default only the GM is. */
  mayJoin?(table: Table<B>, gm: boolean): boolean;
  /** Replaces the shell's plain picker for late arrivals. It calls `session.join`. */
  Join?: ComponentType<{ table: Table<B>; done(): void }>;
  /** One click by which this game takes up the flight at another's table. */
  fromFlight?: FlightButton;
  /** Beside it: the same, by way of the set-up screen. */
  setUpFromFlight?: FlightButton;
}

export interface FlightButton {
  /** A string key. */
  label: string;
  start(session: Session, table: Table, flight: Flight): unknown;
}
