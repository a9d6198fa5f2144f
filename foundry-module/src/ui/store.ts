import { batch, signal } from "@preact/signals";
import type {
  Board,
  CharacterCard,
  Debt,
  Desk,
  ForecastNews,
  Head,
  Heard,
  News,
  Office,
  Person,
  SeatNews,
  Settings,
  Sheet,
  Shelved,
  TableNews,
  WorldNews,
} from "../generated";

/** The seat by which a game prompts the GM. */
export const GM = -1;
const LOG_LENGTH = 200;

export interface LogLine extends Heard {
  /** Counts up, so that it can be a key. */
  number: number;
  /** It arrived as it happened, not as history after connecting. Animate only these. */
  live: boolean;
}

export interface Table<B extends Board = Board> {
  id: string;
  head: Head;
  board: B;
  /** For the GM, whose `board` has secrets on it. */
  publicBoard: B | null;
  awaited: readonly number[];
  desk: Desk | null;
  /** The seats that the viewer may play, in order. The GM has them all, and seat `GM`. */
  seats: readonly SeatNews[];
  log: readonly LogLine[];
}

/** All that the server has told one viewer. */
export class Store {
  readonly me = signal<Person | null>(null);
  readonly world = signal("");
  readonly settings = signal<Settings | null>(null);
  readonly characters = signal<readonly CharacterCard[]>([]);
  readonly portraits = signal<Readonly<Record<string, string>>>({});
  readonly debts = signal<readonly Debt[]>([]);
  readonly office = signal<Office | null>(null);
  readonly shelf = signal<readonly Shelved[]>([]);
  readonly sheets = signal<Readonly<Record<string, Sheet>>>({});
  readonly tables = signal<readonly Table[]>([]);
  readonly forecast = signal<ForecastNews | null>(null);
  #lines = 0;

  /** Folds one letter in as a single change, so that no screen is drawn from half of it. */
  hear(letter: readonly News[]): void {
    const live = !letter.some((news) => news.tag === "afresh");
    batch(() => {
      for (const news of letter) {
        if (news.tag === "afresh") this.#forget(news.me, news.world);
        else if (news.tag === "world") this.#hearWorld(news);
        else if (news.tag === "table") this.#hearTable(news, live);
        else if (news.tag === "forecast") this.forecast.value = news;
        else if (news.tag === "table-cleared") {
          this.tables.value = this.tables.value.filter(({ id }) => id !== news.table);
        }
      }
    });
  }

  #forget(me: Person, world: string): void {
    this.me.value = me;
    this.world.value = world;
    this.characters.value = [];
    this.portraits.value = {};
    this.debts.value = [];
    this.office.value = null;
    this.shelf.value = [];
    this.sheets.value = {};
    this.tables.value = [];
  }

  #hearWorld(news: WorldNews): void {
    if (news.settings) this.settings.value = news.settings;
    if (news.characters) this.characters.value = news.characters;
    if (news.portraits) this.portraits.value = news.portraits;
    if (news.debts) this.debts.value = news.debts;
    if (news.office) this.office.value = news.office;
    if (news.shelf) this.shelf.value = news.shelf;
    if (news.sheets) this.sheets.value = news.sheets;
  }

  #hearTable(news: TableNews, live: boolean): void {
    const tables = this.tables.value;
    const old = tables.find(({ id }) => id === news.table);
    const head = news.head ?? old?.head;
    const board = news.board ?? old?.board;
    if (!head) return;

    const replaced = new Set([...news.lost_seats, ...news.seats.map(({ seat }) => seat)]);
    const kept = old?.seats.filter(({ seat }) => !replaced.has(seat)) ?? [];
    const heard = news.heard.map((each) => ({ ...each, number: this.#lines++, live }));
    const table: Table = {
      id: news.table,
      // A table that stopped on a fault may come with no board. Naming no game keeps it from games' screens.
      head: board ? head : { ...head, game: "" },
      board: board ?? ({} as Board),
      publicBoard: news.public_board ?? old?.publicBoard ?? null,
      awaited: news.awaited ?? old?.awaited ?? [],
      desk: news.desk ?? old?.desk ?? null,
      seats: [...kept, ...news.seats].sort((a, b) => a.seat - b.seat),
      log: [...(old?.log ?? []), ...heard].slice(-LOG_LENGTH),
    };
    this.tables.value = old ? tables.map((each) => (each === old ? table : each)) : [...tables, table];
  }
}

/** A GM's table as anyone may see it. */
export function withoutSecrets(table: Table): Table {
  return {
    ...table,
    board: table.publicBoard ?? table.board,
    desk: null,
    seats: [],
    log: table.log.flatMap((heard) =>
      heard.private ? (heard.others ? { ...heard, line: heard.others, private: false } : []) : heard,
    ),
  };
}
