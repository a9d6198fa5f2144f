import type { Seating } from "../../../../generated";
import { Button, DistanceField, Panel, SeatPicker } from "../../../kit";
import { t } from "../../../words";
import { FARTHEST, type Sides, type Starter } from "./lineup";

interface RunnersProps {
  side: keyof Sides;
  sides: Sides;
  starters: readonly Starter[];
  onSides(sides: Sides): void;
  onStart(character: string, feet: number): void;
}

/** One side of the chase, each runner with their gap. */
export function Runners({ side, sides, starters, onSides, onStart }: RunnersProps) {
  const other = side === "quarry" ? "pursuers" : "quarry";
  const sign = side === "quarry" ? 1 : -1;
  const controls = (seat: Seating, place: number) => (
    <>
      <DistanceField
        label={t(`chase.start.gap-${side}`)}
        value={sign * (starters.find((each) => each.seat === seat)?.feet ?? 0) || 0}
        min={-FARTHEST}
        max={FARTHEST}
        onChange={(gap) => onStart(seat.character, sign * gap)}
      />
      <Button
        small
        onClick={() =>
          onSides({ ...sides, [side]: sides[side].toSpliced(place, 1), [other]: [...sides[other], seat] })
        }
      >
        {t(`chase.start.join-${other}`)}
      </Button>
    </>
  );
  return (
    <Panel>
      <SeatPicker
        game="chase"
        label={t(`chase.start.${side}`)}
        value={sides[side]}
        exclude={sides[other].map(({ character }) => character)}
        extra={controls}
        onChange={(seats) => onSides({ ...sides, [side]: seats })}
      />
    </Panel>
  );
}
