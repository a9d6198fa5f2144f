import type { Page } from "@playwright/test";
import type { ChaseCourseInput, ChaseTermsInput, SheetInput } from "../../../foundry-module/src/generated";
import { decision, expect, expectAccessible, hand, log, offer, shot, test, unfold } from "../page";

const track = (page: Page) => page.getByRole("region", { name: "The track" });
const runner = (page: Page, name: string) =>
  page.getByRole("list", { name: "Runners, in turn order" }).getByRole("listitem", { name });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** A sheet on which no die can change how these rolls turn out. */
function sure(totals: Record<string, number>): SheetInput {
  const checks = Object.entries(totals).map(([key, flat]) => [key, { bonuses: [{ label: key, flat }] }]);
  return { checks: Object.fromEntries(checks) };
}

/** Seats go in the order given. */
function terms(starts: ["quarry" | "pursuer", number][], course: Partial<ChaseCourseInput>): ChaseTermsInput {
  return {
    tag: "chase",
    runners: starts.map(([role, start]) => ({ tag: "chase.place", role, start })),
    order: starts.map((_, seat) => seat),
    inline: { tag: "chase.course", id: "lane", name: "Lane", environment: "dense", finish: 400, ...course },
  };
}

test("a shot knocks the quarry down, and a second pursuer seizes it", async ({ world }) => {
  const bow = { name: "Longbow", bonus: 5, damage: { label: "damage", flat: 6 }, range: 150 };
  await world.enrol("Mira", { attacks: [bow] }, "Ana");
  await world.enrol("Tobin", {}, "Bo");
  await world.enrol("Cutpurse", { ...sure({ "str-save": -30 }), hp: 20 });
  await world.open(
    terms(
      [
        ["pursuer", -45],
        ["pursuer", -30],
        ["quarry", 0],
      ],
      {},
    ),
    ["Mira", "Tobin", { character: "Cutpurse", autopilot: true }],
  );
  await world.send({ tag: "configure", settings: { pace_ms: 0, real_dice: true } });
  const [ana, bo] = [await world.player("Ana"), await world.player("Bo")];

  await expect(runner(ana, "Mira")).toContainText("45 ft behind Cutpurse");
  await shot(ana, "chase-turn");
  await offer(ana, "chase.strike").click();
  await expect(decision(ana)).toContainText("Out of sight. Only the GM can allow this attack.");
  await expectAccessible(ana);
  await shot(ana, "chase-attack");
  await button(ana, "Cancel").click();
  await unfold(decision(ana), "More moves");
  await offer(ana, "chase.move").click();
  await button(ana, "Move").click();
  await expect(runner(ana, "Cutpurse")).toContainText("In sight");
  await offer(ana, "chase.strike").click();
  await ana.getByLabel("Your d20").fill("15");
  await button(ana, "Roll the attack").click();

  await expect(runner(bo, "Cutpurse")).toContainText("Prone");
  await expect(log(bo)).toContainText("Cutpurse takes 6 bludgeoning damage.");
  await offer(ana, "chase.end-turn").click();
  await button(bo, "Seize Cutpurse").click();
  await expect(ana.getByText("Cutpurse is caught!", { exact: true })).toBeVisible();
  await expectAccessible(bo);
  await shot(bo, "chase-caught");
});

test("a player proposes a teleport over a barrier, and the GM allows it in two clicks", async ({ world }) => {
  await world.enrol("Mira", { abilities: { con: -3 } }, "Ana");
  await world.enrol("Watchman", { hp: 11 });
  const milestones = [
    { at: 20, stock: "boarded-doorway", dc: 17 },
    { at: 200, stock: "street-brawl" },
  ];
  await world.open(
    terms(
      [
        ["quarry", 0],
        ["pursuer", -30],
      ],
      { milestones },
    ),
    ["Mira", "Watchman"],
  );
  const [gm, ana] = [await world.gm(), await world.player("Ana")];

  await expect(track(gm)).toContainText("DC 17");
  await expect(track(ana).getByRole("listitem")).toHaveCount(1);
  await expect(track(ana)).not.toContainText("DC");
  await button(ana, "Run").click();
  await expect(ana.getByRole("region", { name: "How Mira is doing" })).toContainText(
    /Movement40 ft.*1 of 2.*One more Dash means a DC 10/,
  );
  await shot(ana, "chase-barrier");
  await offer(ana, "chase.propose").click();
  await ana.getByLabel("What do you do?").fill("Misty Step");
  await button(ana, "Ask the GM").click();

  await expect(decision(gm)).toContainText("Mira proposes: “Misty Step”");
  await button(gm, "Allow it, with an effect or a roll").click();
  await expectAccessible(gm);
  await shot(gm, "chase-stunt");
  await button(gm, "So ruled").click();
  await button(ana, "Run on").click();
  await expect(runner(ana, "Mira")).toContainText("120 ft ahead of Watchman");
  await expect(log(ana)).not.toContainText("Athletics");
});

