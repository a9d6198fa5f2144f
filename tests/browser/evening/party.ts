/** The people at the table, each at their own screen. */
import type { Browser, Locator, Page } from "@playwright/test";
import { copper } from "../foundry/tavern.ts";
import { expect, type FoundryUser, type FoundryWorld } from "../foundry.ts";
import { decision, offer, PageWorld, PHONE } from "../page.ts";

export type Screen = FoundryUser | Page;

export const pageOf = (screen: Screen): Page => ("page" in screen ? screen.page : screen);
export const app = (screen: Screen): Locator => pageOf(screen).locator(".cj-app");
export const prompt = (screen: Screen): Locator => decision(pageOf(screen));
export const choose = (screen: Screen, tag: string) => offer(pageOf(screen), tag).first().click();
export const press = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();

export const goToTable = (screen: Screen, title: RegExp) =>
  press(app(screen).getByRole("navigation", { name: "Tables" }), title);

export class Party {
  gm!: FoundryUser;
  /** Mira and Brom, in Foundry. */
  ana!: FoundryUser;
  bo!: FoundryUser;
  /** Tam and Oda, on phones. Di rolls real dice. */
  cy!: Page;
  di!: Page;
  readonly #phones: PageWorld;
  readonly #clicks = new Map<string, number>();

  constructor(
    readonly world: FoundryWorld,
    browser: Browser,
  ) {
    this.#phones = new PageWorld(world.server, browser);
  }

  async gather(): Promise<void> {
    this.gm = await this.#inFoundry("GM");
    await this.gm.pair(this.world.server);
    this.ana = await this.#inFoundry("Ana");
    this.bo = await this.#inFoundry("Bo");
    this.cy = await this.phoneOf("Cy");
    this.di = await this.phoneOf("Di");
    await expect(app(this.di)).toContainText(/Oda\s*50 gp/);
    await press(app(this.gm), "Settings");
    await app(this.gm)
      .getByRole("checkbox", { name: /^Real dice/ })
      .click();
    await expect(app(this.gm).getByRole("checkbox", { name: /^Real dice/ })).toBeChecked();
    await app(this.gm).getByRole("radio", { name: "Brisk" }).click();
  }

  /** The GM shows a QR code, and the player's phone follows the link in it. */
  async phoneOf(name: string): Promise<Page> {
    await press(app(this.gm), "People");
    await press(app(this.gm).getByRole("listitem", { name }), "Show a QR code");
    const link = await app(this.gm)
      .getByRole("link", { name: /#token=/ })
      .innerText();
    await press(app(this.gm), "Done");
    const phone = await this.#phones.visit(link, PHONE);
    await this.#countClicks(name, phone);
    return phone;
  }

  /** In copper, from what Foundry has stored. */
  purse(name: string): number {
    return copper(this.world.token(name).actor);
  }

  /** Each person's clicks since the last call. */
  takeClicks(): string {
    const counts = [...this.#clicks].map(([name, clicks]) => `${name} ${clicks}`);
    this.#clicks.clear();
    return counts.join(", ");
  }

  async goHome(): Promise<void> {
    await this.#phones.close();
    expect.soft(this.#phones.errors, "errors left uncaught on phones").toEqual([]);
  }

  async #inFoundry(name: string): Promise<FoundryUser> {
    const user = await this.world.join(name);
    await this.#countClicks(name, user.page);
    return user;
  }

  async #countClicks(name: string, page: Page): Promise<void> {
    const listen = `addEventListener("pointerup", () => countClick(), true)`;
    await page.exposeFunction(
      "countClick",
      () => void this.#clicks.set(name, (this.#clicks.get(name) ?? 0) + 1),
    );
    await page.addInitScript(listen);
    await page.evaluate(listen);
  }
}
