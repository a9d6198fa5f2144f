import type { Page } from "@playwright/test";
import { decision, expect, log, offer, type PageWorld, test } from "../page";
import { press } from "./poker";

// The dice are real, and a game may end before it makes a picture.
test.describe.configure({ retries: 4 });

async function tryGame(world: PageWorld, game: string): Promise<Page> {
  await world.send({ tag: "configure", settings: { pace_ms: 0 } });
  const gm = await world.gm({ viewport: { width: 1000, height: 640 } });
  await press(gm, `Try it: ${game}`);
  return gm;
}

async function save(gm: Page, name: string): Promise<void> {
  await gm.mouse.move(0, 0);
  await gm.locator(".cj-app").evaluate((app) => app.scrollTo(0, 0));
  await gm.screenshot({ path: `docs/images/${name}.png` });
}

test("the hall", async ({ world }) => {
  const gm = await tryGame(world, "Gambling");
  await offer(gm, "gambling.play-fair").click();
  await offer(gm, "gambling.throw").click();
  await expect(offer(gm, "gambling.deal")).toBeVisible();
  await save(gm, "hall");
});

test("the track", async ({ world }) => {
  const gm = await tryGame(world, "Chase");
  await offer(gm, "chase.run").first().click();
  await expect(log(gm)).toContainText("Lark Ashdown runs");
  await expect(decision(gm).locator(".cj-primary")).toBeVisible();
  await save(gm, "track");
});

test("the board", async ({ world }) => {
  const gm = await tryGame(world, "Five Bends");
  // Play until a bend may be lit, and light it.
  const bend = offer(gm, "five-bends.bend");
  while (await decision(gm).locator(".cj-primary").isEnabled()) {
    if (await bend.isVisible()) break;
    await decision(gm).locator(".cj-primary").click();
    await expect(gm.locator('[aria-busy="true"]')).toHaveCount(0);
  }
  await bend.click();
  await expect(log(gm)).toContainText("is lit by Lark Ashdown");
  await save(gm, "board");
});
