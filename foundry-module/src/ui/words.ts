import type { Line } from "../generated";

export interface Locale {
  /** The template for a key such as `ui.cancel`, untouched, or undefined if there is none. */
  translate(key: string): string | undefined;
  /** Whether distances are shown in metres. */
  metric(): boolean;
}

export type Args = Readonly<Record<string, string | number>>;

const METRES_PER_FOOT = 0.3;
let locale: Locale = { translate: () => undefined, metric: () => false };

export function setLocale(chosen: Locale): void {
  locale = chosen;
}

/** The text for a key. The result is plain text: never put it into HTML unescaped. */
export function t(key: string, args: Args = {}): string {
  return maybe(key, args) ?? key;
}

/** Like `t`, for a string that need not exist. */
export function maybe(key: string, args: Args = {}): string | undefined {
  return locale.translate(key)?.replace(/\{([\w-]+)(?::(\w+))?\}/g, (whole, name: string, format = "") => {
    const value = args[name];
    return value === undefined ? whole : (FORMATS[format] ?? String)(value);
  });
}

export function line({ key, args }: Pick<Line, "key" | "args">): string {
  return t(key, args);
}

/** What a choice costs and gains, if its game says. */
export function hint({ key, args }: Line): string | undefined {
  return maybe(`${key}-hint`, args);
}

/** The string `word.<value>`, or else the value. A tool with an ability, as `talis:wis`, is two words. */
export function word(value: string): string {
  const [, tool, ability] = /^([\w-]+):(\w{3})$/.exec(value) ?? [];
  if (tool && ability) return t("ui.tool-check", { tool, ability });
  return maybe(`word.${value}`) ?? value;
}

/** Copper as gold, silver and copper. */
export function coin(copper: number): string {
  const whole = Math.round(Math.abs(copper));
  const counts = { gp: Math.floor(whole / 100), sp: Math.floor(whole / 10) % 10, cp: whole % 10 };
  const written = Object.entries(counts)
    .filter(([, count]) => count)
    .map(([kind, count]) => t(`ui.coin.${kind}`, { count: count.toLocaleString() }));
  return whole ? `${copper < 0 ? "−" : ""}${written.join(" ")}` : t("ui.coin.gp", { count: 0 });
}

export function feet(distance: number): string {
  return t(locale.metric() ? "ui.metres" : "ui.feet", { count: toShownDistance(distance).toLocaleString() });
}

/** Feet in the viewer's unit, by the rulebook's 1.5 m to 5 ft. */
export function toShownDistance(distance: number): number {
  return Math.round(distance * (locale.metric() ? METRES_PER_FOOT : 1) * 10) / 10;
}

export function fromShownDistance(shown: number): number {
  return Math.round(shown / (locale.metric() ? METRES_PER_FOOT : 1));
}

export function distanceUnit(): string {
  return t(locale.metric() ? "ui.unit.metres" : "ui.unit.feet");
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function percent(chance: number): string {
  return chance.toLocaleString(undefined, { style: "percent" });
}

export function list(names: readonly string[]): string {
  return names.join(t("ui.list-separator"));
}

const FORMATS: Record<string, (value: string | number) => string> = {
  coin: (value) => coin(Number(value)),
  feet: (value) => feet(Number(value)),
  signed: (value) => signed(Number(value)),
  word: (value) => word(String(value)),
};

/** From seconds since 1970. */
export function when(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
}
