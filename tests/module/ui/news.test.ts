import { expect, test, vi } from "vitest";
import type { Heard, News, TableNews } from "../../../foundry-module/src/generated";
import { Mailbox } from "../../../foundry-module/src/ui/link/link";
import { Store, withoutSecrets } from "../../../foundry-module/src/ui/store";

const said = (key: string) => ({ key, args: {}, roll: null });
const heard = (key: string, more: Partial<Heard> = {}) => ({
  line: said(key),
  private: false,
  undone: false,
  others: null,
  ...more,
});
const seat = (number: number, view: string) => ({ seat: number, view: view as any, prompt: null });
const afresh: News = { tag: "afresh", me: { id: "gm", name: "GM", role: "gm" }, world: "Town" };
const head = { game: "dice", title: said("title"), status: "playing" as const, seats: [] };

function tableNews(parts: Record<string, unknown>): TableNews {
  const unchanged = { head: null, board: null, public_board: null, awaited: null, desk: null };
  return { tag: "table", table: "t", ...unchanged, seats: [], lost_seats: [], heard: [], ...parts };
}

test("after a missing letter nothing is passed on, and a fresh start is asked for once", () => {
  const [onGap, listener] = [vi.fn(), vi.fn()];
  const mailbox = new Mailbox(onGap);
  mailbox.listen(listener);
  for (const number of [0, 1, 1, 3, 4, 0, 1]) mailbox.receive({ to: null, number, news: [number as any] });
  expect(listener.mock.calls.flat(2)).toEqual([0, 1, 0, 1]);
  expect(onGap).toHaveBeenCalledOnce();
});

test("a table keeps the parts that did not change, and only later lines are live", () => {
  const store = new Store();
  const seats = [seat(0, "a"), seat(1, "b"), seat(2, "c")];
  store.hear([afresh, tableNews({ head, board: "board", awaited: [0], seats, heard: [heard("old")] })]);
  store.hear([tableNews({ awaited: [], seats: [seat(0, "d")], lost_seats: [2], heard: [heard("new")] })]);
  expect(store.tables.value).toMatchObject([
    {
      board: "board",
      awaited: [],
      seats: [seat(0, "d"), seat(1, "b")],
      log: [{ live: false }, { live: true }],
    },
  ]);
  store.hear([afresh]);
  expect(store.tables.value).toEqual([]);
});

test("a faulted table with no board is still listed, so that the GM can clear it", () => {
  const store = new Store();
  store.hear([afresh, tableNews({ head: { ...head, status: "faulted" } })]);
  expect(store.tables.value).toMatchObject([{ id: "t", head: { game: "", status: "faulted" } }]);
});

test("without secrets, a GM's table holds what the room heard and nothing else", () => {
  const store = new Store();
  const lines = [
    heard("open"),
    heard("secret-1", { private: true }),
    heard("secret-2", { private: true, others: said("total") }),
  ];
  const secrets = { board: "secret-3", desk: "secret-4", seats: [seat(0, "secret-5")] };
  store.hear([afresh, tableNews({ head, public_board: "public", heard: lines, ...secrets })]);
  const shared = withoutSecrets(store.tables.value[0]);
  expect(shared.log.map(({ line }) => line.key)).toEqual(["open", "total"]);
  expect(JSON.stringify(shared)).not.toContain("secret");
});
