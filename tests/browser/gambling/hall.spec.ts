import type { Page } from "@playwright/test";
import type { SheetInput } from "../../../foundry-module/src/generated";
import { decision, expect, expectAccessible, log, offer, PHONE, shot, test, unfold } from "../page";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const chair = (page: Page, name: string) => page.locator(".gambling-table").getByRole("listitem", { name });
const verdict = (page: Page) => page.locator(".gambling-verdict");
const flat = (bonus: number) => ({ bonuses: [{ label: "bonus", flat: bonus }] });

const MIRA: SheetInput = { purse: 9000, abilities: { int: 2, wis: 3 }, proficiency: 3, tools: ["talis"] };

test("the GM opens a hall, and a player sits down and plays a hand in two taps", async ({ world }) => {
  await world.send({ tag: "configure", settings: { pace_ms: 0 } });
  await world.enrol("Mira", MIRA, "Ana");
  const [gm, ana] = [await world.gm(), await world.player("Ana")];

  await button(gm, "Set up: Gambling").click();
  await gm.getByLabel("Comfortable").check();
  await gm.getByLabel("Name of the hall").fill("The Tin Heron");
  await button(gm, "Open the hall").click();
  await expect(gm.locator(".gambling-hall li")).toHaveCount(3);
  await expectAccessible(gm);
  await shot(gm, "hall-gm");

  await button(ana, "Enter the hall: Gambling").click();
  await expect(ana.getByRole("heading", { name: "The Tin Heron" })).toBeVisible();
  await expectAccessible(ana);
  await shot(ana, "hall-player");
  // The second table is always a game of chance.
  await button(ana, "Sit down").nth(1).click();
  await expect(ana.locator(".gambling-terms")).toContainText("Stake 2 gp");
  await offer(ana, "gambling.ask-for-hand").click();

  const table = gm.locator(".gambling-hall li").filter({ hasText: "Mira" });
  await expect(table).toContainText("A hand is wanted");
  await table.getByRole("button", { name: "Deal" }).click();
  await offer(ana, "gambling.play-fair").click();
  await offer(ana, "gambling.throw").click();
  await expect(verdict(ana)).toBeVisible();
  await shot(ana, "chance-player");

  const { board } = world.store.tables.value[1];
  const gain = board.tag === "gambling.board" ? board.result?.shown.at(-1)?.gain : undefined;
  expect(world.store.characters.value.find(({ id }) => id === "Mira")?.purse).toBe(9000 + Number(gain));

  await button(gm, "Close the hall").click();
  await expect(gm.getByText("Clear all its tables for good?")).toBeVisible();
  await button(gm, "Close the hall").click();
  await expect.poll(() => world.store.characters.value.map(({ name }) => name)).toEqual(["Mira"]);
});

test("only a witness is told of a cheat, and calls them out", async ({ world }) => {
  await world.enrol("Mira", { ...MIRA, checks: { "sleight-of-hand": flat(20) } }, "Ana");
  await world.enrol("Brom", { purse: 500, checks: { perception: flat(40) } }, "Bo");
  await world.enrol("Dockhand");
  await world.open({ tag: "gambling" }, ["Mira", "Brom", "Dockhand"]);
  const [gm, ana, bo, tv] = [
    await world.gm(),
    await world.player("Ana"),
    await world.player("Bo"),
    await world.tv(),
  ];

  await expect(ana.locator(".gambling-own")).toContainText(
    /Wisdom \(Talis deck\) \+6.*\+3 Wisdom.*\+3 Proficiency/,
  );
  await shot(ana, "choose-player");
  await offer(ana, "gambling.cheat").click();
  await offer(bo, "gambling.play-fair").click();
  await offer(gm, "gambling.play-fair").click();

  await expect(decision(bo)).toContainText("You saw Mira cheating");
  await expect(chair(gm, "Mira")).toContainText("Seen by Brom");
  await expect(tv.locator(".gambling-call")).toContainText("time to roll");
  await expect(tv.locator(".cj-main")).not.toContainText(/cheat/i);
  await expect(ana.locator(".cj-main")).not.toContainText(/Seen|saw|sees/);
  for (const [name, page] of Object.entries({ gm, bo })) {
    await expectAccessible(page);
    await shot(page, `witness-${name}`);
  }

  await offer(ana, "gambling.throw").click();
  await offer(bo, "gambling.call-out").click();
  await offer(gm, "gambling.throw").click();
  await expect(log(tv)).toContainText("Brom calls out Mira for cheating!");
  await expect(chair(ana, "Mira")).toContainText("Called out");
  await expect(ana.locator(".gambling-own")).toContainText("89 gp");
  await expect(bo.locator(".gambling-own .cj-roll")).toBeVisible();
  for (const [name, page] of Object.entries({ gm, bo })) {
    await expectAccessible(page);
    await shot(page, `called-${name}`);
  }
});

