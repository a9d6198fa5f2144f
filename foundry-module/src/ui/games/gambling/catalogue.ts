import type { GamblingCatalogue, GamblingGame, GamblingHouse, GamblingRules } from "../../../generated";
import { useSession } from "../../session";
import { useFinding } from "../../use-finding";
import { t, word } from "../../words";

export const QUALITIES = ["squalid", "poor", "modest", "comfortable", "wealthy"] as const;
export const READ_CATALOGUE = { tag: "consult", query: { tag: "gambling.read-catalogue" } } as const;

/** The world's games, houses and options, kept in step with the shelf. Only a GM may ask. */
export function useCatalogue(): GamblingCatalogue | null {
  return useFinding("gambling.catalogue", READ_CATALOGUE, [useSession().store.shelf.value]);
}

export function nameOf({ id, name }: GamblingGame | GamblingHouse): string {
  return name ?? word(id);
}

/** How a game is decided, in a few words. */
export function howPlayed({ abilities, tool }: GamblingGame | GamblingRules): string {
  if (!abilities.length) return t("gambling.by-chance");
  const named = abilities.map(word).join(t("gambling.or"));
  return t(tool ? "gambling.by-tool" : "gambling.by-ability", { abilities: named, tool: tool ?? "" });
}

export function howMany({ least, most, teams }: GamblingGame): string {
  if (teams) return t("gambling.for-teams");
  return t(least === most ? "gambling.for-exactly" : "gambling.for-between", { least, most });
}

export function whatItPays({ settling, rate }: GamblingRules): string {
  return t(`gambling.pays-${settling}`, { rate });
}
