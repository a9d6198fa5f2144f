import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { DESK, expect, expectAccessible, type PageWorld, PHONE, shot, test, unfold } from "../page";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const picture = (page: Page) => page.getByRole("img", { name: /^A course of/ });

async function startScreen(world: PageWorld, device: object = DESK): Promise<Page> {
  await world.enrol("Mira", {}, "Ana");
  await world.enrol("Thief");
  const page = await world.gm(device);
  await page.getByRole("button", { name: /^Set up: Chase/ }).click();
  return page;
}

function upload(page: Page, text: string | Buffer): Promise<void> {
  const file = { name: "lanes.toml", mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.getByLabel("Import a TOML file").setInputFiles(file);
}

test("a ready course is edited under a live picture, saved, exported and run with no map", async ({
  world,
}) => {
  const page = await startScreen(world);
  await page.getByRole("group", { name: "Quarry" }).getByRole("button", { name: "Seat Thief" }).click();
  await page.getByRole("group", { name: "Pursuers" }).getByRole("button", { name: "Seat Mira" }).click();
  await page.getByLabel("Course", { exact: true }).selectOption("Fair Day");
  await expect(picture(page)).toHaveAccessibleName(/340 ft.*A pyramid of melons/);
  await expect(page.getByText(/From \d+ rehearsals/)).toBeVisible();
  await expect(page.getByText("Runs hard, and takes a shortcut on good odds.")).toBeVisible();
  await shot(page, "start");
  await expectAccessible(page);

  await press(page, "Course editor");
  const first = page.getByRole("listitem", { name: "Milestone 1" }).first();
  await page.getByLabel("Name").first().fill("Cheese Fair");
  await first.getByLabel("At", { exact: true }).fill("400");
  await expect(page.getByText("milestones[1].at: 400 ft is off this route")).toBeVisible();
  await page.getByLabel("Finish at").fill("450");
  await unfold(first, /all morning/);
  await first.getByLabel("Name").fill("<b>Cheeses</b>");
  await first.getByLabel("Damage on a failure").fill("2d4");
  await first.getByLabel("Damage type").selectOption("poison");
  await expect(picture(page)).toHaveAccessibleName(/450 ft.*<b>Cheeses<\/b>/);
  await shot(page, "editor");
  await expectAccessible(page);

  await press(page, "Save");
  await expect.poll(() => world.store.shelf.value.map(({ id }) => id)).toEqual(["cheese-fair"]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(download.suggestedFilename()).toBe("cheese-fair.toml");
  expect(readFileSync(await download.path(), "utf8")).toContain('damage-type = "poison"');

  await press(page, "Use this course");
  await press(page, "Start the chase");
  await expect.poll(() => world.store.tables.value[0]?.seats[0].view).toMatchObject({ finish: 450 });
});

test("on a phone, a course is generated and imported, and a mistake loses nothing", async ({ world }) => {
  const page = await startScreen(world, PHONE);
  await shot(page, "start-phone");
  await expectAccessible(page);
  await press(page, "Course editor");
  await unfold(page, "Generate a course");
  await page.getByLabel("Sewers").check();
  await page.getByLabel("With a side route").check();
  await press(page, "Generate");
  await expect(page.getByText(/^A side drain: /)).toBeVisible();
  await page.getByLabel("Name").first().fill("My Drains");
  await shot(page, "editor-phone");
  await expectAccessible(page);

  const file = 'name = "Lanes"\nenvironment = "dense"\nfinish = 90\n[[milestones]]\nat = 20\nkind = "crwod"';
  await upload(page, file);
  await expect(page.getByText("milestones[1].kind: 'crwod' is not known. Did you mean crowd?")).toBeVisible();
  await upload(page, Buffer.from('name = "Café"', "latin1"));
  await expect(page.getByText("lanes.toml could not be read as UTF-8")).toBeVisible();
  await upload(page, file.replace("crwod", "crowd"));
  await expect(picture(page)).toHaveAccessibleName("A course of 90 ft. Complications: A crowd");

  await press(page, "Back to your unsaved My Drains");
  await expect(page.getByText(/^A side drain: /)).toBeVisible();
});
