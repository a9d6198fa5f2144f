import { readFile } from "node:fs/promises";
import { expect, expectAccessible, shot, test } from "../page";
import { press } from "./poker";

test("a forecast follows the set-up, warns of a hopeless match, and saves as a setup file", async ({
  world,
}) => {
  await world.enrol("Mira", { abilities: { cha: 9, wis: 9 } }, "Ana");
  await world.enrol("Tobin", {}, "Bo");
  const gm = await world.gm();
  await press(gm, "Set up: Five Bends");
  await gm.getByRole("button", { name: "Seat Mira" }).first().click();
  await press(gm.getByRole("group", { name: "Opponent" }), "Seat Tobin");
  const forecast = gm.locator(".cj-forecast");
  await expect(forecast.locator(".cj-warning")).toContainText(/hopeless/i);
  await expect(forecast.getByRole("listitem").filter({ hasText: "Mira" })).toContainText(/Wins(9\d|100)%/);
  await forecast.scrollIntoViewIfNeeded();
  await shot(gm, "forecast-exact");

  const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, "Save setup")]);
  expect(download.suggestedFilename()).toBe("five-bends.toml");
  expect(await readFile(await download.path(), "utf8")).toContain('name = "Mira"');
});

test("a chase's forecast draws capture against head start, and keeps its figures when stopped", async ({
  world,
}) => {
  await world.enrol("Mira", {}, "Ana");
  await world.enrol("Thief");
  const gm = await world.gm();
  await press(gm, "Set up: Chase");
  await gm.getByRole("button", { name: "Seat Thief" }).first().click();
  await gm.getByRole("button", { name: "Seat Mira" }).last().click();
  const forecast = gm.locator(".cj-forecast");
  await expect(forecast.getByRole("img")).toHaveAccessibleName(/\d+ ft: \d+%/);
  // A quick machine may have finished already.
  await forecast
    .getByRole("button", { name: "Stop" })
    .evaluateAll((buttons) => buttons.map((button) => (button as HTMLElement).click()));
  await expect(forecast.locator(".cj-working")).toHaveCount(0);
  await expect(forecast).toContainText(/From [\d,]+ rehearsals/);
  await forecast.scrollIntoViewIfNeeded();
  await shot(gm, "forecast-curve");
  await expectAccessible(gm);
});