test("five NPCs run a chase to its end while the GM clicks nothing", async ({ world }) => {
  const names = ["Cutpurse", "Sergeant", "Watchman", "Bailiff", "Hound"];
  const styles = ["sharp", "master", "careful", "proud", "reckless"] as const;
  for (const name of names) await world.enrol(name, { hp: 30 });
  const table = await world.open(
    {
      tag: "chase",
      runners: names.map((_, seat) => ({ tag: "chase.place", role: seat ? "pursuer" : "quarry" })),
    },
    names.map((character, seat) => ({ character, autopilot: true, persona: { style: styles[seat] } })),
  );
  await world.send({ tag: "pause", table, paused: true });
  const gm = await world.gm();
  await expect(track(gm)).toBeVisible();
  await world.send({ tag: "configure", settings: { pace_ms: 0 } });
  await world.send({ tag: "pause", table, paused: false });
  await expect.poll(() => world.store.tables.value[0].head.status).toBe("over");
  await expect(gm.locator(".chase-outcome").getByText(/Cutpurse (is caught|got away)!/)).toBeVisible();
});

test("the GM rules from forms: a DC, a place, a late arrival, what players see, and a split", async ({
  world,
}) => {
  for (const name of ["Cutpurse", "Fence", "Watchman", "Hound"]) await world.enrol(name, { hp: 12 });
  await world.enrol("Mira", {}, "Ana");
  const course = {
    environment: "heavy-cover" as const,
    milestones: [
      { at: 10, stock: "singing-sailors" },
      { at: 55, stock: "upturned-cart" },
      { at: 90, stock: "black-ice" },
      { at: 250, stock: "hairpin-alley" },
    ],
    side_route: {
      name: "Tanners' Yard",
      leaves: 20,
      rejoins: 150,
      length: 100,
      milestones: [{ at: 40, stock: "toppled-crates" }],
    },
  };
  await world.open(
    terms(
      [
        ["pursuer", -15],
        ["quarry", 30],
        ["quarry", 45],
        ["pursuer", -30],
      ],
      course,
    ),
    ["Mira", "Cutpurse", "Fence", "Watchman"],
  );
  const [gm, ana] = [await world.gm(), await world.player("Ana")];
  const rule = async (tag: string, fill: () => Promise<unknown>) => {
    if (!(await offer(gm, tag).isVisible())) await unfold(hand(gm), "More rulings");
    await offer(gm, tag).click();
    await fill();
    await button(gm, "So ruled").click();
    await expect(button(gm, "So ruled")).toBeHidden();
  };

  await rule("chase.set-dc", () => gm.getByLabel("DC", { exact: true }).fill("19"));
  await rule("chase.put", async () => {
    await gm.getByLabel("Who", { exact: true }).selectOption({ label: "Fence" });
    await gm.getByLabel("On the side route").check();
  });
  await expect(runner(ana, "Fence")).toContainText("On the side route");
  await expectAccessible(gm);
  await shot(gm, "chase-gm");
  await shot(ana, "chase-fork");

  await rule("chase.set-options", async () => {
    await gm.getByLabel("Show players the DCs").check();
    await gm.getByLabel("Hide where NPCs are").check();
  });
  await expect(track(ana)).toContainText("DC 19");
  await expect(runner(ana, "Cutpurse")).toContainText("Somewhere ahead");
  await expectAccessible(ana);
  await shot(ana, "chase-hidden");

  await button(gm, "Seat a late arrival").click();
  await gm.getByRole("button", { name: /Hound/ }).click();
  await button(gm, "Join the chase").click();
  await expect(runner(ana, "Hound")).toBeVisible();

  await rule("chase.split", () => expect(gm.getByRole("checkbox", { name: "Hound" })).toBeChecked());
  await expect(runner(ana, "Cutpurse")).toContainText("In a chase apart");
  expect(world.store.tables.value.map(({ head }) => head.seats.length)).toEqual([5, 2]);
});
