import type { Data } from "../data.ts";
import { ApplicationV2 } from "./application.ts";
import { button, el } from "./globals.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["dialog"], position: { width: 400 } };

  /** Null if it is dismissed. */
  static confirm(options: Data): Promise<boolean | null> {
    return new Promise((answer) => new DialogV2({ ...options, answer }).render(true));
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    const choice = (label: string, yes: boolean) =>
      button(label, () => {
        this.options.answer(yes);
        this.close();
      });
    content.innerHTML = this.options.content;
    content.append(el("footer", {}, choice("Yes", true), choice("No", false)));
  }
  override _renderHTML(): void {}
  override _onClose(): void {
    this.options.answer(null);
  }
}
