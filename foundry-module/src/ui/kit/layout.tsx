import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "./icon";

interface Box {
  class?: string;
  children?: ComponentChildren;
}

/** The element that every style is scoped under. */
export function Frame({ class: more = "", children }: Box) {
  return <div class={`jaunt ${more}`}>{children}</div>;
}

export function Panel({ title, class: more = "", children }: Box & { title?: string }) {
  return (
    <section class={`cj-panel ${more}`}>
      {title && <h3>{title}</h3>}
      {children}
    </section>
  );
}

/** What is at hand without crowding. Its contents exist only while it is open. */
export function Fold({
  summary,
  open = false,
  class: more = "",
  children,
}: Box & { summary: ComponentChildren; open?: boolean }) {
  const [shown, show] = useState(open);
  return (
    <details class={`cj-fold ${more}`} open={shown} onToggle={(event) => show(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {shown && <div class="cj-stack">{children}</div>}
    </details>
  );
}

/** Sent by Enter or a `type="submit"` button, only when its fields are valid, and once at a time. */
export function Form({ onSubmit, class: more = "cj-stack", children }: Box & { onSubmit(): unknown }) {
  const sending = useRef(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    if (sending.current) return;
    sending.current = true;
    try {
      await onSubmit();
    } finally {
      sending.current = false;
    }
  };
  return (
    <form class={more} onSubmit={submit}>
      {children}
    </form>
  );
}

export function Badge({
  tone = "plain",
  children,
}: {
  tone?: "plain" | "lamp" | "good" | "bad" | "secret";
  children: ComponentChildren;
}) {
  return <span class={`cj-badge cj-tone-${tone}`}>{children}</span>;
}

export function Warning({ children }: Box) {
  return (
    <p class="cj-warning">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}
