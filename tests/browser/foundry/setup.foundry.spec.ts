import { AxeBuilder } from "@axe-core/playwright";
import { hero } from "../../stand-in/systems/dnd5e/actors.ts";
import { expect, type FoundryUser, test } from "../foundry.ts";
import { shot, unfold } from "../page.ts";
import { banner, expectPaid, open, POKER, playHand, press, TAVERN, winnings } from "./tavern.ts";

const status = (gm: FoundryUser) => gm.window.getByRole("status");

async function tryAddress(gm: FoundryUser, address: string, cause: string | RegExp): Promise<void> {
  await gm.window.getByLabel("Server address").fill(address);
  await press(gm, "Test connection");
  await expect(status(gm)).toContainText(cause);
}

async function selfCheck(gm: FoundryUser): Promise<string> {
  await gm.page.getByRole("button", { name: "Game Settings" }).click();
  await gm.page.getByRole("button", { name: "Connect to the server" }).dispatchEvent("click");
  await unfold(gm.window, "Self-check");
  await press(gm, "Run the self-check");
  return gm.window.getByLabel("Report").inputValue();
}

async function expectAccessible({ page }: FoundryUser): Promise<void> {
  for (const theme of ["theme-light", "theme-dark"]) {
    await page.evaluate((theme) => document.body.setAttribute("class", theme), theme);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include("#city-jaunt .jaunt")
      .analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  }
}

test("the guide leads from a wrong code to a pairing that lasts until it is revoked", async ({
  foundry,
  server,
}) => {
  const world = await foundry.world({ ...TAVERN, prefix: "vtt/harbour" });
  const gm = await world.join("GM");
  await gm.window.getByLabel("Server address").fill(server.url);
  await gm.window.getByLabel("Pairing code").fill("AAAA-AAAA");
  await press(gm, "Pair");
  await expect(status(gm)).toContainText("That code is wrong");
  await expectAccessible(gm);
  await gm.pair(server);
  await expect(gm.window.getByRole("button", { name: "Set up: Gambling" })).toBeVisible();

  await server.kill();
  await gm.reload();
  await expect(gm.window).toBeHidden();
  await gm.tool();
  await expect(gm.window).toContainText("no new code is needed");
  await server.restart();
  await expect(gm.window.getByRole("button", { name: "Set up: Gambling" })).toBeVisible();

  await press(gm, "People");
  await press(gm, /^Revoke/);
  await gm.window.locator(".cj-confirm").getByRole("button").first().click();
  await expect(gm.window).toContainText("This pairing or link is not valid on this server.");
  await gm.pair(server);
});

test("table 14: Test connection names the cause", async ({ foundry, server }) => {
  const world = await foundry.world({ prefix: "vtt" });
  const stranger = await foundry.world();
  const gm = await world.join("GM");
  await tryAddress(gm, `localhost:${server.port}`, "not a whole address");
  await tryAddress(gm, world.host.url, "Foundry’s own address");
  await tryAddress(gm, stranger.host.url, "it is not City Jaunt");
  await tryAddress(gm, `${server.url}/vtt`, `it answers at ${server.url}.`);
  await press(gm, "Use that address");
  await expect(status(gm)).toContainText("Found the server");

  const health = {
    json: { ok: true, version: "9", protocol: 99 },
    headers: { "access-control-allow-origin": "*" },
  };
  await gm.page.route("**/healthz", (route) => route.fulfill(health), { times: 1 });
  await tryAddress(gm, server.url, "Update the module");
  // A proxy that passes on requests, and no WebSockets.
  health.json.protocol = (await (await fetch(`${server.url}/healthz`)).json()).protocol;
  await gm.page.route("**/healthz", (route) => route.fulfill(health), { times: 1 });
  await tryAddress(gm, stranger.host.url, "its WebSocket does not open");

  await server.kill();
  await tryAddress(gm, server.url, `Nothing answers at ${server.url}. Start the server`);
  await shot(gm.page, "guide");
});

