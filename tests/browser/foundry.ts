/** Fixtures for specs that run the built module in the stand-in for Foundry, against the real server. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, type BrowserContext, expect } from "@playwright/test";
import { web } from "../../scripts/project.js";
import { baseActorOf, type Data, mergeObject, type Setup } from "../stand-in/data.ts";
import { Host } from "../stand-in/host/host.ts";
import { planWorld, type WorldPlan } from "../stand-in/host/world.ts";
import { FoundryUser } from "./foundry-user.ts";
import { test as base, type JauntServer } from "./server.ts";

export { expect, FoundryUser, type WorldPlan };

export interface Joining {
  canvas?: boolean;
  theme?: "light" | "dark";
  /** Show Foundry at this origin, such as `https://foundry.test`. It is routed to the stand-in, never looked up. */
  origin?: string;
}

export class FoundryWorld {
  /** Errors that a page left uncaught. Any that is still here at the end fails the test. */
  readonly errors: string[] = [];
  readonly #contexts: BrowserContext[] = [];

  constructor(
    readonly host: Host,
    readonly server: JauntServer,
    private readonly browser: Browser,
  ) {}

  /** Foundry's stored data, which is live: `actors`, `scenes`, `messages`, `combats`, `journal`, `settings`. */
  get data(): Data {
    return this.host.world;
  }
  user(name: string): Data {
    return named(this.data.users, name);
  }
  /** A world actor's source, with its `uuid`. */
  actor(name: string): Data {
    const actor = named(this.data.actors, name);
    return { ...actor, uuid: `Actor.${actor._id}` };
  }

  /** A token's source, with its `uuid`, its `centre`, and the source and `uuid` of its own `actor`. */
  token(name: string, nth = 0): Data {
    const all = this.data.scenes.flatMap((scene: Data) =>
      scene.tokens.map((token: Data) => ({ ...token, scene })),
    );
    const { scene, ...token } = named(all, name, nth);
    const uuid = `Scene.${scene._id}.Token.${token._id}`;
    const half = (squares: number) => (squares * scene.grid.size) / 2;
    const source = baseActorOf(this.data, token);
    const actor = source && {
      ...mergeObject(source, token.actorLink ? {} : token.delta, { inplace: false }),
      uuid: `${token.actorLink ? "" : `${uuid}.`}Actor.${source._id}`,
    };
    return {
      ...token,
      uuid,
      actor,
      centre: { x: token.x + half(token.width), y: token.y + half(token.height) },
    };
  }

  /** Logs a user in from a browser of their own. */
  async join(name: string, { canvas = true, theme = "dark", origin }: Joining = {}): Promise<FoundryUser> {
    const viewport = { width: 1400, height: 900 };
    const context = await this.browser.newContext({ viewport, colorScheme: theme, reducedMotion: "reduce" });
    this.#contexts.push(context);
    context.on("weberror", (error) =>
      this.errors.push(`${name}: ${error.error().stack || error.error().message}`),
    );
    const home = new URL(this.host.url).origin;
    if (origin) {
      await context.route(`${origin}/**`, async (route) => {
        const url = route.request().url().replace(origin, home);
        await route.fulfill({ response: await route.fetch({ url, timeout: 0 }) });
      });
    }
    const { _id } = this.user(name);
    return enter(
      context,
      _id,
      `${this.host.url.replace(home, origin ?? home)}game?user=${_id}${canvas ? "" : "&noCanvas"}`,
    );
  }

  /** The same user again, in the same browser. */
  secondTab(user: FoundryUser): Promise<FoundryUser> {
    return enter(user.page.context(), user.id, user.page.url());
  }

  /** A GM who has been through the first-run guide. The window is left open. */
  async pairedGm(name = "GM", joining?: Joining): Promise<FoundryUser> {
    const gm = await this.join(name, joining);
    await gm.run(({ api }) => api.connection());
    await gm.pair(this.server);
    return gm;
  }

  async close(): Promise<void> {
    for (const context of this.#contexts) {
      await context.unrouteAll({ behavior: "ignoreErrors" });
      await context.close();
    }
    await this.host.stop();
  }
}

function named(sources: Data[], name: string, nth = 0): Data {
  const found = sources.filter((source) => source.name === name)[nth];
  if (!found) throw new Error(`The world has nothing called ${name}`);
  return found;
}

async function enter(context: BrowserContext, id: string, url: string): Promise<FoundryUser> {
  const user = new FoundryUser(await context.newPage(), id);
  await user.page.goto(url);
  await user.loaded();
  return user;
}

interface Fixtures {
  foundryVersion: 13 | 14;
  /** By default a world runs dnd5e: 5.3 on Foundry 13, and 6.0 on 14. */
  foundry: { world(plan?: WorldPlan): Promise<FoundryWorld> };
}

export const test = base.extend<Fixtures>({
  foundryVersion: [14, { option: true }],
  foundry: async ({ browser, server, foundryVersion: generation }, use) => {
    const worlds: FoundryWorld[] = [];
    const world = async (plan: WorldPlan = {}) => {
      const {
        id = "harbour",
        title = "Harbour Nights",
        system = { id: "dnd5e", version: generation === 13 ? "5.3.3" : "6.0.0" },
        prefix = "",
        diceSoNice = false,
        ignoresRecipients = false,
        missing = [],
      } = plan;
      const setup: Setup = { generation, id, title, system, prefix, diceSoNice, ignoresRecipients, missing };
      const host = new Host(setup, planWorld(plan), readFileSync(join(web, "module.zip")));
      await host.start();
      const made = new FoundryWorld(host, server, browser);
      worlds.push(made);
      return made;
    };
    await use({ world });
    const errors = worlds.flatMap((each) => each.errors);
    for (const each of worlds) await each.close();
    expect(errors, "errors left uncaught in Foundry").toEqual([]);
  },
});
