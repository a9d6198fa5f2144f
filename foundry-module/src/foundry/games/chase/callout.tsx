import { type ComponentType, render } from "preact";
import { Frame } from "../../../ui/kit";
import "./callout.css";

let tray: HTMLElement | undefined;

/** Shows a small card over the map, where it is seen with the window closed. It resolves once it is closed. */
export function callOut(Content: ComponentType<{ close(): void }>): Promise<void> {
  tray ??= Object.assign(document.body.appendChild(document.createElement("div")), {
    className: "chase-callouts",
    role: "status",
  });
  const card = tray.appendChild(document.createElement("div"));
  return new Promise<void>((close) =>
    render(
      <Frame class="chase-callout">
        <Content close={close} />
      </Frame>,
      card,
    ),
  ).then(() => {
    render(null, card);
    card.remove();
  });
}
