import { beforeEach, expect, test } from "vitest";
import english from "../../../foundry-module/src/ui/strings.json";
import { coin, fromShownDistance, hint, setLocale, t } from "../../../foundry-module/src/ui/words";

const strings = new Map(
  Object.entries({
    ...english,
    "word.wis": "Wisdom",
    "word.talis": "Talis deck",
    said: "{who} said {what}",
    all: "{a:coin}; {b:feet}; {c:signed}; {d:word}",
    "bend-hint": "Doubles to {stake:coin}.",
  }),
);
let metric = false;
setLocale({ translate: (key) => strings.get(key), metric: () => metric });
beforeEach(() => {
  metric = false;
});

test("each format writes its argument as the table would say it", () => {
  expect(t("all", { a: 1205, b: 30, c: -2, d: "talis:wis" })).toBe(
    "12 gp 5 cp; 30 ft; −2; Wisdom (Talis deck)",
  );
  expect(t("all", { a: 0, b: 0, c: 0, d: "Ring of Luck" })).toBe("0 gp; 0 ft; +0; Ring of Luck");
  expect(coin(-50)).toBe("−5 sp");
});

test("5 ft is 1.5 m, both ways", () => {
  metric = true;
  expect(t("all", { a: 1, b: 5, c: 1, d: "wis" })).toBe("1 cp; 1.5 m; +1; Wisdom");
  expect(fromShownDistance(9)).toBe(30);
});

test("an argument is never read as a template", () => {
  expect(t("said", { who: "{what}", what: "$& {who:coin}" })).toBe("{what} said $& {who:coin}");
});

test("a missing string shows its key, but a missing hint is no hint", () => {
  expect(t("nowhere")).toBe("nowhere");
  expect(hint({ key: "bend", args: { stake: 200 }, roll: null })).toBe("Doubles to 2 gp.");
  expect(hint({ key: "said", args: {}, roll: null })).toBeUndefined();
});
