/** One whole evening, played by clicking. With `JAUNT_SHOTS` set, it leaves pictures of its screens there. */
import { keepTheBooks, nextWeek } from "./evening/books.ts";
import { PLAN } from "./evening/cast.ts";
import { capture, giveChase, runHimDown } from "./evening/chase.ts";
import { catchCheat, openHall, undoPayout } from "./evening/hall.ts";
import { challenge, playMatch } from "./evening/match.ts";
import { Party } from "./evening/party.ts";
import { test } from "./foundry.ts";

const SCENES: [string, (party: Party) => Promise<void>][] = [
  ["the GM pairs, and four players arrive", (party) => party.gather()],
  ["a modest hall opens with three tables", openHall],
  ["a cheat is spotted and called out", catchCheat],
  ["a payout is undone", undoPayout],
  ["a crime lord is challenged, and the party bets", challenge],
  ["he loses more than he has, across a restart of the server", playMatch],
  ["he bolts across the map", giveChase],
  ["a complication, a teleport, a late arrival and a knock-down", runHimDown],
  ["a side route catches him, and a combat begins", capture],
  ["the ledger agrees with every sheet", keepTheBooks],
  ["next session, the debt is still on the books", nextWeek],
];

test("an evening: the hall, a match of Five Bends, a chase and a debt", async ({ foundry, browser }) => {
  test.setTimeout(600_000);
  const party = new Party(await foundry.world(PLAN), browser);
  try {
    for (const [title, play] of SCENES) {
      await test.step(title, () => play(party));
      console.log(`${title} (clicks: ${party.takeClicks()})`);
    }
  } finally {
    await party.goHome();
  }
});
