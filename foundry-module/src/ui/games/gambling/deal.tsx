import type { Offer } from "../../../generated";
import { Button } from "../../kit";
import { useSession } from "../../session";
import { GM } from "../../store";
import { line } from "../../words";

export const isDeal = ({ choice }: Offer) => choice.tag === "gambling.deal";

/** The GM's one click. It holds no secret, so it is read from the store and stays while the screen is shared. */
export function Deal({ table }: { table: string }) {
  const session = useSession();
  const seats = session.store.tables.value.find(({ id }) => id === table)?.seats;
  const offer = seats?.find(({ seat }) => seat === GM)?.prompt?.offers.find(isDeal);
  if (!offer) return null;
  return (
    <Button
      kind="primary"
      data-choice={offer.choice.tag}
      onClick={() => session.answer(table, GM, offer.choice)}
    >
      {line(offer.line)}
    </Button>
  );
}
