import type { GamblingBoard, Seating } from "../../../generated";
import { Button } from "../../kit";
import { seatingFor, useSession } from "../../session";
import type { Table } from "../../store";
import { t } from "../../words";

export type GamblingTable = Table<GamblingBoard>;

export function seatedAt({ board, head }: GamblingTable) {
  return board.chairs.flatMap((chair) => (chair ? [head.seats[chair.seat]] : []));
}

/** One tap for each of the viewer's characters who is not at the table yet. `only` names one of them. */
export function SitDown({ table, only }: { table: GamblingTable; only?: Seating | undefined }) {
  const session = useSession();
  const seated = seatedAt(table).map(({ character }) => character);
  const mine = session.candidates().filter(({ id }) => (only ? id === only.character : !session.isGm.value));
  const sit = async (seat: Seating) => {
    if (await session.join(table.id, seat)) session.show({ name: "table", id: table.id });
  };
  return (
    <>
      {mine
        .filter(({ id }) => !seated.includes(id))
        .map((who) => (
          <Button key={who.id} kind="primary" onClick={() => sit(only ?? seatingFor(who))}>
            {mine.length > 1 || session.isGm.value
              ? t("gambling.sit-down-as", { name: who.name })
              : t("gambling.sit-down")}
          </Button>
        ))}
    </>
  );
}
