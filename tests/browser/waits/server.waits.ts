import { execFileSync } from "node:child_process";
import type { ChoiceInput, Finding } from "../../../foundry-module/src/generated/index.ts";
import { SocketLink } from "../../../foundry-module/src/ui/link/socket-link.ts";
import { inVenv } from "../../../scripts/project.js";
import { type PageWorld, test } from "../page.ts";
import { chase, repeated, report, SIZES, timed } from "./clock.ts";

async function enrolled(world: PageWorld, count: number, sheet = {}): Promise<string[]> {
  const names = Array.from({ length: count }, (_, n) => `Seat ${n}`);
  for (const name of names) await world.enrol(name, sheet, name);
  return names;
}

/** The first awaited seat takes its first offer, unless a seat and choice are given. */
function answer(world: PageWorld, id: string, given?: [number, ChoiceInput]) {
  const table = world.store.tables.value.find((each) => each.id === id);
  const seat = given?.[0] ?? table?.awaited[0] ?? 0;
  const prompt = table?.seats.find((each) => each.seat === seat)?.prompt;
  const choice = given?.[1] ?? (prompt?.offers[0]?.choice as ChoiceInput);
  return world.send({ tag: "answer", table: id, seat, prompt: prompt?.id ?? "", choice });
}

/** A player's link, once it has its whole view. `sizes` gets the bytes of each update. */
async function listening(world: PageWorld, url: string, sizes: number[] = []): Promise<SocketLink> {
  const link = new SocketLink({ url: world.server.url, hello: { token: url.split("#token=")[1] } });
  await new Promise((resolve) => link.listen(resolve));
  link.listen((news) => sizes.push(JSON.stringify(news).length));
  return link;
}

for (const { size, scale } of SIZES) {
  test(`a long match, ${size}`, async ({ world }) => {
    // Nobody can win on their own turn, so the match lasts as long as it is played.
    const names = await enrolled(world, 2, { abilities: { wis: 50 } });
    const table = await world.open({ tag: "five-bends", agreed: true }, names);
    const url = await world.invite({ id: "Seat 0", name: "Seat 0", role: "player" });
    const sizes: number[] = [];
    const link = await listening(world, url, sizes);
    for (let step = 0; step < 40 * scale; step++) await answer(world, table);
    link.close();
    report("Five Bends: an update", size, sizes, "bytes");

    const reconnect = () => timed(async () => (await listening(world, url)).close());
    report("Reconnecting", size, await repeated(9, reconnect));
    const undo = () =>
      timed(async () => {
        const { steps } = await world.send<Finding & { tag: "steps" }>({ tag: "read-steps", table });
        await world.send({ tag: "undo", table, step: steps[0]?.number ?? 0 });
      });
    report("Undo at the end of a match", size, await repeated(25, undo));
    report("A recap", size, [await timed(() => world.send({ tag: "read-recap", table }))]);
    report("Undoing a whole match", size, [await timed(() => world.send({ tag: "undo", table, step: 1 }))]);
    report("Server start", size, await repeated(3, () => timed(() => world.server.restart())));
    report("First connection after a start", size, [await reconnect()]);
  });

  test(`the ledger, ${size}`, async ({ world }) => {
    const table = await world.open({ tag: "gambling", deal: false }, await enrolled(world, 7));
    const page = () => world.send<Finding & { tag: "ledger-page" }>({ tag: "read-ledger" });
    while (((await page()).entries[0]?.number ?? 0) < 1000 * scale) {
      for (let n = 0; n < 10; n++) await answer(world, table, [-1, { tag: "gambling.play-out", hands: 1 }]);
    }
    report("A page of the ledger", size, await repeated(9, () => timed(page)));
    report(
      "The ledger as CSV",
      size,
      await repeated(9, () => timed(() => world.send({ tag: "export-ledger" }))),
    );
    const night = () => answer(world, table, [-1, { tag: "gambling.play-out", hands: 10 * scale }]);
    report("Playing out hands", size, await repeated(5, () => timed(night)));
  });

  test(`a chase and its forecast, ${size}`, async ({ world }) => {
    const names = await enrolled(world, 6 * scale, { hp: 40 });
    const terms = chase(names.length, scale);
    const seats = names.map((character) => ({ character }));
    const forecast = (id: string, runs = 1) =>
      timed(async () => {
        await world.send({ tag: "rehearse", id, terms, seats });
        await new Promise((resolve) =>
          world.store.forecast.subscribe(
            (news) => news?.id === id && (news.forecast?.runs ?? 0) >= runs && resolve(news),
          ),
        );
      });
    report("First forecast, starting its process", size, [await forecast("cold")]);
    report("First forecast", size, await repeated(3, () => forecast(`${Math.random()}`)));
    if (scale === 1)
      report(
        "A forecast good to 10 points",
        size,
        await repeated(3, () => forecast(`${Math.random()}`, 100)),
      );

    const table = await world.open(terms, names);
    const sizes: number[] = [];
    const link = await listening(
      world,
      await world.invite({ id: "Seat 1", name: "Seat 1", role: "player" }),
      sizes,
    );
    const move = () => timed(() => answer(world, table));
    report("A move, while a forecast runs", size, await repeated(15, move));
    await world.send({ tag: "rehearse", id: "none" });
    report("A move", size, await repeated(15, move));
    report("Chase: an update", size, sizes, "bytes");
    link.close();
  });
}

test("the command line", async () => {
  for (const command of [
    "--help",
    "odds docs/setups/card-night.toml",
    "odds docs/setups/crime-lord.toml",
    "simulate docs/setups/stolen-ledger.toml --runs 100",
    "simulate docs/setups/stolen-ledger.toml --runs 1000",
  ]) {
    const run = () => timed(() => execFileSync(inVenv("jaunt"), command.split(" "), { stdio: "ignore" }));
    report(`jaunt ${command}`, "", await repeated(3, run));
  }
});
