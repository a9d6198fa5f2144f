import { useId } from "preact/hooks";

const TILE = 480;
const FAR =
  "M0 90V52h22l12-14 12 14h14V30l7-20 7 20v26h26V42h34v12h18l16-16 16 16h16V34a18 18 0 0 1 36 0v24h28V44l14-12 14 12v8h24V24h6v-6h6v6h6v-6h6v6h6v34h30l18-18 18 18h16V40h32v12h20v38z";
const NEAR =
  "M0 90V68l20-16 20 16h8V56h8v-8h7v8h27v18h22V62l24-18 24 18v10h26V58h44v16h16l22-20 10 9V52h7v17l5 5h30V60l18-14 18 14v12h24V54h40v18h20l20-14 20 10v22z";
const WINDOWS =
  "M17 68h6v8h-6zM62 64h5v7h-5zM128 64h6v8h-6zM140 64h6v8h-6zM212 66h5v7h-5zM335 62h6v8h-6zM390 62h5v7h-5zM404 62h5v7h-5z";

/** Rooftops that slide by as the chase goes on, the near ones faster. */
export function Skyline({ feet }: { feet: number }) {
  return (
    <div class="chase-sky" aria-hidden="true">
      <Roofs class="chase-far" shift={feet * 0.8} outline={FAR} />
      <Roofs class="chase-near" shift={feet * 2} outline={NEAR} windows={WINDOWS} />
    </div>
  );
}

function Roofs(props: { class: string; shift: number; outline: string; windows?: string }) {
  const id = `chase-roofs-${useId()}`;
  return (
    <svg class={props.class} aria-hidden="true">
      <pattern id={id} width={TILE} height="90" patternUnits="userSpaceOnUse">
        <path d={props.outline} />
        <path class="chase-windows" d={props.windows} />
      </pattern>
      <rect
        x={props.shift - TILE * 2}
        width={TILE * 12}
        height="90"
        fill={`url(#${id})`}
        style={{ transform: `translateX(${-props.shift}px)` }}
      />
    </svg>
  );
}
