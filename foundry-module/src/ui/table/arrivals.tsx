import { useState } from "preact/hooks";
import type { Seating } from "../../generated";
import { gameUi } from "../games";
import { Button, Panel, SeatPicker } from "../kit";
import { useSession } from "../session";
import type { Table } from "../store";
import { t } from "../words";

/** Seating someone at a table that is already in play. */
export function Arrivals({ table }: { table: Table }) {
  const session = useSession();
  const [open, setOpen] = useState(false);
  const gm = session.isGm.value;
  const game = gameUi(table.head.game);
  if (table.head.status === "over" || !(game?.mayJoin?.(table, gm) ?? gm)) return null;
  if (!open) {
    return (
      <Button kind={gm || table.seats.length ? "quiet" : "primary"} icon="plus" onClick={() => setOpen(true)}>
        {t(gm ? "ui.join.someone" : "ui.join.me")}
      </Button>
    );
  }
  const Join = game?.Join ?? PlainJoin;
  return (
    <Panel>
      <Join table={table} done={() => setOpen(false)} />
      <Button small kind="quiet" onClick={() => setOpen(false)}>
        {t("ui.cancel")}
      </Button>
    </Panel>
  );
}

function PlainJoin({ table, done }: { table: Table; done(): void }) {
  const session = useSession();
  const [seats, setSeats] = useState<Seating[]>([]);
  return (
    <>
      <SeatPicker label={t("ui.join.who")} most={1} value={seats} onChange={setSeats} />
      <Button
        kind="primary"
        disabled={!seats.length}
        onClick={async () => (await session.join(table.id, seats[0])) && done()}
      >
        {t("ui.join.sit")}
      </Button>
    </>
  );
}
