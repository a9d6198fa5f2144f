import { hero, npc } from "../../stand-in/systems/dnd5e/actors.ts";
import { corner, space } from "../courses/chasing.ts";
import { test as inFoundry } from "../foundry.ts";
import { offer, test as onPage } from "../page.ts";
import { chase, repeated, report, SIZES, untilDrawn } from "./clock.ts";

const RUNS = 5;

for (const { size, scale } of SIZES) {
  const names = Array.from({ length: 6 * scale }, (_, n) => `Runner ${n + 100}`);
  const terms = chase(names.length, scale);

  onPage(`on the page, ${size}`, async ({ world }) => {
    for (const [seat, name] of names.entries())
      await world.enrol(name, { hp: 40 }, seat < RUNS ? "Ana" : "Bo");
    await world.open(terms, names);
    const pages = [await world.player("Ana"), await world.player("Bo"), await world.gm()];
    const [ana] = pages;
    if (!ana) return;
    const tap = () => untilDrawn(pages, ".cj-log", () => offer(ana, "chase.run").first().click());
    report("Tap to three screens, on the page", size, await repeated(RUNS, tap));
  });

  inFoundry(`in Foundry, ${size}`, async ({ foundry }) => {
    const world = await foundry.world({
      players: { Ana: names.slice(0, RUNS), Bo: names.slice(RUNS, RUNS + 1) },
      actors: names.map((name, seat) => (seat <= RUNS ? hero(name) : npc(name))),
      scenes: [
        {
          name: "Lanes",
          tokens: names.map((actor, n) => ({ actor, ...corner(2 + Math.floor(n / 10) * 3, n % 10) })),
        },
      ],
    });
    const [gm, ana, bo] = [await world.pairedGm(), await world.join("Ana"), await world.join("Bo")];
    const opening = await gm.run(async ({ api, game }, terms) => {
      const began = performance.now();
      await api.start(terms, game.scenes.active.tokens.contents);
      return performance.now() - began;
    }, terms);
    report("Starting a chase, sheets read", size, [opening]);
    await bo.run(({ api }, table) => api.show(table), (await gm.tables())[0]?.id);
    const pages = [ana.page, bo.page, gm.page];

    let column = 2;
    const drop = () => untilDrawn(pages, ".cj-log", () => ana.drag("Runner 100", space(++column, 0)));
    await offer(ana.page, "chase.run").first().waitFor();
    report("Token drop to three screens", size, await repeated(RUNS, drop));
    const tap = () => untilDrawn(pages, ".cj-log", () => offer(ana.page, "chase.run").first().click());
    report("Tap to three screens, relayed", size, await repeated(RUNS, tap));
    const open = async () => {
      await gm.closeWindow();
      return untilDrawn([gm.page], ".cj-main", () => gm.tool());
    };
    report("Opening the window", size, await repeated(RUNS, open));
  });
}
