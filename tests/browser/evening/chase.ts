/** A space is 5 ft. The route runs east from the quarry for 50 ft, and then turns south. */
import { fileURLToPath } from "node:url";
import { expectToken, space } from "../courses/chasing.ts";
import { expect } from "../foundry.ts";
import { log, shot } from "../page.ts";
import { app, choose, goToTable, type Party, press, prompt } from "./party.ts";

const COURSE = fileURLToPath(new URL("fish-market.toml", import.meta.url));

export async function giveChase({ world, gm }: Party): Promise<void> {
  await press(app(gm), "Set up the chase");
  await expect(app(gm)).toContainText("Mira in pursuit of Lord Vex");
  for (const name of ["Tam", "Brom", "Oda"])
    await press(app(gm).getByRole("group", { name: "Pursuers" }), `Seat ${name}`);
  await press(app(gm), "Course editor");
  await app(gm).getByLabel("Import a TOML file").setInputFiles(COURSE);
  await expect(app(gm).getByRole("img", { name: /Stacked creels/ })).toBeVisible();
  await press(app(gm), "Use this course");

  await press(app(gm), "Draw a route on the map");
  const plotting = gm.page.locator(".chase-plotting");
  await expect(plotting).toBeVisible();
  for (const corner of [space(16, 10), space(16, 14), space(34, 14)]) await gm.clickMap(corner);
  await press(plotting, "On to the side route");
  await gm.clickMap(space(12, 7));
  await shot(gm.page, "evening-route");
  await press(plotting, "Done");
  await press(app(gm), "Start the chase");

  // He dashes 80 ft, and loses 15 of them in the creels.
  await expectToken(world, "Lord Vex", space(16, 13));
}

export async function runHimDown(party: Party): Promise<void> {
  const { world, gm, ana, bo, di } = party;
  await expect(prompt(bo)).toContainText(/30\sft left/);
  await bo.drag("Brom", space(7, 10));
  await expect(prompt(bo)).toContainText(/15\sft left/);
  await shot(bo.page, "evening-turn");
  await press(prompt(bo), /^Run/);
  await press(prompt(bo), /^Keep straight on/);
  await expect(prompt(bo)).toContainText("Stacked creels");
  await press(await bo.openSheet("Brom"), "Acrobatics +20");
  await bo.page.getByLabel("Situational Bonus").fill("1d4");
  await press(bo.page.getByRole("dialog"), "Normal");
  await expect(log(bo.page)).toContainText(/Situational \(d4: \d\)/);
  await expectToken(world, "Brom", space(15, 10));

  await press(prompt(di), /^Run/);
  await press(prompt(di), /^Keep straight on/);
  await expect(prompt(di)).toContainText("Stacked creels");
  await prompt(di).getByLabel("Your d20").fill("12");
  await shot(di, "evening-complication-phone");
  await choose(di, "chase.attempt");
  await expect(log(di)).toContainText(/\(real dice\)\s*= 52/);

  await expect(prompt(ana)).toContainText(/30\sft left/);
  await choose(ana, "chase.propose");
  await prompt(ana).getByLabel("What do you do?").fill("Misty Step");
  await press(prompt(ana), "Ask the GM");
  await press(prompt(gm), /^Allow it, with/);
  await shot(gm.page, "evening-teleport");
  await press(prompt(gm), "So ruled");
  await expectToken(world, "Mira", space(11, 10));

  const ed = await party.phoneOf("Ed");
  await goToTable(gm, /Chasing/);
  await press(app(gm), "Seat a late arrival");
  await press(app(gm), "Seat Kit");
  await press(app(gm), "Join the chase");

  await ana.drag("Mira", space(16, 10));
  await expect(prompt(ana)).toContainText(/\D5\sft left/);
  await choose(ana, "chase.strike");
  // A rolled 1 would miss whatever her bonus.
  await prompt(ana).getByLabel("Your d20").fill("15");
  await press(prompt(ana), /^Roll the attack/);
  await expect
    .poll(() => world.token("Lord Vex").actor)
    .toMatchObject({ system: { attributes: { hp: { value: 54 } } }, effects: [{ statuses: ["prone"] }] });
  await press(prompt(ana), /^Run on/);

  await shot(ed, "evening-late-phone");
  await press(prompt(ed), /^Jog/);
  await press(prompt(ed), /^Keep straight on/);
}

export async function capture({ world, gm, cy }: Party): Promise<void> {
  await press(prompt(cy), /^Run/);
  await expect(prompt(cy)).toContainText("The way forks");
  await shot(cy, "evening-fork-phone");
  await press(prompt(cy), /^Turn off/);
  await expect(app(cy)).toContainText("Lord Vex is caught!");
  await expect(app(gm)).toContainText("Lord Vex is caught!");
  await shot(gm.page, "evening-caught");

  await press(app(gm), "Combat with those present");
  const fighters = () => world.data.combats[0]?.combatants.map(({ tokenId }: { tokenId: string }) => tokenId);
  await expect
    .poll(fighters)
    .toEqual(["Lord Vex", "Mira", "Tam", "Brom", "Oda"].map((name) => world.token(name)._id));
}
