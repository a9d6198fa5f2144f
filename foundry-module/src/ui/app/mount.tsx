import { render } from "preact";
import { type Session, SessionContext } from "../session";
import { App } from "./app";

/** Draws the whole app in an element, which it fills and scrolls. Returns the way to take it down. */
export function mount(element: Element, session: Session): () => void {
  render(
    <SessionContext.Provider value={session}>
      <App />
    </SessionContext.Provider>,
    element,
  );
  return () => render(null, element);
}
