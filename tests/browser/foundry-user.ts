import { expect, type Locator, type Page } from "@playwright/test";
import type { CommandInput, Reply } from "../../foundry-module/src/generated/index.ts";
import type { Table } from "../../foundry-module/src/ui/store.ts";
import type { Data } from "../stand-in/data.ts";
import type { JauntServer } from "./server.ts";

interface Point {
  x: number;
  y: number;
}

/** One tab of one user in the stand-in, and what a person can do there. A token is its name or its locator. */
export class FoundryUser {
  constructor(
    readonly page: Page,
    readonly id: string,
  ) {}

  /** The module's window. */
  get window(): Locator {
    return this.page.locator("#city-jaunt");
  }
  get cards(): Locator {
    return this.page.locator("#chat-log .chat-message");
  }
  get notifications(): Locator {
    return this.page.locator("#notifications li");
  }

  /** Runs in the page, with Foundry's globals, `standIn`, and the module's `api`. */
  run<Result, Arg = undefined>(
    work: (globals: Data, arg: Arg) => Result,
    arg?: Arg,
  ): Promise<Awaited<Result>> {
    const globals = `{ ...globalThis, api: game.modules.get("city-jaunt").api }`;
    return this.page.evaluate(`(${work})(${globals}, ${JSON.stringify(arg)})`);
  }

  send(command: CommandInput): Promise<Reply> {
    return this.run(({ api }, command) => api.send(command), command);
  }
  tables(): Promise<Table[]> {
    return this.run(({ api }) => api.tables());
  }

  async loaded(): Promise<void> {
    await this.page.locator("body[data-ready]").waitFor();
  }
  async reload(): Promise<void> {
    await this.page.reload();
    await this.loaded();
  }
  /** Waits until the server has told this user their world. */
  async online(): Promise<void> {
    await expect.poll(() => this.run(({ api }) => api.isOnline())).toBe(true);
  }

  /** Follows the first-run guide, which must be showing. */
  async pair(server: JauntServer): Promise<void> {
    await this.window.getByLabel("Server address").fill(server.url);
    await this.window.getByLabel("Pairing code").fill((await server.pairing()).code);
    await this.window.getByRole("button", { name: "Pair", exact: true }).click();
    await expect(this.window.getByLabel("Pairing code")).toBeHidden();
    await this.online();
  }

  /** Presses a button in the token controls: a game's id, or by default the one that opens the window. */
  async tool(game?: string): Promise<void> {
    await this.page.locator(`[data-tool="city-jaunt${game ? `-${game}` : ""}"]`).click();
  }
  async closeWindow(): Promise<void> {
    await this.window.getByLabel("Close Window").click();
  }

  async openSheet(name: string): Promise<Locator> {
    await this.page.locator("#actors").getByRole("button", { name, exact: true }).dispatchEvent("click");
    const title = this.page.locator(".window-title").getByText(name, { exact: true });
    return this.page.locator(".application.actor", { has: title });
  }

  token(token: string | Locator): Locator {
    return typeof token === "string"
      ? this.page.locator(`.token[data-name=${JSON.stringify(token)}]`)
      : token;
  }

  /** Selects every token of these names, and no other. */
  select(...tokens: (string | Locator)[]): Promise<void> {
    return this.onMap(async () => {
      await this.page.locator("#board").click({ position: { x: 1, y: 1 } });
      for (const token of tokens) {
        for (const each of await this.token(token).all()) await each.click({ modifiers: ["Shift"] });
      }
    });
  }

  target(token: string | Locator): Promise<void> {
    return this.onMap(async () => {
      await this.token(token).hover();
      await this.page.keyboard.press("Shift+T");
    });
  }

  /** Opens the token's HUD and presses a button on it. */
  hud(token: string | Locator, button: string): Promise<void> {
    return this.onMap(async () => {
      await this.token(token).click({ button: "right" });
      await this.page.locator("#token-hud").getByLabel(button, { exact: true }).click();
    });
  }

  /** Drags the token's centre through these points of the scene. Each but the last is a checkpoint. */
  drag(token: string | Locator, ...path: Point[]): Promise<void> {
    return this.onMap(async () => {
      // Where tokens share a square, a person would cycle to the one they want.
      await this.token(token).evaluate((element) => element.parentElement?.append(element));
      await this.token(token).hover();
      await this.page.mouse.down();
      for (const point of path) {
        await this.#pointAt(point);
        if (point !== path.at(-1)) await this.page.keyboard.press("f");
      }
      await this.page.mouse.up();
    });
  }

  clickMap(point: Point, button: "left" | "right" = "left"): Promise<void> {
    return this.onMap(async () => {
      await this.#pointAt(point);
      await this.page.mouse.down({ button });
      await this.page.mouse.up({ button });
    });
  }

  /** Does something with the windows out of the way. */
  async onMap(work: () => Promise<unknown>): Promise<void> {
    await this.page.evaluate(() => document.body.classList.add("windows-aside"));
    await work();
    await this.page.evaluate(() => document.body.classList.remove("windows-aside"));
  }

  async #pointAt(point: Point): Promise<void> {
    const { x, y } = await this.run(({ canvas }, point) => canvas.clientCoordinatesFromCanvas(point), point);
    await this.page.mouse.move(x, y);
  }
}
