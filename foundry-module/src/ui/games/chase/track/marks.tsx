import { SIGNS } from "../courses/kinds";

const PATHS: Record<string, string> = {
  ...SIGNS,
  fork: "M2 8h19M18 5l3 3-3 3M6 8c6 0 4 9 15 9M18 14l3 3-3 3",
  finish: "M6 21V3M6 4h13l-3 4 3 4H6",
};

export function Mark({ kind }: { kind: string }) {
  return (
    <svg class="cj-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[kind]} />
    </svg>
  );
}

/** A runner under a street lamp, for the lobby. */
export function ChaseIcon() {
  return (
    <svg
      viewBox="0 0 48 48"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <circle cx="32" cy="10" r="4" />
      <path d="M28 17l-5 11 8 5-2 10M23 28l-5 8-8 1M28 17l6 7 7-2M28 17l-8-1-4 6M3 14h9M2 22h7M4 29h8" />
    </svg>
  );
}
