import { effect } from "@preact/signals";
import { render } from "preact";
import type { HelloInput, Line } from "../generated";
import { mount } from "../ui/app/mount";
import { awaitsMe } from "../ui/attention";
import { SocketLink } from "../ui/link/socket-link";
import { Session } from "../ui/session";
import { setLocale, t } from "../ui/words";
import { Gate } from "./gate";
import { locale, pagePlatform } from "./platform";
import { showTheme } from "./theme";
import "./page.css";

/** Only a GM's token is stored. A player's stays in the address, so that trying their link logs no GM out. */
const GM_TOKEN = "city-jaunt.token";
/** A phone that was away for longer may hold a socket that only looks alive. */
const NAP_MS = 3000;

type Credential = Pick<HelloInput, "token" | "code">;

const root = document.querySelector("main") as HTMLElement;

/** Plays on the first credential that the server accepts; with none left, asks for a code. */
function enter([hello, ...others]: Credential[], why?: Line): void {
  if (!hello) {
    render(<Gate key={why} why={why} onCode={(code) => enter([{ code }])} />, root);
    return;
  }
  const link = new SocketLink({
    url: new URL(".", location.href).href,
    hello,
    onPaired: (token) => localStorage.setItem(GM_TOKEN, token),
  });
  const session: Session = new Session(
    link,
    pagePlatform(() => session),
  );
  const unmount = mount(root, session);
  const stopWaking = reconnectOnWaking(link);
  const stopTitling = effect(() => {
    const wanted = session.tables.value.some((table) => awaitsMe(session, table));
    document.title = t(wanted ? "page.title-wanted" : "ui.title");
  });
  link.connection.subscribe(({ state, why }) => {
    if (state === "online" && fragment.has("code"))
      history.replaceState(null, "", location.pathname + location.search);
    if (state !== "refused") return;
    for (const stop of [stopWaking, stopTitling, unmount]) stop();
    enter(others, why);
  });
}

function reconnectOnWaking(link: SocketLink): () => void {
  let hiddenAt = 0;
  const look = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > NAP_MS) link.reconnect();
  };
  document.addEventListener("visibilitychange", look);
  return () => document.removeEventListener("visibilitychange", look);
}

const fragment = new URLSearchParams(location.hash.slice(1));
const [invitation, code, stored] = [
  fragment.get("token"),
  fragment.get("code"),
  localStorage.getItem(GM_TOKEN),
];

setLocale(locale);
showTheme();
addEventListener("hashchange", () => location.reload());
enter(
  invitation
    ? [{ token: invitation }]
    : [{ token: stored }, { code }].filter((each) => each.token || each.code),
);
