import { DESK, expect, log, test } from "../page";
import { dealPoker, miraWins } from "./poker";

test("dice tumble as they fall, but not for someone who asked for reduced motion", async ({ world }) => {
  await dealPoker(world);
  const lively = await world.player("Ana", { ...DESK, reducedMotion: "no-preference" });
  const still = await world.player("Bo", { ...DESK, reducedMotion: "reduce" });
  await miraWins(world);
  const die = (page: typeof still) => log(page).locator(".cj-die").first();
  await expect(die(lively)).toHaveCSS("animation-name", "cj-tumble");
  await expect(die(still)).toHaveCSS("animation-name", "none");
  expect(await still.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the page loads nothing from anywhere but its server", async ({ world, server }) => {
  const gm = await world.blank();
  const hosts = new Set<string>();
  gm.on("request", (request) => hosts.add(new URL(request.url()).origin));
  await gm.goto((await server.pairing()).link);
  await gm
    .getByRole("button", { name: /^Try it/ })
    .first()
    .click();
  await expect(gm.locator(".cj-portrait img").first()).toBeVisible();
  expect([...hosts]).toEqual([server.url]);
});
