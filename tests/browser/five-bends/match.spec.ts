import type { Page } from "@playwright/test";
import { DESK, decision, expect, expectAccessible, hand, log, offer, shot, test, unfold } from "../page";

/** Sheets 40 points apart leave the dice no say. */
function sheet(bonus: number, purse: number) {
  return { abilities: { cha: bonus, wis: bonus, int: bonus, dex: bonus, con: bonus }, purse };
}

const press = (page: Page, name: string | RegExp) => decision(page).getByRole("button", { name }).click();
const stake = (page: Page) => page.locator(".fb-stake strong");
const auction = (page: Page) => page.getByRole("region", { name: "Bidding for the second d10" });

test("four players: a raise, a gambit, a reed auction across a reload, and a debt", async ({ world }) => {
  test.slow();
  await world.enrol("Mira", sheet(20, 10_000), "Ana");
  await world.enrol("Brom", sheet(-20, 1000), "Bo");
  await world.enrol("Tam", sheet(20, 10_000), "Cy");
  await world.enrol("Vex", sheet(-20, 100_000), "Di");
  await world.enrol("Oda", sheet(20, 5000), "Ed");
  const terms = { tag: "five-bends", teams: true, reeds: true, first: 0, audience: { crowd: 5 } } as const;
  await world.open(terms, ["Mira", "Brom", "Tam", "Vex", "Oda"]);
  const mira = await world.player("Ana", { ...DESK, reducedMotion: "no-preference" });
  const [brom, tam, vex, oda] = await Promise.all(["Bo", "Cy", "Di", "Ed"].map((name) => world.player(name)));

  await press(oda, "Back a side");
  await oda.getByRole("spinbutton", { name: "Your bet" }).fill("20");
  await shot(oda, "bet");
  await press(oda, "Place the bet");
  await expect(brom.getByRole("row", { name: /Brom/ })).toContainText("800 gp, plus reeds");
  await expectAccessible(brom);
  await shot(brom, "terms-phone");
  await shot(mira, "terms");
  for (const player of [mira, brom, tam, vex]) await press(player, "Sit down");
  await press(brom, "Cover 20 gp");
  await expect(oda.getByText("An audience of 6 is against Brom & Vex.")).toBeVisible();

  await press(tam, "Help your partner");
  await press(mira, "Try a gambit");
  await expect(log(oda)).toContainText("The gambit is played.");
  await press(mira, /^Bluff \(\+23\)/);
  await press(vex, /^Read them/);
  await expect(vex.getByRole("region", { name: "Mira & Tam" })).toContainText("Upper hand");

  await shot(brom, "turn-phone");
  await press(brom, "Play a bend");
  await expect(stake(oda)).toHaveText("100 gp");
  await expect(oda.getByRole("img", { name: /1 of its five bends lit/ })).toBeVisible();
  await press(brom, "Take 10");
  await press(tam, /^Read them/);
  await expect(decision(mira)).toContainText("Win this contest and the match is yours.");
  await shot(mira, "turn");

  await press(mira, "Give a reed");
  await press(mira, "Bid more");
  await press(mira, "Bid, for a stake of 120 gp");
  await expect(offer(vex, "five-bends.fold")).toBeVisible();
  const dice = await auction(vex).ariaSnapshot();
  expect(dice).toMatch(/d20 showing \d+[\s\S]*d10 showing \d+[\s\S]*A hidden d10/);
  await vex.reload();
  await expect(offer(vex, "five-bends.fold")).toBeVisible();
  expect(await auction(vex).ariaSnapshot()).toBe(dice);
  await expect(auction(oda).getByRole("img", { name: /^A hidden/ })).toHaveCount(3);

  await press(vex, "Make a claim");
  await vex.getByRole("spinbutton", { name: "Number" }).fill("1");
  await expectAccessible(vex);
  await shot(vex, "claim-phone");
  await press(vex, "Say it");
  await expect(auction(mira).getByText("True", { exact: true })).toBeVisible();
  await expect(auction(oda)).toContainText("the second d10 shows at least 1");
  await expect(auction(oda).getByText("True", { exact: true })).toHaveCount(0);
  await shot(vex, "auction-phone");
  await press(vex, "Bid 1 reed");
  await shot(mira, "auction");
  await press(mira, "Bid 1 reed");

  // Each state of Mira's showdown, as the number of dice face up and whether the verdict is out.
  const states = mira.evaluate(
    () =>
      new Promise<string[]>((resolve) => {
        const seen = new Set<string>();
        new MutationObserver(() => {
          if (!document.querySelector('[aria-label="Showdown"]')) return;
          const ended = Boolean(document.querySelector(".fb-ending"));
          seen.add(`${document.querySelectorAll(".fb-cup .cj-die:not(.cj-covered)").length} ${ended}`);
          if (ended) resolve([...seen]);
        }).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await press(vex, "Give way");
  expect(await states).toEqual(["0 false", "1 false", "2 false", "2 true"]);
  await expect(mira.getByText("Not needed, and never shown")).toBeVisible();

  // (50 + 4 reeds of 5) × 2 = 140 gp, and Oda's 20 gp doubled, each shared by two.
  await expect(brom.locator(".fb-ending")).toContainText("Brom−90 gpIn debt");
  const purses = () => Object.fromEntries(world.store.characters.value.map(({ id, purse }) => [id, purse]));
  await expect.poll(purses).toEqual({ Mira: 11_000, Brom: 0, Tam: 17_000, Vex: 91_000, Oda: 7000 });
  expect(world.store.debts.value.map((debt) => [debt.debtor.name, debt.creditor.name, debt.copper])).toEqual([
    ["Brom", "Mira", 6000],
    ["Brom", "Oda", 2000],
  ]);
  await expectAccessible(mira);
  await shot(mira, "end");
  await shot(brom, "end-phone");
});

test("a player's challenge with a pledge, while a friend joins, bribes and speaks out", async ({ world }) => {
  test.slow();
  await world.enrol("Mira", sheet(-20, 10_000), "Ana");
  await world.enrol("Brom", sheet(20, 10_000), "Bo");
  await world.enrol("Oda", sheet(20, 5000), "Ed");
  const [mira, brom, oda] = await Promise.all(["Ana", "Bo", "Ed"].map((name) => world.player(name)));
  const gm = await world.gm();

  await mira.getByRole("button", { name: /Five Bends/ }).click();
  await mira.getByRole("group", { name: "Opponent" }).getByRole("button", { name: "Seat Brom" }).click();
  await mira.getByRole("group", { name: "Who starts" }).getByRole("radio", { name: "Brom" }).check();
  await unfold(mira, "Stake an item");
  await mira.getByRole("button", { name: "Add a pledge" }).click();
  await mira.getByLabel("What it is").fill("a silver flute");
  await expectAccessible(mira);
  await shot(mira, "challenge-phone");
  await mira.getByRole("button", { name: "Issue the challenge" }).click();
  await expect(brom.getByText("Mira stakes an item in place of 10 gp: a silver flute.")).toBeVisible();
  for (const player of [mira, brom]) await press(player, "Sit down");

  for (const page of [gm, oda])
    await page
      .getByRole("button", { name: /Mira against Brom/ })
      .first()
      .click();
  await oda.getByRole("button", { name: "Join this table" }).click();
  await oda.getByRole("button", { name: "Seat Oda" }).click();
  await oda.getByRole("button", { name: "Take the seat" }).click();
  await press(oda, "Size up the match");
  await expect(oda.locator(".fb-secrets")).toContainText("100% of matches go to Brom");

  await unfold(hand(gm), /More/);
  await offer(gm, "five-bends.rule-audience").click();
  await gm.getByLabel("Nameless onlookers").fill("9");
  await gm.getByRole("button", { name: "Make the ruling" }).click();
  await unfold(decision(oda), "More moves");
  await press(oda, "Bribe the crowd");
  await press(oda, "Offer the bribe");
  await gm.getByRole("button", { name: "Take Oda's 10 gp" }).click();
  await expect(mira.getByText("An audience of 10 is against Brom.")).toBeVisible();

  await unfold(decision(mira), "More moves");
  await press(mira, "Shift a piece");
  await expect(offer(oda, "five-bends.witness")).toHaveCount(2);
  await expectAccessible(gm);
  await shot(gm, "gm");
  await shot(oda, "witness-phone");
  await press(oda, "Speak out: Mira cheated");
  await expect(brom.getByRole("region", { name: "Mira" })).toContainText("Caught cheating");
});

test("the GM sees a forecast that warns of a hopeless match, and can try the game at once", async ({
  world,
}) => {
  await world.enrol("Mira", sheet(0, 10_000), "Ana");
  await world.enrol("Vex", sheet(6, 10_000));
  const gm = await world.gm();
  await gm.getByRole("button", { name: "Set up: Five Bends" }).click();
  await gm.getByRole("group", { name: "Challenger" }).getByRole("button", { name: "Seat Mira" }).click();
  await gm.getByRole("group", { name: "Opponent" }).getByRole("button", { name: "Seat Vex" }).click();
  await gm.getByLabel("Temperament").selectOption("master");
  await expect(gm.getByText("Exact figures")).toBeVisible();
  await expect(gm.getByText("all but hopeless for Mira")).toBeVisible();
  await expectAccessible(gm);
  await shot(gm, "setup");

  await gm.reload();
  await gm.getByRole("button", { name: "Try it: Five Bends" }).click();
  await press(gm, "Sit down");
  await offer(gm, "five-bends.contest").first().click();
  await expect(log(gm)).toContainText("The contest goes to");
  await shot(gm, "quick-start");
});
