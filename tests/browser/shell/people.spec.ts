import { decision, expect, hand, log, offer, test, unfold } from "../page";
import { answer, bothPlayFair, dealPoker, playFair, press, roll, seatOptions } from "./poker";

test("table 05: the GM answers for an absent player, lends the seat, automates it, and the owner comes back", async ({
  world,
}) => {
  await dealPoker(world);
  const [gm, bo] = [await world.gm(), await world.player("Bo")];
  await playFair(bo).click();
  await expect(gm.getByRole("status").first()).toHaveText("Waiting for Mira");
  await expect(hand(gm).getByRole("listitem", { name: "Mira" })).toContainText("Offline");

  await press(gm, "Answer for Mira");
  await expect(decision(gm)).toContainText("Answering for Mira");
  await playFair(gm).click();

  await seatOptions(gm, "Mira");
  await gm.getByLabel("Lend the seat to").selectOption("Bo");
  await expect(decision(bo)).toContainText("Mira");
  await roll(bo).click();
  await expect(decision(bo).locator(".cj-question")).toContainText("Tobin");
  await roll(bo).click();
  await expect(log(gm)).toContainText("Mira rolls");

  await gm.getByLabel("Lend the seat to").selectOption("Nobody");
  await hand(gm).getByLabel("Autopilot").click();
  await offer(gm, "gambling.deal").click();
  await playFair(bo).click();
  await expect(roll(bo)).toBeVisible();

  const ana = await world.player("Ana");
  await press(ana, "Take my seat back");
  await roll(bo).click();
  await offer(gm, "gambling.deal").click();
  await expect(playFair(ana)).toBeVisible();
});

test("table 06: a player with no character is told so, can watch, and can play an NPC lent to them", async ({
  world,
}) => {
  const cy = await world.player("Cy");
  await expect(cy.getByText("You have no character yet")).toBeVisible();
  await world.enrol("Thug");
  await world.enrol("Fence");
  const table = await world.open({ tag: "gambling", game: "poker" }, ["Thug", "Fence"]);
  await cy.locator(".cj-table-card").click();
  await expect(log(cy)).toContainText("Hand 1 is dealt");
  await expect(playFair(cy)).toHaveCount(0);

  await world.send({ tag: "lend", table, seat: 1, to: "Cy" });
  await playFair(cy).click();
  await expect(cy.getByRole("status").first()).toHaveText("Waiting for Thug");
});

test("table 07: the second half of a double tap does not answer the next prompt", async ({ world }) => {
  await dealPoker(world);
  await answer(world, 1, "play-fair");
  const ana = await world.player("Ana");
  // The second tap falls the moment that the next button appears, and is stamped 150 ms after the first.
  await playFair(ana).evaluate(async (button) => {
    const tap = (detail: number, timeStamp: number) =>
      Object.defineProperty(new MouseEvent("click", { detail, bubbles: true }), "timeStamp", {
        value: timeStamp,
      });
    const next = () => document.querySelector('[data-choice="gambling.throw"]');
    button.dispatchEvent(tap(1, 0));
    while (!next()) await new Promise(requestAnimationFrame);
    next()?.dispatchEvent(tap(2, 150));
  });
  await unfold(ana, "A word to the GM");
  await ana.getByLabel("Note to the GM").fill("Still thinking");
  await press(ana, "Send");
  await expect(log(ana)).toContainText("Still thinking");
  await expect(roll(ana)).toBeVisible();
});

test("table 09: real dice count as typed; 0 and 21 are refused; advantage takes two; nothing means we roll", async ({
  world,
}) => {
  await dealPoker(world, { real_dice: true });
  await bothPlayFair(world);
  const [ana, bo] = [await world.player("Ana"), await world.player("Bo")];
  const die = ana.getByLabel("Your d20");
  for (const face of ["0", "21"]) {
    await die.fill(face);
    await roll(ana).click();
    await expect(ana.getByRole("alert").first()).toContainText(`A d20 shows 1 to 20, not ${face}.`);
  }
  await die.fill("12");
  await unfold(ana, "Add to the roll");
  await ana.getByLabel("Advantage", { exact: true }).check();
  await roll(ana).click();
  await expect(ana.getByRole("alert").first()).toContainText("type both dice");
  await ana.getByLabel("Your other d20").fill("4");
  await roll(ana).click();
  await roll(bo).click();

  await expect(log(ana).getByRole("listitem").filter({ hasText: "Mira rolls 15." })).toContainText(
    "real dice",
  );
  await expect(log(bo).getByRole("listitem").filter({ hasText: "Tobin rolls" })).not.toContainText(
    "real dice",
  );
});

test("table 10: Guidance and the GM's +2 before a roll, and Bardic Inspiration after it", async ({
  world,
}) => {
  await dealPoker(world, { real_dice: true });
  await bothPlayFair(world);
  const [gm, ana] = [await world.gm(), await world.player("Ana")];
  await seatOptions(gm, "Mira");
  await unfold(gm, "Help the next roll");
  await press(gm, "Circumstance +2");
  await press(gm, "Give it");
  await expect(log(ana)).toContainText("Mira will roll with +2.");
  await seatOptions(gm, "Mira");

  await unfold(ana, "Add to the roll");
  await press(ana, "Guidance +1d4");
  await ana.getByLabel("Your d20").fill("10");
  await answer(world, 1, "throw", 1);
  await roll(ana).click();
  const rolled = log(ana).getByRole("listitem").filter({ hasText: "Mira rolls" }).first();
  await expect(rolled).toContainText(/Mira rolls 1[6-9]\..*\+2 Circumstance.*Guidance \(d4/);

  await unfold(ana, "A word to the GM");
  await ana.getByLabel("Note to the GM").fill("Inspiration, please");
  await press(ana, "Send");
  await expect(gm.getByRole("alert").first()).toContainText("Mira asks the GM: Inspiration, please");
  await unfold(gm, "Undo, or change a roll");
  await press(gm, /^Change the roll: Mira/);
  await press(gm, "Bardic Inspiration +1d6");
  await expect(rolled).toContainText(/Guidance \(d4.*Bardic Inspiration \(d6/);
});

test("a phone turns to the table that awaits its player, and a hand can be played by keyboard alone", async ({
  world,
}) => {
  await dealPoker(world);
  await answer(world, 1, "play-fair");
  const ana = await world.player("Ana");
  await expect(ana).toHaveTitle(/Your move/);
  const reach = async (button: ReturnType<typeof roll>) => {
    await expect(button).toBeVisible();
    await expect(async () => {
      await ana.keyboard.press("Tab");
      expect(await button.evaluate((element) => element.matches(":focus"))).toBe(true);
    }).toPass({ intervals: [0] });
  };
  await reach(playFair(ana));
  await ana.keyboard.press("Enter");
  await expect(roll(ana)).toBeVisible();
  await ana.keyboard.press("Tab");
  await expect(roll(ana)).toBeFocused();
  await ana.keyboard.press("Enter");
  await expect(ana).not.toHaveTitle(/Your move/);

  await world.enrol("Thug");
  await world.open({ tag: "gambling", game: "darts" }, ["Mira", "Thug"]);
  await expect(ana.getByRole("heading", { level: 2 })).toContainText("Darts");
});
