import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import type {
  CommandInput,
  Finding,
  Person,
  SeatingInput,
  SheetInput,
  TermsInput,
} from "../../foundry-module/src/generated";
import { SocketLink } from "../../foundry-module/src/ui/link/socket-link";
import { Store } from "../../foundry-module/src/ui/store";
import { test as base, type JauntServer } from "./server";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESK = { viewport: { width: 1200, height: 860 } };

/** A world played on the web page, with a GM's connection by which a test arranges things and looks behind them. */
export class PageWorld {
  /** All that the server has told the GM. */
  readonly store = new Store();
  /** What any page threw and did not catch. */
  readonly errors: Error[] = [];
  readonly #contexts: BrowserContext[] = [];
  #link?: SocketLink;

  constructor(
    readonly server: JauntServer,
    readonly browser: Browser,
  ) {}

  /** Sends a command as the GM, and throws if it is refused. */
  async send<Found extends Finding>(command: CommandInput): Promise<Found> {
    if (!this.#link) {
      const { code } = await this.server.pairing();
      this.#link = new SocketLink({ url: this.server.url, hello: { code } });
      this.#link.listen((news) => this.store.hear(news));
    }
    const { refusal, finding } = await this.#link.send(command);
    if (refusal) throw new Error(`${command.tag} was refused: ${JSON.stringify(refusal)}`);
    return finding as Found;
  }

  /** Enrols a character whose id is its name. Without a player it is an NPC. */
  async enrol(name: string, sheet: SheetInput = {}, player?: string): Promise<void> {
    const people = player ? [{ id: player, name: player }] : [];
    const character = { id: name, name, sheet, owners: people.map(({ id }) => id) };
    await this.send({ tag: "enrol", characters: [character], people });
  }

  /** Opens a table and returns its id. A name alone is that character, played by hand. */
  async open(terms: TermsInput, seats: (string | SeatingInput)[]): Promise<string> {
    const seatings = seats.map((seat) => (typeof seat === "string" ? { character: seat } : seat));
    const opened = await this.send<Finding & { tag: "opened" }>({ tag: "open", terms, seats: seatings });
    return opened.table;
  }

  /** The GM's page, paired by the link that the server printed. `query` may be `?pseudo` or `?metric`. */
  async gm(options: BrowserContextOptions = DESK, query = ""): Promise<Page> {
    return this.visit((await this.server.pairing()).link, options, query);
  }

  /** The page of a person whose id is their name, by default on a phone. */
  async player(name: string, options: BrowserContextOptions = PHONE, query = ""): Promise<Page> {
    return this.visit(await this.invite({ id: name, name, role: "player" }), options, query);
  }

  async tv(query = ""): Promise<Page> {
    return this.visit(await this.invite({ id: "tv", name: "📺", role: "tv" }), DESK, query);
  }

  async invite(person: Person): Promise<string> {
    return (await this.send<Finding & { tag: "invitation" }>({ tag: "invite", person })).url;
  }

  /** A page of its own browser profile, with nothing loaded yet. */
  async blank(options: BrowserContextOptions = DESK): Promise<Page> {
    const context = await this.browser.newContext({
      colorScheme: "dark",
      reducedMotion: "reduce",
      ...options,
    });
    this.#contexts.push(context);
    context.on("weberror", (error) => this.errors.push(error.error()));
    return context.newPage();
  }

  async visit(link: string, options: BrowserContextOptions = DESK, query = ""): Promise<Page> {
    const page = await this.blank(options);
    await page.goto(link.replace("#", `${query}#`));
    await page.locator(".cj-main > *").first().waitFor();
    return page;
  }

  async close(): Promise<void> {
    this.#link?.close();
    await Promise.all(this.#contexts.map((context) => context.close()));
  }
}

/** Gives each test a `world`, and fails the test if one of its pages threw. */
export const test = base.extend<{ world: PageWorld }>({
  world: async ({ server, browser }, use) => {
    const world = new PageWorld(server, browser);
    await use(world);
    await world.close();
    expect(world.errors).toEqual([]);
  },
});

/** The viewer's present prompt. These locators work in Foundry's window too. */
export const decision = (page: Page): Locator => page.locator(".cj-decision");
export const log = (page: Page): Locator => page.getByRole("log").and(page.locator(".cj-log"));
export const hand = (page: Page): Locator => page.locator(".cj-hand");

/** The button that the shell draws for a choice's tag, in the prompt or among the GM's rulings. */
export const offer = (page: Page, tag: string): Locator => page.locator(`[data-choice="${tag}"]`);

/** Opens the folded section with this heading. */
export async function unfold(within: Page | Locator, summary: string | RegExp): Promise<void> {
  await within.locator("details:not([open]) > summary").filter({ hasText: summary }).click();
}

/** No serious or critical finding from axe in either theme, and nothing that makes the screen scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("body")).toHaveClass(`theme-${colorScheme}`);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = grave.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
  expect(await page.locator(".cj-app").evaluate((app) => app.scrollWidth - app.clientWidth), "overflow").toBe(
    0,
  );
}

/** Saves a picture to look at, in the folder that `JAUNT_SHOTS` names. Without that it does nothing. */
export async function shot(page: Page, name: string): Promise<void> {
  const folder = process.env.JAUNT_SHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
}
