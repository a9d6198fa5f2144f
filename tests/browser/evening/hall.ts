/** The hall's games and regulars are drawn at random, but its first table is of skill and its second of chance. */
import { expect } from "../foundry.ts";
import { hand, log, offer, shot, unfold } from "../page.ts";
import { app, choose, type Party, press, prompt, type Screen } from "./party.ts";

const tables = (screen: Screen) => app(screen).locator(".gambling-hall > ul > li");
const [SKILL, CHANCE] = [0, 1];

export async function openHall({ gm, ana, bo, cy, di }: Party): Promise<void> {
  await gm.tool("gambling");
  await expect(app(gm).getByRole("radio", { name: "Modest" })).toBeChecked();
  await press(app(gm), "Open the hall");
  await expect(tables(gm)).toHaveCount(3);

  const sheet = await ana.openSheet("Mira");
  await press(sheet, "Gambling");
  await bo.tool("gambling");
  for (const phone of [cy, di]) await press(app(phone), /: Gambling$/);
  await shot(di, "evening-hall-phone");
  for (const player of [ana, bo, cy]) await press(tables(player).nth(CHANCE), "Sit down");
  await press(tables(di).nth(SKILL), "Sit down");
  await expect(tables(gm).nth(CHANCE)).toContainText(/(?=.*Mira)(?=.*Brom)(?=.*Tam)/);
  await expect(tables(gm).nth(SKILL)).toContainText("Oda");
  await shot(gm.page, "evening-hall");
}

export async function catchCheat(party: Party): Promise<void> {
  const { gm, ana, bo, cy } = party;
  await press(tables(gm).nth(CHANCE), "Deal");
  await choose(bo, "gambling.cheat");
  for (const player of [ana, cy]) await choose(player, "gambling.play-fair");

  await expect(prompt(ana)).toContainText(/You saw .*Brom/);
  await expect(log(bo.page)).not.toContainText(/sees Brom/);
  await shot(ana.page, "evening-witness");
  await press(prompt(ana), /^Call out Brom/);
  for (const player of [bo, cy]) await choose(player, "gambling.throw");

  await expect(log(cy)).toContainText(/Mira.* out Brom/);
  await expect(bo.cards.last()).toContainText(/Mira.* out Brom/);
  await expect.poll(() => party.purse("Brom")).toBe(4900);
  await shot(cy, "evening-called-out-phone");
}

export async function undoPayout(party: Party): Promise<void> {
  const { gm, di } = party;
  const roll = async () => {
    // Once she is the last to answer, her roll and the payout are one step.
    await expect(offer(di, "gambling.throw")).toBeVisible();
    await expect.poll(async () => (await gm.tables())[SKILL].awaited).toHaveLength(1);
    await prompt(di).getByLabel("Your d20").fill("17");
    await choose(di, "gambling.throw");
    await expect.poll(() => party.purse("Oda")).not.toBe(5000);
  };
  await press(tables(gm).nth(SKILL), "Deal");
  await choose(di, "gambling.play-fair");
  await roll();

  await press(tables(gm).nth(SKILL), "Go to the table");
  await unfold(hand(gm.page), /^Undo/);
  const undo = hand(gm.page).getByRole("button", { name: "Undo", exact: true }).first();
  const confirm = hand(gm.page).locator(".cj-confirm");
  const takenBack = log(di).getByText("Taken back by the GM").first();
  await shot(gm.page, "evening-undo");
  await undo.click();
  // If a regular was called out, the GM is first warned that a secret is out.
  await expect.poll(async () => (await confirm.count()) + (await takenBack.count())).toBeGreaterThan(0);
  if (await confirm.count()) await press(confirm, "Undo");
  await expect(takenBack).toBeVisible();
  await expect.poll(() => party.purse("Oda")).toBe(5000);
  await roll();
}
