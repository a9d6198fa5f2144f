// One Foundry world with two GMs, either of whom may be the relay, on a network that loses and repeats things.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Actors } from "../wire/actors.js";
import { connect, requestFor, View } from "../wire/client.js";

const GMS = ["gm", "other-gm"].map((id) => ({ id, name: id, role: "gm" }));
export const PLAYERS = ["ana", "bo", "cy"].map((id) => ({ id, name: id, role: "player" }));
const TRY_AGAIN = ["not-the-relay", "too-fast"].map((code) => `refusal.${code}`);

export class World {
  actors = new Actors();
  /** Changes that the server has sent, and not yet confirmed as applied. */
  owed = new Set();
  #tabs;

  /** `run` has `random`, `mishap(name, chance)` and `problem(kind, text)`. */
  constructor(run, server, id, codes) {
    this.run = run;
    this.#tabs = GMS.map((user, n) =>
      this.#openTab(connect(server, { code: codes[n], world: { id, title: id }, user }), user),
    );
    this.paired = Promise.all(
      this.#tabs.map(({ socket }) => new Promise((done) => socket.once("paired", done))),
    );
  }

  get #relay() {
    return this.#tabs.find((tab) => tab.leased);
  }

  /** The tables as the relaying GM last heard of them. */
  get tables() {
    return this.#relay?.view.tables ?? new Map();
  }

  #openTab(socket, user) {
    const tab = { socket, user, view: new View(), leased: false, next: 0 };
    socket.on("connect", () => this.#watch(tab));
    socket.on("disconnect", () => {
      tab.leased = false;
    });
    socket.on("post", ({ letters }) => {
      const own = letters.find((letter) => letter.to === null);
      if (!own) return;
      if (this.run.mishap("dropped_posts", 0.002)) setTimeout(() => this.#watch(tab), 100);
      else if (own.number === 0 || own.number === tab.next) this.#read(tab, own);
    });
    return tab;
  }

  #read(tab, letter) {
    tab.next = letter.number + 1;
    for (const news of letter.news) {
      tab.view.hear(news);
      if (news.tag === "outbox") for (const change of news.changes) this.#apply(tab, change);
      if (news.tag === "lease") {
        tab.leased = news.held;
        if (news.held) for (const { id } of PLAYERS) this.#emit(tab, requestFor({ tag: "watch" }, id));
      }
    }
  }

  #watch(tab) {
    this.#emit(tab, requestFor({ tag: "watch" }));
  }

  /** The reply, or nothing if the connection goes first. */
  async #emit({ socket }, request) {
    if (socket.connected) return socket.emitWithAck("request", request).catch(() => undefined);
  }

  async #apply(tab, change) {
    if (this.actors.receipts.has(change.id)) this.run.mishap("repeated_changes", 1);
    this.owed.add(change.id);
    const request = requestFor(this.actors.apply(change));
    // The worst moment for a relay to go: the sheet is written, and the server has not been told.
    if (this.run.mishap("swaps_mid_change", 0.005)) return this.#closeTab(tab);
    const reply = await this.#emit(tab, request);
    if (reply && !reply.refusal) this.owed.delete(change.id);
  }

  #closeTab({ socket }) {
    if (!socket.connected) return;
    socket.disconnect();
    this.reopening = sleep(50).then(() => socket.connect());
  }

  /** Resends through whoever is the relay until a reply comes, as a real client does. */
  async request(command, from = GMS[0].id) {
    const { id } = requestFor(command);
    let accepted;
    for (; ; await sleep(5)) {
      const tab = this.#relay;
      if (!tab || this.run.mishap("dropped_requests", 0.01)) continue;
      const request = { id, command, sender: from === tab.user.id ? null : from };
      const copies = this.run.mishap("duplicates", 0.05) ? [request, request] : [request];
      const sending = Promise.all(copies.map((copy) => this.#emit(tab, copy)));
      if (this.run.mishap("swaps", 0.002)) this.#closeTab(tab);
      const replies = (await sending).filter((reply) => reply && !TRY_AGAIN.includes(reply.refusal?.key));
      for (const reply of replies) {
        if (accepted && !command.tag.startsWith("read-") && !isDeepStrictEqual(reply, accepted)) {
          this.run.problem("doubled", `A repeat of ${JSON.stringify(command)} got ${JSON.stringify(reply)}`);
        }
        if (!reply.refusal) accepted ??= reply;
      }
      if (replies.length === copies.length && !this.run.mishap("dropped_replies", 0.02))
        return accepted ?? replies[0];
    }
  }

  /** Waits until the relay has a whole view, and nothing is left to apply. */
  async settle() {
    do {
      this.owed.clear();
      await sleep(200);
      await this.request({ tag: "watch" }, this.#relay?.user.id);
    } while (this.owed.size);
  }

  async close() {
    await this.reopening;
    for (const { socket } of this.#tabs) socket.close();
  }
}
