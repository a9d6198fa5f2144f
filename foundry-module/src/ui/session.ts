import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type {
  Asked,
  ChoiceInput,
  CommandInput,
  Finding,
  HelpInput,
  Offer,
  PlaceInput,
  Reply,
  Seating,
  SheetInput,
  TermsInput,
} from "../generated";
import { followPlay } from "./attention";
import type { SetupProps } from "./game-ui";
import { type Link, randomId } from "./link/link";
import type { Candidate, Platform } from "./platform";
import { seatingOf, sheetWithBonus } from "./sheets";
import { Store, type Table, withoutSecrets } from "./store";
import { line, setLocale } from "./words";

const SECRETS_HIDDEN = "city-jaunt.secrets-hidden";

export type Screen =
  | { name: "lobby" | "ledger" | "debts" | "characters" | "people" | "settings" }
  | { name: "table"; id: string }
  | ({ name: "setup"; game: string } & SetupProps);

/** One viewer's time at the table: what they know, what they are looking at, and what they can do. */
export class Session {
  readonly link: Link;
  readonly platform: Platform;
  readonly store = new Store();
  readonly screen = signal<Screen>({ name: "lobby" });
  /** The latest refusal or confirmation, as text. */
  readonly notice = signal<{ text: string; refusal: boolean } | null>(null);
  /** The GM's screen is shared. */
  readonly secretsHidden = signal(Boolean(globalThis.localStorage?.getItem(SECRETS_HIDDEN)));
  readonly isGm = computed(() => this.store.me.value?.role === "gm");
  readonly seesSecrets = computed(() => this.isGm.value && !this.secretsHidden.value);
  /** The tables as they may be drawn. */
  readonly tables = computed(() =>
    this.isGm.value && this.secretsHidden.value
      ? this.store.tables.value.map(withoutSecrets)
      : this.store.tables.value,
  );
  /** By `seatKey`: help that goes with the seat's next roll. */
  readonly help = signal<Readonly<Record<string, HelpInput | undefined>>>({});
  readonly #answering = signal<readonly string[]>([]);

  constructor(link: Link, platform: Platform) {
    this.link = link;
    this.platform = platform;
    setLocale(platform);
    link.listen((news) => this.store.hear(news));
    followPlay(this);
  }

  /** Remembered, so that a reload does not put the secrets back on the TV. */
  hideSecrets(hidden: boolean): void {
    this.secretsHidden.value = hidden;
    this.notice.value = null;
    localStorage.setItem(SECRETS_HIDDEN, hidden ? "yes" : "");
  }

  table(id: string): Table | undefined {
    return this.tables.value.find((table) => table.id === id);
  }

  /** Sends a command, and shows its refusal if there is one. */
  async send(command: CommandInput): Promise<Reply> {
    const reply = await this.link.send(command);
    if (reply.refusal) this.notice.value = { text: line(reply.refusal), refusal: true };
    return reply;
  }

  /** Whether the command was carried out. */
  async tell(command: CommandInput): Promise<boolean> {
    return !(await this.send(command)).refusal;
  }

  /** The finding that answers a command, or null if it was refused. */
  async find<Tag extends Finding["tag"]>(tag: Tag, command: CommandInput) {
    const { finding } = await this.send(command);
    return finding?.tag === tag ? (finding as Extract<Finding, { tag: Tag }>) : null;
  }

  /** Answers the seat's present prompt, with any help that waits. A second tap meanwhile does nothing. */
  async answer(table: string, seat: number, choice: ChoiceInput): Promise<boolean> {
    const key = seatKey(table, seat);
    const seats = this.store.tables.value.find(({ id }) => id === table)?.seats;
    const prompt = seats?.find((each) => each.seat === seat)?.prompt;
    if (!prompt || this.isAnswering(table, seat, prompt)) return false;

    const waiting = this.help.value[key];
    const help = (offerFor(prompt, choice)?.roll?.open_to_help && waiting) || null;
    const setHelp = (left: HelpInput | undefined) => {
      this.help.value = { ...this.help.value, [key]: left };
    };
    // The next prompt can arrive before this reply, so the slate is cleared now and put back if refused.
    // A bonus waits for a roll that takes it, but a die on the real table is good for one decision only.
    setHelp(help ? undefined : waiting && { ...waiting, faces: [] });
    const answered = `${key}:${prompt.id}`;
    this.notice.value = null;
    this.#answering.value = [...this.#answering.value, answered];
    const done = await this.tell({ tag: "answer", table, seat, prompt: prompt.id, choice, help });
    this.#answering.value = this.#answering.value.filter((each) => each !== answered);
    if (!done) setHelp(waiting);
    return done;
  }

  /** Whether an answer to this prompt is on its way. */
  isAnswering(table: string, seat: number, prompt: Asked): boolean {
    return this.#answering.value.includes(`${seatKey(table, seat)}:${prompt.id}`);
  }

  /** Opens a table from fresh sheets and shows it. Returns its id, or null if refused. */
  async open(terms: TermsInput, seats: readonly Seating[]): Promise<string | null> {
    await this.platform.enrol?.(seats);
    const opened = await this.find("opened", { tag: "open", terms, seats: [...seats] });
    if (opened) this.show({ name: "table", id: opened.table });
    return opened?.table ?? null;
  }

  async join(table: string, seat: Seating, place: PlaceInput | null = null): Promise<boolean> {
    await this.platform.enrol?.([seat]);
    return this.tell({ tag: "join", table, seat, place });
  }

  /** Enrols an NPC from a name and one bonus, and returns a seat for it on autopilot. */
  async makeUp(name: string, bonus: number, sheet: SheetInput = {}): Promise<Seating | null> {
    const character = { id: randomId(), name, sheet: { ...sheetWithBonus(bonus), ...sheet }, extra: true };
    const done = await this.tell({ tag: "enrol", characters: [character] });
    return done ? seatingOf(character.id, { autopilot: true }) : null;
  }

  /** Everyone whom the viewer could seat; or with `anyone`, everyone whom they know of. */
  candidates(anyone = false): Candidate[] {
    const near = this.platform.candidates?.() ?? [];
    const known = this.store.characters.value
      .filter(({ id }) => !near.some((each) => each.id === id))
      // A platform with sheets of its own knows better than the server which of them still exist.
      .filter(({ mine, home }) => anyone || (mine && (home === "server" || !this.platform.candidates)));
    return [...near, ...known.map(({ id, name, npc }) => ({ id, name, npc }))];
  }

  /** Shows a game's set-up screen, by default with the selected tokens. */
  setUp(game: string, preselected?: readonly Seating[], preset?: unknown): void {
    preselected ??= this.candidates()
      .filter(({ selected }) => selected)
      .map(seatingFor);
    this.show({ name: "setup", game, preselected, preset });
  }

  show(screen: Screen): void {
    this.notice.value = null;
    this.screen.value = screen;
    this.platform.show?.();
  }
}

/** The offer of this very choice, or else the form that it fills in. */
export function offerFor({ offers }: Asked, choice: ChoiceInput): Offer | undefined {
  const alike = offers.filter((offer) => offer.choice.tag === choice.tag);
  return alike.find((offer) => JSON.stringify(offer.choice) === JSON.stringify(choice)) ?? alike[0];
}

export function seatKey(table: string, seat: number): string {
  return `${table}:${seat}`;
}

/** NPCs start on autopilot. */
export function seatingFor({ id, token, npc }: Candidate): Seating {
  return seatingOf(id, { token: token ?? null, autopilot: npc });
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This component must be drawn inside a SessionContext.");
  return session;
}
