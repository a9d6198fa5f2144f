import { readFile } from "node:fs/promises";
import { expect, test, unfold } from "../page";
import { dealPoker, miraWins, press, purse } from "./poker";

test("changes to Foundry sheets wait for approval, then for Foundry; the ledger shows a player their own entries and exports them all", async ({
  world,
}) => {
  await dealPoker(world, { approve_changes: true });
  const characters = [
    ["Mira", "Ana"],
    ["Tobin", "Bo"],
  ].map(([id, owner]) => ({
    id,
    name: id,
    owners: [owner],
    sheet: { purse: 5000 },
    home: "foundry" as const,
  }));
  await world.send({ tag: "enrol", characters });
  await miraWins(world);
  const [gm, bo] = [await world.gm(), await world.player("Bo")];

  await press(gm, "Review");
  await expect(gm.getByText("Tobin pays 1 gp.")).toBeVisible();
  await press(gm, "Apply all");
  await expect(gm.getByText("when a GM opens the world in Foundry: 2")).toBeVisible();

  const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, "Export CSV")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/Tobin[\s\S]*Mira|Mira[\s\S]*Tobin/);
  await press(bo, "Ledger");
  await expect(bo.getByText("Tobin → The house")).toBeVisible();
  await expect(bo.locator(".cj-main")).not.toContainText("Mira");
});

test("the GM enters a debt, the debtor pays part, and the creditor forgives the rest", async ({ world }) => {
  await world.enrol("Mira", { purse: 5000 }, "Ana");
  await world.enrol("Tobin", { purse: 0 }, "Bo");
  const [gm, ana, bo] = [await world.gm(), await world.player("Ana"), await world.player("Bo")];
  for (const page of [gm, ana, bo]) await press(page, "Debts");
  await unfold(gm, "Enter a debt");
  await gm.getByLabel("Who owes").selectOption("Mira");
  await gm.getByLabel("To whom").selectOption("Tobin");
  await gm.getByLabel("Amount").fill("30");
  await gm.getByLabel("The story of it").fill("For the boat");
  await press(gm, "Put it on the books");

  await expect(ana.getByText("For the boat")).toBeVisible();
  await unfold(ana, "Settle");
  await ana.getByLabel("How much of it").fill("12");
  await press(ana, "Pay 12 gp");
  await expect.poll(() => [purse(world, "Mira"), purse(world, "Tobin")]).toEqual([3800, 1200]);

  await expect(bo.locator(".cj-entry")).toContainText("18 gp");
  await unfold(bo, "Settle");
  await press(bo, "Forgive");
  await press(bo, "Forgive");
  await expect(ana.getByText("Nobody owes anything.")).toBeVisible();
});

test("editing a sheet changes only what was typed, and keeps coin won meanwhile", async ({ world }) => {
  await dealPoker(world);
  const gm = await world.gm();
  await press(gm, "Characters");
  await press(gm, "Edit Tobin");
  await gm.getByLabel("Wisdom", { exact: true }).fill("-2");
  await miraWins(world);
  await expect(gm.getByLabel("Purse", { exact: true })).toHaveValue("49");
  await press(gm, "Save");
  await expect
    .poll(() => world.store.sheets.value.Tobin)
    .toMatchObject({ abilities: { wis: -2 }, purse: 4900 });
  expect(world.store.characters.value.find(({ id }) => id === "Tobin")?.owners).toEqual(["Bo"]);
});

test("a long ledger is read a page at a time", async ({ world }) => {
  await world.enrol("Mira", {}, "Ana");
  await world.send({ tag: "enter-debt", debtor: "Mira", creditor: null, what: "coin", copper: 1000 });
  await expect.poll(() => world.store.debts.value).toHaveLength(1);
  const pay = { tag: "settle-debt", debt: world.store.debts.value[0].id, how: "coin", copper: 1 } as const;
  for (let paid = 0; paid < 60; paid++) await world.send(pay);
  const ana = await world.player("Ana");
  await press(ana, "Ledger");
  const numbers = ana.locator("ol .cj-entry > small");
  await expect(numbers.first()).toHaveText("60");
  await press(ana, "Older");
  await expect(numbers.last()).toHaveText("1");
  await press(ana, "Newer");
  await expect(numbers.first()).toHaveText("60");
});
