import { useState } from "preact/hooks";
import type { ChasePlace, Seating } from "../../../generated";
import { Button, Choices, DistanceField, Form, SeatPicker, Toggle } from "../../kit";
import { useSession } from "../../session";
import { t } from "../../words";
import { type ChaseTable, courseOf, stillRunning } from "./runners";

/** Brings someone in, or back, beside the last of their side unless the GM says where. */
export function LateArrival({ table, done }: { table: ChaseTable; done(): void }) {
  const session = useSession();
  const running = stillRunning(table);
  const besideLast = (role: ChasePlace["role"]) => {
    const fellows = running.filter((runner) => runner.role === role && runner.feet !== null);
    const [last] = fellows.toSorted((a, b) => (a.feet ?? 0) - (b.feet ?? 0));
    return { role, start: last?.feet ?? 0, side: last?.side ?? false };
  };
  const [seats, setSeats] = useState<readonly Seating[]>([]);
  const [place, setPlace] = useState(() => besideLast("pursuer"));
  const join = async () => {
    if (await session.join(table.id, seats[0], { tag: "chase.place", ...place })) done();
  };

  return (
    <Form onSubmit={join}>
      <SeatPicker
        label={t("track.who-arrives")}
        value={seats}
        onChange={setSeats}
        most={1}
        exclude={running.flatMap(({ character }) => character ?? [])}
      />
      <div class="cj-row">
        <Choices
          label={t("track.role")}
          value={place.role}
          onChange={(role) => setPlace(besideLast(role))}
          options={(["pursuer", "quarry"] as const).map((value) => ({
            value,
            label: t(`track.role-${value}`),
          }))}
        />
        <DistanceField
          label={t("track.spot")}
          value={place.start}
          onChange={(start) => setPlace({ ...place, start })}
          min={-100_000}
        />
        {courseOf(table)?.detour && (
          <Toggle
            label={t("track.side-route")}
            value={place.side}
            onChange={(side) => setPlace({ ...place, side })}
          />
        )}
      </div>
      <Button kind="primary" type="submit" disabled={!seats.length}>
        {t("track.join")}
      </Button>
    </Form>
  );
}