test("table 14: on a hosted Foundry, the browser's own blocks are named", async ({ foundry, server }) => {
  const world = await foundry.world();
  const hosted = await world.join("GM", { origin: "https://foundry.test" });
  await hosted.page.route("http://laptop.test:8765/**", (route) => route.abort());
  await tryAddress(hosted, "http://laptop.test:8765", "Foundry is on https");
  await hosted.page.context().grantPermissions([]);
  await hosted.page.route(`${server.url}/**`, (route) => route.abort("accessdenied"), { times: 2 });
  await tryAddress(hosted, server.url, "The browser blocks this site");
  await hosted.page.context().grantPermissions(["local-network-access"]);
  await hosted.pair(server);

  const forwarded = await world.join("GM", { origin: "http://foundry.test" });
  await forwarded.run(({ api }) => api.connection());
  await forwarded.page.route(`${server.url}/**`, (route) => route.abort("accessdenied"));
  await tryAddress(forwarded, server.url, "a page on a public http address may not reach your computer");
});

test("the self-check tries every call, leaves nothing behind, and reports no secret", async ({
  foundry,
  server,
}) => {
  const world = await foundry.world({ ...TAVERN, diceSoNice: true });
  const gm = await world.pairedGm();
  await (await world.join("Ana")).online();
  await gm.hud("Mira", "Gambling");
  await (await gm.openSheet("Mira")).getByLabel("Close Window").click();
  const before = JSON.stringify(world.data);
  const report = await selfCheck(gm);
  expect(
    report
      .split("\n")
      .slice(3)
      .filter((line) => !line.startsWith("[Passed]")),
  ).toEqual([]);
  expect(report).toContain("[Passed] A private message reaches only its recipient");
  expect(report).not.toContain(String(server.port));
  expect(JSON.stringify(world.data)).toBe(before);
  await expectAccessible(gm);
  await shot(gm.page, "self-check");
});

test("a feature whose call is missing fails alone, with a message", async ({ foundry }) => {
  const world = await foundry.world({
    ...TAVERN,
    missing: ["game.keybindings.register", "ChatMessage.create"],
  });
  const gm = await world.pairedGm();
  await expect(gm.notifications).toContainText(["the keyboard shortcut"]);
  const ana = await world.join("Ana");
  await open(world, gm, POKER, "Mira", "Thug");
  await playHand(ana);
  await expectPaid(world, ana);
  await expect(gm.notifications).toContainText(["the keyboard shortcut", "chat cards"]);
  await expect(ana.notifications).toHaveCount(0);
  await expect(banner(gm)).toBeEmpty();
  expect(await selfCheck(gm)).toMatch(/\[Failed\] A chat card.*\[Failed\] the keyboard shortcut/s);
});

test("under a system with no adapter, the server keeps the sheets", async ({ foundry }) => {
  const actors = [hero("Mira"), hero("Tobin")];
  const world = await foundry.world({ ...TAVERN, actors, system: { id: "homebrew", version: "1" } });
  const gm = await world.pairedGm();
  const [ana, bo] = [await world.join("Ana"), await world.join("Bo")];
  const mira = { id: world.actor("Mira").uuid, name: "Mira", owners: [ana.id] };
  await gm.send({ tag: "enrol", characters: [{ ...mira, sheet: { purse: 5000, abilities: { int: 40 } } }] });
  await gm.run(({ game }) =>
    game.actors
      .getName("Mira")
      .update({ name: "Mira Vale" })
      .then(() => {}),
  );
  const before = JSON.stringify(world.data.actors);
  await open(world, gm, POKER, "Mira", "Tobin");
  await playHand(ana, bo);
  await expect(ana.cards).toContainText("Mira Vale wins");
  await press(gm, "Characters");
  await expect(gm.window.getByRole("listitem").filter({ hasText: "Mira Vale" })).toContainText(
    `${50 + (await winnings(ana)) / 100} gp`,
  );
  expect(JSON.stringify(world.data.actors)).toBe(before);
});
