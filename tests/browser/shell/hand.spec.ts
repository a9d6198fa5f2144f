import { readFile } from "node:fs/promises";
import { decision, expect, hand, log, offer, test, unfold } from "../page";
import { answer, bothPlayFair, dealPoker, miraWins, POKER, playFair, press, purse } from "./poker";

test("table 21: with secrets hidden the GM's screen shows a cheat no more than the TV does, even after a reload", async ({
  world,
}) => {
  await world.enrol("Sharp", { abilities: { dex: 20 } });
  await world.enrol("Mira", { purse: 5000 }, "Ana");
  await world.open(POKER, ["Sharp", "Mira"]);
  const [gm, tv] = [await world.gm(), await world.tv()];
  await answer(world, 0, "cheat");
  await answer(world, 1, "play-fair");
  await expect(log(gm)).toContainText("Sharp cheats");

  await press(gm, "Hide my secrets");
  await gm.reload();
  for (const screen of [gm, tv]) {
    await expect(log(screen)).toContainText("Hand 1 is dealt");
    await expect(screen.locator(".cj-table")).not.toContainText(/cheat|Sleight/i);
  }
  expect(await log(gm).textContent()).toBe(await log(tv).textContent());
  await expect(tv.locator(".cj-offer")).toHaveCount(0);

  await press(gm, "Play suggestion");
  await expect(tv.getByRole("status").first()).toHaveText("Waiting for Mira");
  await press(gm, "Ledger");
  await expect(gm.getByText("Your secrets are hidden")).toBeVisible();
});

test("table 22: players see that the GM changed a result, and the payout follows it", async ({ world }) => {
  await dealPoker(world);
  const [gm, bo] = [await world.gm(), await world.player("Bo")];
  await miraWins(world);
  await expect(log(bo)).toContainText("Mira wins by 10");

  await unfold(gm, "Undo, or change a roll");
  await press(gm, /^Change the roll: Tobin/);
  await gm.getByLabel("Total").fill("19");
  await press(gm, "Set the total");
  await expect(log(bo)).toContainText(/The GM changed Tobin’s .* from 5 to 19\./);
  await expect(
    log(bo)
      .getByRole("listitem")
      .filter({ hasText: "Taken back by the GM" })
      .filter({ hasText: "Mira wins" }),
  ).toHaveCount(1);
  await expect(log(bo)).toContainText("Tobin wins by 4");
  await expect.poll(() => purse(world, "Mira")).toBe(4900);
});

test("undo warns when a secret is already out, and then takes the payout back", async ({ world }) => {
  await dealPoker(world);
  await world.enrol("Tobin", { purse: 5000, abilities: { dex: -30 } }, "Bo");
  const gm = await world.gm();
  await answer(world, 0, "play-fair");
  await answer(world, 1, "cheat");
  await answer(world, 1, "throw");
  await answer(world, 0, "call-out");
  await expect.poll(() => purse(world, "Tobin")).toBe(4900);

  await unfold(gm, "Undo, or change a roll");
  const latest = gm.locator(".cj-steps > li").first();
  await press(latest, "Undo");
  await expect(latest.getByRole("alert")).toContainText("A secret has come out");
  expect(purse(world, "Tobin")).toBe(4900);
  await press(latest, "Undo");
  await expect.poll(() => purse(world, "Tobin")).toBe(5000);
});

test("the GM pauses, saves a recap without secrets, voids and clears", async ({ world }) => {
  await dealPoker(world);
  const [gm, ana] = [await world.gm(), await world.player("Ana")];
  await press(gm, "Pause");
  await expect(playFair(ana)).toBeDisabled();
  await press(gm, "Resume");
  await expect(playFair(ana)).toBeEnabled();
  await miraWins(world);
  await offer(gm, "gambling.deal").click();
  await bothPlayFair(world);
  const won = purse(world, "Mira");

  await unfold(gm, "Wrap up");
  const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, "Recap to a file")]);
  const recap = await readFile(await download.path(), "utf8");
  expect(recap).toContain("Mira wins by 10");
  expect(recap).not.toContain("plays fair");

  await press(hand(gm), "Void the game");
  await press(hand(gm), "Void the game");
  await expect(ana.getByRole("status").first()).toHaveText("Finished");
  expect(purse(world, "Mira")).toBe(won);
  await press(hand(gm), "Clear the table");
  await press(hand(gm), "Clear the table");
  await expect(ana.getByText("No table is open yet")).toBeVisible();
});

test("an NPC played by hand comes with a suggested move and its reason, which follow its temperament", async ({
  world,
}) => {
  await world.enrol("Thug");
  await world.enrol("Mira", {}, "Ana");
  await world.open(POKER, ["Thug", "Mira"]);
  const gm = await world.gm();
  await expect(decision(gm)).toContainText("Suggested: Play fair. Honest: would not risk a cheat here.");
  await press(gm, "Options for Thug");
  await gm.getByLabel("Temperament").selectOption("crooked");
  await expect(decision(gm)).toContainText("Suggested: Cheat.");
  await press(gm, "Play suggestion");
  await expect(log(gm)).toContainText(/Thug (cheats|tries to cheat)/);
});

test("table 04: an NPC made up from a name and one bonus joins a table in play and rolls with that bonus", async ({
  world,
}) => {
  await dealPoker(world);
  await miraWins(world);
  const gm = await world.gm();
  await press(gm, "Seat a late arrival");
  await unfold(gm, "Make up an NPC");
  await gm.getByLabel("Name", { exact: true }).fill("Old Brack");
  await gm.getByLabel("Bonus to every roll").fill("7");
  await gm.keyboard.press("Enter");
  await press(gm, "Take the seat");
  await expect(log(gm)).toContainText("Old Brack sits down.");
  await answer(world, -1, "deal");
  await miraWins(world);
  await expect(log(gm).getByRole("listitem").filter({ hasText: "Old Brack rolls" })).toContainText("+7");
});
