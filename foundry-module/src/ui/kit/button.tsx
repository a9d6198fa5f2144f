import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words";
import { Icon, type IconName } from "./icon";

const DOUBLE_TAP_MS = 350;
let lastPress = Number.NEGATIVE_INFINITY;

/** The server answers between the two halves of a double tap, so the second would land on the next prompt. */
export function isSecondTap(event: MouseEvent): boolean {
  if (event.detail > 1 && event.timeStamp - lastPress < DOUBLE_TAP_MS) return true;
  lastPress = event.timeStamp;
  return false;
}

export interface ButtonProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "onClick" | "role"> {
  kind?: "plain" | "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  class?: string;
  /** If it returns a promise, the button ignores presses until that settles. */
  onClick?(): unknown;
}

export function Button({
  kind = "plain",
  small,
  icon,
  label,
  class: more,
  onClick,
  children,
  ...rest
}: ButtonProps) {
  const [busy, setBusy] = useState(false);
  const press = (event: MouseEvent) => {
    if (busy || isSecondTap(event)) return event.preventDefault();
    const work = onClick?.();
    if (work instanceof Promise) {
      setBusy(true);
      work.finally(() => setBusy(false));
    }
  };
  return (
    <button
      type="button"
      class={`cj-button cj-${kind} ${small ? "cj-small" : ""} ${more ?? ""}`}
      aria-label={label}
      title={label}
      aria-busy={busy}
      onClick={press}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Asks in place before doing something that is hard to take back. */
export function ConfirmButton({ question, ...button }: ButtonProps & { question: ComponentChildren }) {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button {...button} onClick={() => setAsking(true)} />;
  const confirm = async () => {
    await button.onClick?.();
    setAsking(false);
  };
  return (
    <div class="cj-confirm">
      <p role="alert">{question}</p>
      <Button small kind="danger" onClick={confirm}>
        {button.children ?? button.label}
      </Button>
      <span ref={focusWithin}>
        <Button small onClick={() => setAsking(false)}>
          {t("ui.cancel")}
        </Button>
      </span>
    </div>
  );
}

/** A ref that moves the keyboard to the first control in an element as it appears. */
export function focusWithin(element: HTMLElement | null): void {
  element?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
}
