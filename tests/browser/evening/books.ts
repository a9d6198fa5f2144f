import { expect } from "../foundry.ts";
import { hand, shot } from "../page.ts";
import { PLAN } from "./cast.ts";
import { app, goToTable, type Party, press } from "./party.ts";

const DEBT = /Lord Vex owes Mira.*70\sgp/s;

export async function keepTheBooks(party: Party): Promise<void> {
  const { gm } = party;
  const { finding } = await gm.send({ tag: "read-ledger" });
  const balances = finding?.tag === "ledger-page" ? finding.balances : [];
  for (const { name, system } of PLAN.actors ?? []) {
    const booked = balances.find((balance) => balance.party.name === name)?.copper ?? 0;
    expect(party.purse(name) - 100 * system.currency.gp, name).toBe(booked);
  }
  for (const title of [/Chasing/, /Lord Vex against/]) {
    await goToTable(gm, title);
    await press(hand(gm.page), "Clear the table");
    await press(hand(gm.page).locator(".cj-confirm"), "Clear the table");
    await expect(app(gm).getByRole("button", { name: title })).toHaveCount(0);
  }
  await gm.tool("gambling");
  await press(app(gm), "Close the hall");
  await press(app(gm).locator(".cj-confirm"), "Close the hall");
  await expect.poll(() => gm.tables()).toEqual([]);
  await press(app(gm), "Ledger");
  await expect(app(gm)).toContainText("Lord Vex → Mira");
  await shot(gm.page, "evening-ledger");
}

/** The server and every browser start afresh, and nobody pairs again. */
export async function nextWeek({ world, gm, ana, cy }: Party): Promise<void> {
  await world.server.restart();
  await cy.reload();
  for (const user of [gm, ana]) {
    await user.reload();
    await user.online();
    await user.tool();
    await press(app(user), "Debts");
    await expect(app(user)).toContainText(DEBT);
  }
  await shot(ana.page, "evening-debt");
  await press(app(cy), "Ledger");
  await expect(app(cy)).toContainText("Brom → Tam");
}
