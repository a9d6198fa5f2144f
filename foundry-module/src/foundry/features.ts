/** A feature whose call into Foundry fails, fails alone, and the GM is told once. */
import { t } from "../ui/words";
import { messageOf, notify } from "./core";

/** What went wrong, by the key of the string that names the feature. */
export const failures = new Map<string, string>();
let started = false;

function announce(name: string): void {
  if (game.user.isGM)
    notify("warn", t("foundry.feature-failed", { feature: t(name), cause: failures.get(name) ?? "" }));
}

/** Before `ready` there is nowhere to say it, and no language to say it in. */
export function announceFailures(): void {
  started = true;
  for (const name of failures.keys()) announce(name);
}

export function failed(name: string, error: unknown): void {
  console.error(`City Jaunt | ${name}`, error);
  const known = failures.has(name);
  failures.set(name, messageOf(error));
  if (started && !known) announce(name);
}

/** The same function, but for returning undefined where it would throw. */
export function guarded<Args extends unknown[], Result>(name: string, work: (...args: Args) => Result) {
  return (...args: Args): Result | undefined => {
    try {
      const result = work(...args);
      return result instanceof Promise ? (result.catch((error) => failed(name, error)) as Result) : result;
    } catch (error) {
      failed(name, error);
      return undefined;
    }
  };
}

/** For what the GM has just asked for: every failure is told, and the caller learns of it too. */
export function requested<Args extends unknown[]>(name: string, work: (...args: Args) => Promise<void>) {
  return (...args: Args) =>
    work(...args).catch((error) => {
      failures.delete(name);
      failed(name, error);
      throw error;
    });
}

export function attempt<Result>(name: string, work: () => Result): Result | undefined {
  return guarded(name, work)();
}
