import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { Reply } from "../../../foundry-module/src/generated";
import { Session, seatKey } from "../../../foundry-module/src/ui/session";

const ROLL = { tag: "dice.roll" } as any;
const DONE = { refusal: null, finding: null };

/** A player in seat 0, whose answers get their replies only when the test says. */
function seated() {
  const sent: { command: any; reply(reply: Reply): void }[] = [];
  const link = {
    connection: signal({ state: "online" as const }),
    listen: () => () => {},
    send: (command: unknown) => new Promise<Reply>((reply) => sent.push({ command, reply })),
  };
  const session = new Session(link, { translate: () => undefined, metric: () => false, saveFile() {} });
  const ask = (id: string) => {
    const prompt = { id, offers: [{ choice: ROLL, roll: { open_to_help: true } }] };
    const parts = { head: { seats: [{}] }, board: {}, lost_seats: [], heard: [] };
    session.store.hear([{ tag: "table", table: "t", ...parts, seats: [{ seat: 0, prompt }] } as any]);
  };
  const type = (face: number) => {
    session.help.value = { [seatKey("t", 0)]: { faces: [face] } };
  };
  return { sent, ask, type, roll: () => session.answer("t", 0, ROLL) };
}

test("table 07: a prompt is answered once, but the next can be answered before the last reply comes", async () => {
  const { sent, ask, type, roll } = seated();
  ask("first");
  type(12);
  const first = roll();
  expect(await roll()).toBe(false);

  ask("second");
  roll();
  ask("third");
  type(7);
  sent[0].reply(DONE);
  await first;
  roll();
  expect(sent.map(({ command }) => [command.prompt, command.help?.faces])).toEqual([
    ["first", [12]],
    ["second", undefined],
    ["third", [7]],
  ]);
});

test("a refused answer keeps the die that was typed for it", async () => {
  const { sent, ask, type, roll } = seated();
  ask("first");
  type(12);
  const refused = roll();
  sent[0].reply({ refusal: { key: "refusal.paused", args: {}, roll: null }, finding: null });
  expect(await refused).toBe(false);
  roll();
  expect(sent[1].command.help).toEqual({ faces: [12] });
});
