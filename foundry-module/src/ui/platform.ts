import type { ComponentType } from "preact";
import type { SeatCard, Seating } from "../generated";
import type { Locale } from "./words";

/** A character whom the viewer could seat. */
export interface Candidate {
  /** The character's id. */
  id: string;
  name: string;
  npc: boolean;
  /** Any address that this browser can show. */
  portrait?: string;
  token?: string;
  selected?: boolean;
  targeted?: boolean;
  disposition?: "friendly" | "neutral" | "hostile";
  /** Its place in the running combat, from 0. */
  combatOrder?: number;
}

/** What differs between the page and Foundry. The UI offers only what the platform has. */
export interface Platform extends Locale {
  /** Characters whose sheets live on the platform, as of now. Those that the server keeps are added. */
  candidates?(): readonly Candidate[];
  /** Sends the server these seats' sheets afresh, passing over any that aren't the platform's. */
  enrol?(seats: readonly Seating[]): Promise<void>;
  saveFile(name: string, text: string): void;
  /** Both arguments are plain text. */
  saveJournal?(title: string, paragraphs: readonly string[]): Promise<void>;
  startCombat?(seats: readonly SeatCard[]): Promise<void>;
  /** Brings up the window, because the viewer asked for it or, `unasked`, is wanted. */
  show?(unasked?: boolean): void;
  /** Enrols characters to try a game with, and seats them. */
  sampleParty?(): Promise<readonly Seating[]>;
  /** Where the platform has no theme setting of its own. */
  switchTheme?(): void;
  /** Drawn at the foot of the settings screen. */
  Settings?: ComponentType;
  /** By game id: whatever that game's glue gives its screens. The game defines the type. */
  extensions?: Readonly<Record<string, unknown>>;
}
