/** Windows that show a document. A system's stand-in supplies only `_renderHTML`. */
import type { Data, Loose } from "../data.ts";
import { ApplicationV2 } from "./application.ts";
import { enrich } from "./chat.ts";
import { button, el, game, Hooks } from "./globals.ts";

class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["sheet"],
    position: { width: 440, left: 150, top: 40 },
  };
  readonly document: Loose;

  constructor(options: Data) {
    super(options);
    this.document = options.document;
    this.document.apps[this.id] = this;
  }
  override get title(): string {
    return this.document.name;
  }
  override _renderHTML(_context: Data, _options: Data): unknown {
    return "";
  }
  override _replaceHTML(result: string | Node, content: HTMLElement): void {
    if (typeof result === "string") content.innerHTML = result;
    else content.replaceChildren(result);
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["actor"] };
  get actor(): Loose {
    return this.document;
  }
  get token(): Loose {
    return this.document.token;
  }
}

/** A sheet on the first application framework, which fires other hooks. */
export class ApplicationV1Sheet extends ActorSheetV2 {
  override _announce(): void {}
  override _headerButtons(): HTMLElement[] {
    const buttons: Data[] = [];
    Hooks.callAll("getActorSheetHeaderButtons", this, buttons);
    return buttons.map((each) => button(game.i18n.localize(each.label), each.onclick, { class: each.class }));
  }
}

export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-entry"] };
  override _renderHTML(): Node {
    const pages = this.document.pages.map((page: Data) =>
      el("article", {}, el("h2", {}, page.name), enrich(page.text.content)),
    );
    return el("div", {}, ...pages);
  }
}
