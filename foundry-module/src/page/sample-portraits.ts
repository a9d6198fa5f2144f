type Shape = [fill: string, path: string];

const SHOULDERS = "M6 64c1-13 12-17 26-17s25 4 26 17z";
const FACE = "M21 27c0-15 22-15 22 0 0 9-3 14-6 16v5l-5 4-5-4v-5c-3-2-6-7-6-16z";
const FEATURES =
  "M25 30a1.5 1.5 0 1 1 3 0 1.5 1.5 0 1 1-3 0M36 30a1.5 1.5 0 1 1 3 0 1.5 1.5 0 1 1-3 0M28 37q4 2 8 0-4 4-8 0";

/** Cut-paper busts on a grid of 64: what lies behind the face, and what lies over it. */
const SITTERS: Record<string, { sky: string; coat: string; skin: string; behind: Shape[]; over: Shape[] }> = {
  bard: {
    sky: "#2f7f86",
    coat: "#a62f4a",
    skin: "#e9b48a",
    behind: [["#b5501f", "M18 26c0-18 28-18 28 0l4 22H14z"]],
    over: [
      ["#fff1cf", "M38 18C40 8 48 4 56 5c-2 8-9 13-18 13"],
      ["#6b1f3a", "M13 25c2-17 30-19 36-4-12-1-24 1-36 4"],
    ],
  },
  rogue: {
    sky: "#c08a3e",
    coat: "#23402f",
    skin: "#c98d62",
    behind: [["#2f5840", "M32 6c14 8 20 24 17 42H15C12 30 18 14 32 6"]],
    over: [
      ["#2f5840", "M19 29c1-22 25-22 26 0-6-8-20-8-26 0"],
      ["#1a2b24", "M21 34q11 2 22 0l-3 13-8 6-8-6z"],
    ],
  },
  fighter: {
    sky: "#93402f",
    coat: "#8793a5",
    skin: "#8a583a",
    behind: [["#2a1a14", "M18 26h28l2 28h-7l-2-10H25l-2 10h-7z"]],
    over: [["#c3ccd8", "M19 34V26c0-20 26-20 26 0v8l-4 2V26h-7v7h-4v-7h-7v10z"]],
  },
  wizard: {
    sky: "#8d7bd0",
    coat: "#2b2a6b",
    skin: "#f0cdb0",
    behind: [["#e8e6f2", "M19 24h26l3 27H16z"]],
    over: [
      ["#2b2a6b", "M9 26l12-6L36 1l7 19 12 6q-23 2-46 0"],
      ["#ffcb74", "M22 19h21l1 3H20z"],
    ],
  },
};

export function samplePortrait(calling: string): string {
  const { sky, coat, skin, behind, over } = SITTERS[calling];
  const shapes: Shape[] = [
    [sky, "M0 0h64v64H0z"],
    ...behind,
    [coat, SHOULDERS],
    [skin, FACE],
    ["#2a1a14", FEATURES],
    ...over,
  ];
  const paths = shapes.map(([fill, path]) => `<path fill="${fill}" d="${path}"/>`).join("");
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${paths}</svg>`)}`;
}
