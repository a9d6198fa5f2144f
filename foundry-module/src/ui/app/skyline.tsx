const FAR =
  "M0 70V44h18l9-11 9 11h16V30h5v-6h5v6h12v18h22l14-14 14 14h10V22l8-20 8 20v28h20V38h26v-8h5v8h9v10h18c0-24 40-24 40 0h14V34l12-10 12 10v12h24V26h4v4h5v-4h5v4h5v-4h4v24h18l13-13 13 13h18V40h20V20l7-14 7 14v26h26l12-12 12 12h20V36h24v8h19v26z";
const NEAR =
  "M0 70V56h10l14-13 14 13h14V48h8v-7h5v7h19v12h14l16-15 16 15h18V50l10-9 10 9v8h22l8-10h30l8 10h12V42l9-12 9 12v18h20l15-14 15 14h16V50h6v-8h5v8h23v9h16l13-16 13 16h20l7-9h28l7 9h14V44h4v3h4v-3h4v3h4v-3h4v16h16l14-12 14 12h18v-4h34v14z";
/** The x and y of each lit window. */
const WINDOWS = [
  22, 53, 60, 55, 72, 55, 112, 55, 156, 52, 204, 55, 216, 55, 253, 43, 253, 55, 297, 56, 340, 56, 352, 56,
  391, 54, 440, 57, 452, 57, 488, 53, 528, 57, 580, 61,
];

/** Rooftops along the foot of the header, repeated to any width. */
export function Skyline() {
  return (
    <svg class="cj-skyline" aria-hidden="true">
      <pattern id="cj-rooftops" width="600" height="70" patternUnits="userSpaceOnUse">
        <path class="cj-far" d={FAR} />
        <path class="cj-near" d={NEAR} />
        <path
          class="cj-windows"
          d={WINDOWS.map((at, place) => (place % 2 ? `${at}h4v5h-4z` : `M${at} `)).join("")}
        />
      </pattern>
      <rect width="100%" height="70" fill="url(#cj-rooftops)" />
    </svg>
  );
}
