import type { SheetRoll } from "../systems";
import { type Session, seatKey } from "../ui/session";
import { t } from "../ui/words";
import { notify } from "./core";

/**
 * Takes a click on the sheet as the answer to the offer that calls for that roll. Only what play is waiting
 * for counts, so that a roll made for some other reason never spends a character's action.
 */
export function answerFromSheet(session: Session, { actor, keys, help }: SheetRoll): boolean {
  const offers = session.store.tables
    .peek()
    .filter(({ head }) => head.status === "playing")
    .flatMap(({ id, head, seats }) =>
      seats
        .filter(({ seat, prompt }) => prompt?.awaited && head.seats[seat]?.character === actor.uuid)
        .flatMap(({ seat, prompt }) => (prompt?.offers ?? []).map((offer) => ({ table: id, seat, offer }))),
    )
    .filter(({ offer }) => !offer.form && !offer.rare);
  const [match] = keys.flatMap((key) => offers.filter(({ offer }) => offer.roll?.key === key));
  if (!match || session.link.connection.peek().state !== "online") return false;
  const { table, seat, offer } = match;
  if (help && !offer.roll?.open_to_help) notify("warn", t("foundry.sheet.no-help"));
  else if (help) {
    const key = seatKey(table, seat);
    const waiting = session.help.peek()[key];
    const joined = {
      ...waiting,
      bonuses: [...(waiting?.bonuses ?? []), ...help.bonuses],
      advantage: waiting?.advantage || help.advantage,
      disadvantage: waiting?.disadvantage || help.disadvantage,
    };
    session.help.value = { ...session.help.peek(), [key]: joined };
  }
  session.answer(table, seat, offer.choice);
  return true;
}
