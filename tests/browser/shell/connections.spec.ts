import type { WebSocketRoute } from "@playwright/test";
import { decision, expect, log, PHONE, test } from "../page";
import { answer, bothPlayFair, dealPoker, playFair, press, roll } from "./poker";

test("table 11: the same prompt and the same hidden dice come back after a reload, a sleep and a restart", async ({
  world,
  server,
}) => {
  await world.enrol("Mira", {}, "Ana");
  await world.enrol("Tobin", {}, "Bo");
  const table = await world.open({ tag: "five-bends", reeds: true, first: 0, agreed: true }, [
    "Mira",
    "Tobin",
  ]);
  // Play on until someone has the upper hand and gives a reed.
  const asked = () => world.store.tables.value[0].seats.find(({ prompt }) => prompt?.awaited)!;
  for (let given = false; !given; ) {
    const { seat, prompt } = asked();
    const reed = prompt!.offers.find(({ line }) => line.key.endsWith("give-reed"));
    const { choice, roll } = reed ?? prompt!.offers[0];
    const help = !reed && roll ? { faces: [seat === 0 ? 20 : 1] } : null;
    await world.send({ tag: "answer", table, seat, prompt: prompt!.id, choice, help });
    given = Boolean(reed);
  }
  const bidder = await world.player(asked().seat === 0 ? "Ana" : "Bo");
  await expect(decision(bidder)).toContainText("Bid 1 reed");
  const screen = bidder.locator(".cj-table");
  const before = await screen.ariaSnapshot();
  expect(before).toMatch(/d10 shows \d+/);

  await bidder.reload();
  await expect.poll(() => screen.ariaSnapshot()).toBe(before);
  for (const [lose, regain] of [
    [() => bidder.context().setOffline(true), () => bidder.context().setOffline(false)],
    [() => server.kill(), () => server.restart()],
  ]) {
    await lose();
    await expect(bidder.getByText("Cut off from the table")).toBeVisible();
    await regain();
    await expect(bidder.getByText("Cut off from the table")).toBeHidden();
    expect(await screen.ariaSnapshot()).toBe(before);
  }
});

test("table 13: a page whose line has gone silent says so, and its move counts once when the line is back", async ({
  world,
}) => {
  await dealPoker(world);
  await bothPlayFair(world);
  const ana = await world.blank(PHONE);
  await ana.clock.install();
  let silent = false;
  // Her words still reach the server, so the move is made; it is the reply that she never hears.
  await ana.routeWebSocket(/socket\.io/, (page: WebSocketRoute) => {
    page.connectToServer().onMessage((message) => silent || page.send(message));
  });
  await ana.goto(await world.invite({ id: "Ana", name: "Ana", role: "player" }));
  await expect(roll(ana)).toBeVisible();

  silent = true;
  await roll(ana).click();
  await ana.clock.fastForward(9000);
  await expect(ana.getByText("Cut off from the table")).toBeVisible();
  silent = false;
  await ana.clock.fastForward(9000);
  await expect(ana.getByText("Cut off from the table")).toBeHidden();
  await answer(world, 1, "throw");
  await expect(log(ana).getByText("Mira rolls")).toHaveCount(1);
  await expect(ana.locator(".cj-trouble")).toHaveCount(0);
});

test("the GM's link pairs once and is remembered; a stranger is asked for a code", async ({
  world,
  server,
}) => {
  const { link, code } = await server.pairing();
  const gm = await world.visit(link);
  await expect(gm).toHaveURL(`${server.url}/`);
  await gm.reload();
  await expect(gm.getByText("What will it be tonight?")).toBeVisible();

  const stranger = await world.blank();
  await stranger.goto(server.url);
  await stranger.getByLabel("Pairing code").fill(code);
  await press(stranger, "Enter");
  await expect(stranger.getByRole("alert")).toContainText("That code is wrong, used");
  await stranger.getByLabel("Pairing code").fill((await server.pairing()).code);
  await press(stranger, "Enter");
  await expect(stranger.getByText("What will it be tonight?")).toBeVisible();
});

test("a QR invitation opens a player's seat, says how to reach phones, and can be revoked", async ({
  world,
}) => {
  await world.enrol("Mira");
  await world.enrol("Thug");
  const gm = await world.gm();
  await press(gm, "People");
  await gm.getByLabel("Player's name").fill("Ana");
  await gm.getByLabel("Character", { exact: true }).selectOption("Mira");
  await press(gm, "Make their link");
  await expect(gm.getByRole("img", { name: "QR code of the link for Ana" })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  await expect(gm.getByText("jaunt serve --host 0.0.0.0")).toBeVisible();

  const ana = await world.visit((await gm.getByRole("link").getAttribute("href"))!, PHONE);
  await press(gm, "Done");
  await world.open({ tag: "gambling", game: "poker" }, ["Mira", "Thug"]);
  await expect(playFair(ana)).toBeVisible();

  const card = gm.getByRole("listitem", { name: "Ana" });
  await expect(card).toContainText("Online");
  await press(card, "Revoke");
  await press(card, "Revoke");
  await expect(ana.getByRole("alert")).toContainText("not valid on this server");
  await expect(playFair(ana)).toHaveCount(0);
});