test("the GM lays a table of whist with a forecast, raises the stakes and plays out ten hands", async ({
  world,
}) => {
  await world.send({ tag: "configure", settings: { pace_ms: 0 } });
  for (const name of ["North", "East", "South"]) await world.enrol(name);
  const gm = await world.gm();
  await button(gm, "Set up: Gambling").click();
  await gm.getByLabel("One table").check();
  await gm.getByLabel("Game", { exact: true }).selectOption("whist");
  for (const name of ["North", "East", "South"]) await button(gm, `Seat ${name}`).click();
  await expect(button(gm, "Open and wait for players")).toBeVisible();
  await button(gm, "Add a regular").click();
  await expect(gm.getByLabel("Temperament")).toHaveCount(4);
  for (const each of await gm.getByLabel("Temperament").all()) await each.selectOption("plain");
  await expect(gm.locator(".cj-forecast")).toContainText("Exact figures");
  await expectAccessible(gm);
  await shot(gm, "one-table");

  await button(gm, "Open and deal").click();
  await expect(verdict(gm)).toBeVisible();
  await unfold(gm, "More rulings");
  await offer(gm, "gambling.set-stakes").click();
  await gm.getByLabel("Kind of coin").first().selectOption("sp");
  await button(gm, "Set the stakes").click();
  await expect(log(gm)).toContainText("The GM sets the stake at 1 sp");
  await offer(gm, "gambling.play-out").click();
  await button(gm, "Play them out").click();
  await expect(verdict(gm)).toHaveText("Hands played out: 10.");
  await expect(chair(gm, "South")).toContainText("Team Sun");
  await expectAccessible(gm);
  await shot(gm, "played-out");
});

test("a GM's own game and house come from a form or a file, and the options reach new tables", async ({
  world,
}) => {
  const gm = await world.gm();
  await button(gm, "Settings").click();
  await gm.getByLabel("The losers").check();
  await unfold(gm, "Your own games and houses");
  await button(gm, "New game").click();
  await gm.getByLabel("Name", { exact: true }).fill("Arm wrestling");
  await gm.getByLabel("Strength").check();
  await gm.getByLabel("Fewest players").fill("9");
  await button(gm, "Save").click();
  await expect(gm.getByText("the fewest players (9) is more than the most (6)")).toBeVisible();
  await gm.getByLabel("Fewest players").fill("2");
  await expectAccessible(gm);
  await shot(gm, "game-form");
  await button(gm, "Save").click();

  const upload = (text: string) =>
    gm
      .getByLabel("Read games and houses")
      .setInputFiles({ name: "a.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload('[[houses]]\nid = "royal"\nstaek = "50 gp"');
  await expect(gm.getByText("Did you mean stake?")).toBeVisible();
  await upload('\ufeff[[houses]]\r\nid = "royal"\r\nname = "Café Royal"\r\nstake = "50 gp"\r\nrate = "1 gp"');
  await expect(button(gm, "Edit Café Royal")).toBeVisible();

  await button(gm, "Lobby").click();
  await button(gm, "Set up: Gambling").click();
  await gm.getByLabel("One table").check();
  await gm.getByRole("radio", { name: "Café Royal" }).check();
  await gm.getByLabel("Game", { exact: true }).selectOption({ label: "Arm wrestling" });
  await button(gm, "Open and wait for players").click();
  await expect(gm.getByRole("heading", { name: "Arm wrestling · Café Royal" })).toBeVisible();
  await expect(gm.locator(".gambling-terms")).toHaveText(/Stake 50 gp.*The winner takes the stakes/);
});

test("one click seats a sample party, and a table of twelve fits a phone", async ({ world }) => {
  await world.send({ tag: "configure", settings: { pace_ms: 0 } });
  const gm = await world.gm();
  await button(gm, "Try it: Gambling").click();
  await offer(gm, "gambling.play-fair").click();
  await offer(gm, "gambling.throw").click();
  await expect(verdict(gm)).toBeVisible();
  await expect(gm.locator(".gambling-chair")).toHaveCount(6);
  await shot(gm, "quick-start");

  const crowd = Array.from({ length: 11 }, (_, number) => `Gambler ${number + 1}`);
  for (const name of crowd) await world.enrol(name);
  await world.enrol("Mira", MIRA, "Ana");
  const seats = crowd.map((character) => ({ character, autopilot: true }));
  await world.open({ tag: "gambling", game: "wheel", house: "wealthy" }, ["Mira", ...seats]);
  const ana = await world.player("Ana", { ...PHONE, reducedMotion: "no-preference" });
  await offer(ana, "gambling.play-fair").click();
  await offer(ana, "gambling.throw").click();
  await expect(ana.locator(".gambling-table").getByRole("img", { name: /d20 showing/ })).toHaveCount(12);
  await expect(chair(ana, "Mira").locator(".cj-die")).toHaveCSS("animation-name", "cj-tumble");
  await expect(ana.locator(".gambling-who > .cj-flight .cj-coin").first()).toHaveCSS(
    "animation-name",
    "cj-fly",
  );
  // One who comes back to a finished hand does not see it thrown again.
  await ana.reload();
  await expect(chair(ana, "Mira").locator(".cj-die")).toHaveCSS("animation-name", "none");
  await expectAccessible(ana);
  await shot(ana, "twelve");
});
