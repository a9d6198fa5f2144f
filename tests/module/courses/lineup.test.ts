import { expect, test } from "vitest";
import { beginRoute, endOf, pointAt } from "../../../foundry-module/src/foundry/games/chase/plot";
import { feetPerUnit } from "../../../foundry-module/src/foundry/games/chase/units";
import {
  combatOrder,
  guessSides,
  lineUp,
  withHeadStart,
} from "../../../foundry-module/src/ui/games/chase/start/lineup";
import type { Survey } from "../../../foundry-module/src/ui/games/chase/start/map";
import type { Candidate } from "../../../foundry-module/src/ui/platform";
import { seatingOf } from "../../../foundry-module/src/ui/sheets";

const CAST: Record<string, Partial<Candidate>> = {
  Ana: { npc: false },
  Bo: { npc: false },
  Dog: { disposition: "friendly" },
  Thief: { disposition: "neutral" },
  Thug: { disposition: "hostile" },
  Brute: { disposition: "hostile" },
  Boss: { disposition: "hostile" },
};
const names = (text: string) => text.split(" ").filter(Boolean);
const everyone = (more: (id: string) => Partial<Candidate> = () => ({})): Candidate[] =>
  Object.entries(CAST).map(([id, own]) => ({ id, name: id, npc: true, token: id, ...own, ...more(id) }));

function guess(selected: string, all: Candidate[]): string[] {
  const sides = guessSides(
    all.filter(({ id }) => names(selected).includes(id)),
    all,
  );
  return [sides.quarry, sides.pursuers].map((side) => side.map(({ id }) => id).join(" "));
}

test.each([
  ["the targeted flee the selected", "Thug Brute", "Ana", "Ana", "Thug Brute"],
  ["a target that is selected too flees", "Ana Thug Brute", "Thug Brute", "Thug Brute", "Ana"],
  ["a target alone flees the party", "", "Thug", "Thug", "Ana Bo"],
  ["friendly NPCs run with the party", "Ana Dog Thug", "", "Thug", "Ana Dog"],
  ["with equal numbers the NPCs flee", "Ana Thug", "", "Thug", "Ana"],
  ["an outnumbered party flees", "Ana Bo Thug Brute Boss", "", "Ana Bo", "Thug Brute Boss"],
  ["a friend may flee the party", "Ana Bo Dog", "", "Dog", "Ana Bo"],
  ["NPCs split by disposition", "Thief Thug Brute", "", "Thief", "Thug Brute"],
  ["TABLE 1: a quarry alone flees the party", "Thief", "", "Thief", "Ana Bo"],
  ["the party alone lacks a quarry", "Ana Bo", "", "", "Ana Bo"],
  ["TABLE 1: nothing selected is nobody", "", "", "", ""],
])("%s", (_, selected, targeted, quarry, pursuers) => {
  const all = everyone((id) => ({ targeted: names(targeted).includes(id) }));
  expect(guess(selected, all)).toEqual([quarry, pursuers]);
});

const sides = (quarry: string, pursuers: string) => {
  const seats = (text: string) => names(text).map((id) => seatingOf(id, { token: id }));
  return { quarry: seats(quarry), pursuers: seats(pursuers) };
};

test("with nothing selected a running combat supplies the runners and their order", () => {
  const all = everyone((id) => ({ combatOrder: { Bo: 0, Thug: 1, Ana: 2 }[id] }));
  expect(guess("", all)).toEqual(["Thug", "Ana Bo"]);
  expect(combatOrder(lineUp(sides("Thug", "Dog Bo"), null), all)).toEqual([2, 0]);
});

/** Tokens along one street, in feet. */
const street = (at: Record<string, number>) =>
  ({
    feetBetween: (a: string, b: string) => (a in at && b in at ? Math.abs(at[a] - at[b]) : null),
  }) as Survey;

test("gaps count from the quarry nearest the pursuit, and C1 serves where nothing can be measured", () => {
  const starters = lineUp(
    sides("Boss Thug Brute", "Ana Bo Dog"),
    street({ Boss: 120, Thug: 100, Ana: 58, Bo: 100 }),
  );
  expect(starters.map(({ feet }) => feet)).toEqual([20, 0, 0, -40, 0, -30]);
});

test("a suggested head start moves the pursuers together", () => {
  const starters = lineUp(sides("Thug", "Ana Bo"), null, { Thug: 10, Bo: -50 });
  expect(withHeadStart(starters, 15)).toEqual({ Ana: -5, Bo: -25 });
});

test("TABLE 3: units are known by their label, and a strange one is not guessed", () => {
  expect([" Ft. ", "m", "metres", "mi", "paces", ""].map(feetPerUnit)).toEqual([
    1,
    10 / 3,
    10 / 3,
    5280,
    null,
    null,
  ]);
});

test("a route reaches back to the hindmost runner, with the quarry's token at its own place", () => {
  const route = beginRoute("scene", 0.05, { point: { x: 1000, y: 0 }, feet: 0, rear: { x: 440, y: 0 } });
  route.points.push({ x: 1000, y: 1000 });
  expect([route.start, endOf(route)]).toEqual([-30, 50]);
  expect([0, 25, 55].map((feet) => pointAt(route, feet))).toEqual([
    { x: 1000, y: 0 },
    { x: 1000, y: 500 },
    null,
  ]);
});
