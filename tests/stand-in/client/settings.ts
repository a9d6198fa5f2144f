import { type Data, deepClone, type Loose } from "../data.ts";
import { ApplicationV2 } from "./application.ts";
import { Setting } from "./documents.ts";
import { button, el, game, Hooks, standIn } from "./globals.ts";
import { strict } from "./strict.ts";

/** Client settings live in localStorage. World and user settings are documents, which every browser gets. */
export class ClientSettings {
  readonly settings = new Map<string, Data>();
  readonly menus = new Map<string, Data>();

  constructor() {
    for (const hook of ["createSetting", "updateSetting"]) {
      Hooks.on(hook, (stored: Data) => {
        if (stored === this.#stored(stored.key))
          this.settings.get(stored.key)?.onChange?.(JSON.parse(stored.value));
      });
    }
  }

  register(namespace: string, key: string, config: Data): void {
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  }
  registerMenu(namespace: string, key: string, config: Data): void {
    if (!(config.type?.prototype instanceof ApplicationV2)) {
      throw new Error(
        "You must provide a menu type that is a FormApplication or ApplicationV2 instance or subclass",
      );
    }
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): Loose {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? localStorage.getItem(id) : this.#stored(id)?.value;
    return json ? JSON.parse(json) : deepClone(config.default);
  }

  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const { scope, onChange } = this.#config(id);
    const json = JSON.stringify(value);
    if (scope === "client") {
      localStorage.setItem(id, json);
      onChange?.(value);
      return value;
    }
    if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    const user = scope === "user" ? game.user.id : null;
    await (this.#stored(id)?.update({ value: json }) ?? Setting.create({ key: id, value: json, user }));
    return value;
  }

  #config(id: string): Data {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored(id: string): Loose {
    const user = this.settings.get(id)?.scope === "user" ? standIn.userId : null;
    const source = standIn.world.settings.find(
      (each: Data) => each.key === id && (each.user ?? null) === user,
    );
    return source && (standIn.collections.settings?.get(source._id) ?? source);
  }
}
strict(ClientSettings.prototype, "game.settings");

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "settings-config", window: { title: "Game Settings" } };

  override _renderHTML(): Node[] {
    const { localize } = game.i18n;
    const menus = [...game.settings.menus.values()].filter((menu) => game.user.isGM || !menu.restricted);
    const settings = [...game.settings.settings.values()].filter(
      (each) => each.config && (game.user.isGM || each.scope !== "world"),
    );
    const fields = settings.map(({ namespace, key, name, type }) => {
      const property = type === Boolean ? "checked" : "value";
      const input: Data = el("input", { type: type === Boolean ? "checkbox" : "text" });
      input[property] = game.settings.get(namespace, key);
      input.onchange = () => game.settings.set(namespace, key, type(input[property]));
      return el("label", {}, localize(name), input as Node);
    });
    return [
      ...menus.map((menu) => button(localize(menu.label), () => new menu.type().render(true))),
      ...fields,
    ];
  }

  override _replaceHTML(rows: Node[], content: HTMLElement): void {
    content.replaceChildren(...rows);
  }
}
