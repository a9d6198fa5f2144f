/** What the timings share. They print figures and assert none. */
import type { Page } from "@playwright/test";
import type { ChaseTermsInput } from "../../../foundry-module/src/generated/index.ts";

export const SIZES = [
  { size: "usual", scale: 1 },
  { size: "ten times", scale: 10 },
];

export function report(what: string, size: string, figures: number[], unit = "ms"): void {
  const sorted = figures.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map((each) => each?.toFixed(0));
  console.log(`${what} | ${size} | median ${median} ${unit}, worst ${worst}, of ${figures.length}`);
}

export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function repeated(times: number, once: () => Promise<number>): Promise<number[]> {
  const figures = [];
  while (figures.length < times) figures.push(await once());
  return figures;
}

/** From the first page's next click or drop until every page has drawn a frame in which `selector` changed. */
export async function untilDrawn(pages: Page[], selector: string, act: () => Promise<unknown>) {
  for (const page of pages) {
    await page.evaluate((selector) => {
      const now = () => performance.timeOrigin + performance.now();
      const marks: any = Object.assign(window, { marks: {} }).marks;
      addEventListener("pointerup", () => Object.assign(marks, { acted: now() }), { capture: true });
      marks.drawn = new Promise((resolve) => {
        const before = document.querySelector(selector)?.textContent;
        const watcher = new MutationObserver(() => {
          if (document.querySelector(selector)?.textContent === before) return;
          watcher.disconnect();
          requestAnimationFrame(() => resolve(now()));
        });
        watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    }, selector);
  }
  await act();
  // Asking the pages anything meanwhile would take processor time from them.
  await new Promise((resolve) => setTimeout(resolve, 700));
  const drawn = await Promise.all(pages.map((page) => page.evaluate(() => (window as any).marks.drawn)));
  return Math.max(...drawn) - (await (pages[0] as Page).evaluate(() => (window as any).marks.acted));
}

/** Seat 0 flees the rest, over 10 complications for each step of scale. They lie beyond the timed turns. */
export function chase(runners: number, scale: number): ChaseTermsInput {
  const milestones = Array.from({ length: 10 * scale }, (_, n) => ({
    at: 400 + 40 * n,
    kind: "crowd" as const,
    dc: 12,
  }));
  return {
    tag: "chase",
    runners: Array.from({ length: runners }, (_, seat) =>
      seat ? { tag: "chase.place", start: -60 - 5 * (seat % 6) } : { tag: "chase.place", role: "quarry" },
    ),
    order: Array.from({ length: runners }, (_, seat) => seat),
    inline: {
      tag: "chase.course",
      id: "long",
      name: "Long",
      environment: "open",
      finish: 400 + 400 * scale,
      milestones,
    },
  };
}
