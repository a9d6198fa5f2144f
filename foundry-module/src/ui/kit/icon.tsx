/** Strokes on a grid of 24. */
const PATHS = {
  lantern: "M9 5a3 3 0 0 1 6 0M7 8l2-3h6l2 3M6 8h12l-2 11H8zM7 21h10M12 11c2 2 2 5 0 5s-2-3 0-5",
  ledger: "M5 5a2 2 0 0 1 2-2h12v15H7a2 2 0 0 0 0 4h12M5 5v15M9 8h6M9 12h4",
  scales: "M12 3v18M8 21h8M4 7h16M5 7l-3 8a4 3 0 0 0 6 0zM19 7l-3 8a4 3 0 0 0 6 0z",
  mask: "M4 5c5 2 11 2 16 0v7c0 6-4 9-8 9s-8-3-8-9zM8 11h2M14 11h2M9 16c2 1.5 4 1.5 6 0",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M11 18h2",
  sliders: "M4 6h16M4 12h16M4 18h16M9 4v4M16 10v4M8 16v4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  "eye-shut": "M2 9c5 8 15 8 20 0M5 13l-2 3M10 15l-1 4M14 15l1 4M19 13l2 3",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  tick: "M4 13l5 5L20 6",
  back: "M15 5l-7 7 7 7",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  d20: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1",
  swords: "M4 4l14 14M20 4L6 18M14 20l6-6M4 14l6 6M18 18l3 3M6 18l-3 3",
  cog: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v4M12 18v4M2 12h4M18 12h4M5 5l3 3M16 16l3 3M19 5l-3 3M8 16l-3 3M12 11v2",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  bolt: "M13 2L4 14h7l-1 8 10-13h-7z",
  moon: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  quill: "M3 21L14 10M6 17C6 8 12 3 21 3c-1 9-6 14-15 14",
} as const;

export type IconName = keyof typeof PATHS;

/** Decorative: whatever holds it must carry the words. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="cj-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
