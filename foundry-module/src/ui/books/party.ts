import type { Party } from "../../generated";
import { t } from "../words";

export function partyName({ character, name }: Party): string {
  return character === null ? t("ui.the-house") : name;
}
