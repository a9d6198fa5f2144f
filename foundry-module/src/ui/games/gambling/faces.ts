/** Portraits for regulars, who have no actor to lend them one. Shapes are on a grid of 48. */

const WALLS = ["#6b3f2a", "#2f4f6b", "#3d5a3a", "#5d3560", "#74602c", "#2c5c5c"];
const SKINS = ["#f2cfae", "#e0b088", "#c68a5c", "#96603c", "#6f472e", "#a9b882"];
const HAIRS = ["#241a17", "#54331d", "#9c4a22", "#d2a64e", "#bdb8b0"];
const CLOTHS = ["#9c2f35", "#27406e", "#2a6a4c", "#b98a2e", "#3a2f3e", "#d9cdb2"];

const BEHIND = ["", "", "M12 22c0-18 24-18 24 0l2 17H10z", "M24 3a5 5 0 1 0 .1 0"];
const FRINGES = [
  "M14 22c-3-16 23-16 20 0-2-3-3-6-4-7-4 2-9 2-12 1-2 1-3 3-4 6",
  "M14 23c-3-17 23-17 20 0-5-2-9-5-10-9-1 4-5 7-10 9",
  "M14 22c-3-16 23-16 20 0-1-9-19-9-20 0",
];
/** A scar, or spectacles. */
const MARKS = [
  "",
  "",
  "",
  "M29 26l3 4M29 29l3-2",
  "M20 20.7a2.6 2.6 0 1 0 .1 0M28 20.7a2.6 2.6 0 1 0 .1 0M23 23h2",
];
const HATS = ["", "", "M7 17q17-6 34 0l-8-4-2-8H17l-2 8z", "M13 17c-3-14 27-15 25-2-7-2-17-2-25 2"];
const MOUTHS = ["M21 31q3 2.5 6 0", "M21 31.5h6", "M21 32q4 0 6.5-2"];
const BROWS = ["M18 20h4M26 20h4", "M18 19l4 1.5M26 20.5l4-1.5", "M18 20.5h4M26 19.5q2-2 4 0"];

/** A `data:` URL, the same for the same name. */
export function faceOf(name: string): string {
  let seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 7);
  const pick = (options: readonly string[]) => {
    seed = (seed * 48271) % 2147483647;
    return options[seed % options.length];
  };
  const shape = (path: string, colour: string) => (path ? `<path d='${path}' fill='${colour}'/>` : "");
  const [skin, hair, cloth] = [pick(SKINS), pick(HAIRS), pick(CLOTHS)];
  const parts = [
    shape("M0 0h48v48H0z", pick(WALLS)),
    shape(pick(BEHIND), hair),
    shape("M5 48c1-15 37-15 38 0z", cloth),
    shape("M20 30h8v7l-4 5-4-5zM14 22c0-15 20-15 20 0 0 18-20 18-20 0", skin),
    shape(pick(FRINGES), hair),
    shape(pick(HATS), cloth),
    `<g fill='none' stroke='#2b1a12' stroke-linecap='round'><path d='${pick(BROWS)}M24 24l-1 3.5h2${pick(MOUTHS)}${pick(MARKS)}'/>`,
    "<path d='M20 23v.5M28 23v.5' stroke-width='2'/></g>",
  ];
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 48 48'>${parts.join("")}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}
