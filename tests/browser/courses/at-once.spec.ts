import { expect, offer, test } from "../page";

const certain = (key: string, flat: number) => ({ [key]: { bonuses: [{ label: "bonus", flat }] } });

test("a cheat who is called out is chased in one click, or by way of the start screen", async ({ world }) => {
  await world.enrol("Mira", { checks: certain("perception", 50) }, "Ana");
  await world.enrol("Sharp");
  await world.send({ tag: "configure", settings: { pace_ms: 0 } });
  await world.open({ tag: "gambling", game: "poker", house: "modest" }, [
    { character: "Mira", autopilot: true, persona: { style: "plain", always: ["call-out"] } },
    { character: "Sharp", autopilot: true, persona: { style: "plain", always: ["cheat"] } },
  ]);
  const page = await world.gm();
  await page.getByRole("button", { name: "Set up the chase" }).click();
  await expect(page.getByText("Mira in pursuit of Sharp, 30 ft behind")).toBeVisible();

  await page.getByRole("button", { name: /poker/i }).first().click();
  await page.getByRole("button", { name: "Give chase" }).click();
  await expect
    .poll(() => world.store.tables.value[1]?.board)
    .toMatchObject({ runners: [{ role: "quarry" }, { role: "pursuer" }] });
  expect(world.store.tables.value[1].head.seats.map(({ name }) => name)).toEqual(["Sharp", "Mira"]);
});

test("the sample party's chase waits for the newcomer's first move", async ({ world }) => {
  const page = await world.gm();
  await page.getByRole("button", { name: "Try it: Chase" }).click();
  await expect(offer(page, "chase.run").first()).toBeVisible();
  await expect(page.getByText("70 ft behind The cutpurse").first()).toBeVisible();
});
