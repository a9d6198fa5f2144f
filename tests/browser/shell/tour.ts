import type { BrowserContextOptions, Page } from "@playwright/test";
import { decision, expect, hand, log, type PageWorld } from "../page";
import { answer, POKER } from "./poker";

export interface Tour {
  /** What to add to each page's address. */
  query?: string;
  /** Names a character, a player or a debt from a number. */
  name(number: number): string;
  /** Called on each screen. */
  look(page: Page, screen: string): Promise<void>;
}

/** Controls are found by their place and not by their words, which a tour may have changed. */
const place = (page: Page, nth: number) => page.locator(".cj-header nav button").nth(nth).click();
const lobby = (page: Page) => page.locator(".cj-switcher button").first().click();

export async function unfoldAll(page: Page): Promise<void> {
  const closed = page.locator(".cj-main details:not([open]) > summary");
  // Opening one may draw more inside it, a moment later.
  await expect(async () => {
    await closed.evaluateAll((summaries) => summaries.map((summary) => (summary as HTMLElement).click()));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    expect(await closed.count()).toBe(0);
  }).toPass({ intervals: [0] });
}

/** Every screen that is no game's own, with something on it, as the GM, a phone and the TV. */
export async function tourTheShell(world: PageWorld, { query, name, look }: Tour): Promise<void> {
  const [hero, rival, player] = [name(1), name(2), name(3)];
  await world.send({ tag: "configure", settings: { real_dice: true, approve_changes: true } });
  await world.enrol(hero, { purse: 5000 }, player);
  await world.send({
    tag: "enrol",
    characters: [{ id: rival, name: rival, sheet: { purse: 900 }, home: "foundry" }],
  });
  await world.send({
    tag: "enter-debt",
    debtor: hero,
    creditor: rival,
    what: "coin",
    copper: 250,
    text: name(4),
  });
  const [gm, phone, tv] = [
    await world.gm(undefined, query),
    await world.player(player, undefined, query),
    await world.tv(query),
  ];
  await look(gm, "gm-lobby");
  await look(phone, "phone-lobby");

  const table = await world.open(POKER, [hero, rival]);
  for (const choice of ["play-fair", "throw"])
    for (const seat of [0, 1]) await answer(world, seat, choice, choice === "throw" ? 15 - seat * 9 : 0);
  await answer(world, -1, "deal");
  await world.send({ tag: "ask", table, seat: 0, text: name(5) });
  await hand(gm).locator("[aria-expanded]").first().click();
  await unfoldAll(gm);
  await gm.locator(".cj-thrown [aria-expanded]").first().click();
  await look(gm, "gm-table");
  await expect(log(phone)).toContainText(name(5));
  await unfoldAll(phone);
  await phone.locator(".cj-decision [type=number]").first().fill("21");
  await decision(phone).locator('[data-choice="gambling.cheat"]').click();
  await phone.locator(".cj-trouble").waitFor();
  await look(phone, "phone-table");
  await look(tv, "tv-table");

  const screens = {
    ledger: ".cj-books",
    debts: ".cj-terms",
    characters: ".cj-cards",
    people: ".cj-cards",
    settings: ".cj-toggle",
  };
  for (const [nth, [screen, drawn]] of Object.entries(screens).entries()) {
    for (const [who, page] of Object.entries(nth < 2 ? { gm, phone } : { gm })) {
      await place(page, nth);
      await page.locator(drawn).first().waitFor();
      await unfoldAll(page);
      await look(page, `${who}-${screen}`);
    }
  }
  await place(gm, 2);
  await gm.locator(".cj-cards button").first().click();
  await look(gm, "gm-sheet");
  await place(gm, 3);
  await gm.locator(".cj-columns > :last-child button").click();
  await gm.locator(".cj-invitation").waitFor();
  await look(gm, "gm-invitation");
  await place(gm, 5);
  await look(gm, "gm-hidden");

  await tv.goto(`${world.server.url}/${query ?? ""}#token=0`);
  await tv.locator(".cj-gate .cj-warning").waitFor();
  await look(tv, "gate");
}

/** Each game in the lobby, whatever games there are: tried for some moves, each of its forms, and its set-up. */
export async function tourTheGames(
  world: PageWorld,
  { query, look, device }: Omit<Tour, "name"> & { device?: BrowserContextOptions },
): Promise<void> {
  await world.send({ tag: "configure", settings: { pace_ms: 0 } });
  const gm = await world.gm(device, query);
  const cards = gm.locator(".cj-game-card");
  for (let game = 0, games = await cards.count(); game < games; game++) {
    await cards.nth(game).getByRole("button").last().click();
    const move = decision(gm).locator('.cj-offer[data-form="false"]').first();
    await move.waitFor();
    const { id } = world.store.tables.value.at(-1)!;
    await unfoldAll(gm);
    await look(gm, `game-${game}-start`);
    await move.click();
    await expect(gm.locator('[aria-busy="true"]')).toHaveCount(0);
    await world.send({ tag: "pause", table: id, paused: true });
    await unfoldAll(gm);
    const forms = hand(gm).locator('[data-form="true"]');
    for (let form = 0; form < (await forms.count()); form++) {
      await forms.nth(form).click();
      await look(gm, `game-${game}-ruling-${form}`);
      await gm.locator(".cj-offer-form > button").last().click();
      await unfoldAll(gm);
    }
    await world.send({ tag: "pause", table: id, paused: false });
    await playOn(world, id);
    await look(gm, `game-${game}-later`);
    for (const table of world.store.tables.value) await world.send({ tag: "clear", table: table.id });

    await lobby(gm);
    await cards.nth(game).getByRole("button").first().click();
    await unfoldAll(gm);
    await look(gm, `game-${game}-setup`);
    await lobby(gm);
  }
}

/** Hands every seat to the server, and waits until it has nothing more to do. */
async function playOn(world: PageWorld, id: string): Promise<void> {
  const table = () => world.store.tables.value.find((each) => each.id === id)!;
  for (const seat of table().head.seats.keys())
    await world.send({ tag: "autopilot", table: id, seat, on: true });
  await expect.poll(() => table().awaited.filter((seat) => seat >= 0)).toEqual([]);
}
