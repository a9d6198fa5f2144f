import { useEffect, useRef, useState } from "preact/hooks";
import { coin } from "../words";

interface CoinsProps {
  copper: number;
  /** A gain or a loss, with its sign and colour. */
  signed?: boolean;
}

/** An amount of money. When it changes, coins drop onto it or leave it. */
export function Coins({ copper, signed }: CoinsProps) {
  const before = useRef(copper);
  const [moved, setMoved] = useState(0);
  useEffect(() => {
    setMoved(Math.sign(copper - before.current));
    before.current = copper;
  }, [copper]);
  const size = Math.abs(copper);
  const metal = size >= 100 || !size ? "gold" : size >= 10 ? "silver" : "copper";
  const tone = signed && copper ? (copper > 0 ? "cj-gain" : "cj-loss") : "";
  return (
    <span class={`cj-coins ${tone}`}>
      <span class={`cj-coin cj-${metal}`}>{moved !== 0 && <CoinFlight key={copper} away={moved < 0} />}</span>
      {signed && copper > 0 && "+"}
      {coin(copper)}
    </span>
  );
}

interface FlightProps {
  /** The far end of the flight, as CSS lengths from the middle of the nearest positioned parent. */
  x?: string;
  y?: string;
  /** From the parent to the far end, and not the other way. */
  away?: boolean;
  count?: number;
}

/** Coins that fly once when first drawn and leave nothing behind. Give each payment a new `key`. */
export function CoinFlight({ x = "0px", y = "-2.5em", away, count = 4 }: FlightProps) {
  return (
    <span
      class={`cj-flight ${away ? "cj-away" : ""}`}
      style={{ "--cj-x": x, "--cj-y": y }}
      aria-hidden="true"
    >
      {Array.from({ length: count }, (_, place) => (
        <i key={place} class="cj-coin cj-gold" style={{ "--cj-delay": `${place * 90}ms` }} />
      ))}
    </span>
  );
}
