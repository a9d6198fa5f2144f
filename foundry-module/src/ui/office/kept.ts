import type { CharacterCard, CharacterInput } from "../../generated";
import type { Store } from "../store";

/** A character whose sheet the server keeps, put back together to be changed and enrolled again. */
export function keptCharacter(store: Store, { id, name, owners }: CharacterCard): CharacterInput {
  return { id, name, owners, sheet: store.sheets.value[id], portrait: store.portraits.value[id] ?? "" };
}

export function keptCards(store: Store): CharacterCard[] {
  return store.characters.value.filter(({ id }) => id in store.sheets.value);
}

export function toggled(ids: readonly string[], id: string, on: boolean): string[] {
  return on ? [...ids, id] : ids.filter((each) => each !== id);
}
