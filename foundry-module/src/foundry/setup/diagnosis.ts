/** "Test connection". A browser says only that a request failed, so the cause is worked out from around it. */
import { type Line, PROTOCOL } from "../../generated";
import { SocketLink } from "../../ui/link/socket-link";
import { said } from "../core";

export interface Diagnosis {
  ok: boolean;
  line: Line;
  /** An address at which the server did answer. */
  instead?: string;
}

interface Health {
  version: string;
  protocol: number;
}

/** Long enough to read and accept the browser's question about local access. */
const PATIENCE_MS = 20_000;
const GUESSING_MS = 3000;
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE = /^(10(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|[^.]+|.+\.local)$/;
/** Chrome's permission, by its present names and its first. */
const LOCAL_ACCESS = ["loopback-network", "local-network", "local-network-access"];

/** A whole http or https address, without what follows its path; or null. The scheme is never guessed. */
export function addressOf(typed: string): string | null {
  if (!/^https?:\/\//i.test(typed.trim()) || !URL.canParse(typed)) return null;
  const { origin, pathname } = new URL(typed);
  return origin + pathname.replace(/\/+$/, "");
}

function ask(url: string, ms: number, mode: RequestMode = "cors"): Promise<Response> {
  return fetch(`${url}/healthz`, {
    mode,
    credentials: "omit",
    cache: "no-store",
    signal: AbortSignal.timeout(ms),
  });
}

async function healthOf(url: string, ms: number): Promise<Health | null> {
  const health = await ask(url, ms)
    .then((response) => response.json())
    .catch(() => null);
  return health?.ok === true && Number.isInteger(health.protocol) ? health : null;
}

/** Being refused for want of a token shows that the socket gets through. */
function socketOpens(url: string): Promise<boolean> {
  const link = new SocketLink({ url, hello: {} });
  return new Promise((resolve) => {
    const stop = link.connection.subscribe(({ state }) => {
      if (state === "connecting") return;
      stop();
      link.close();
      resolve(state === "refused");
    });
  });
}

async function localAccessDenied(): Promise<boolean> {
  const asking = LOCAL_ACCESS.map(async (name) =>
    navigator.permissions.query({ name: name as PermissionName }),
  );
  const answers = await Promise.allSettled(asking);
  return answers.some((answer) => answer.status === "fulfilled" && answer.value.state === "denied");
}

async function causeOfSilence(url: string): Promise<string> {
  const { origin, protocol, hostname } = new URL(url);
  const isLocal = (host: string) => LOOPBACK.test(host) || PRIVATE.test(host);
  if (origin === location.origin) return "foundry-itself";
  if (location.protocol === "https:" && protocol === "http:" && !LOOPBACK.test(hostname)) return "mixed";
  if (await ask(url, GUESSING_MS, "no-cors").then(Boolean, () => false)) return "stranger";
  if (isLocal(hostname) && !isLocal(location.hostname)) {
    if (!isSecureContext) return "insecure";
    if (await localAccessDenied()) return "blocked";
  }
  return LOOPBACK.test(hostname) ? "off" : "unreachable";
}

export async function diagnose(typed: string): Promise<Diagnosis> {
  const fault = (cause: string, args = {}) => ({ ok: false, line: said(`foundry.test.${cause}`, args) });
  const url = addressOf(typed);
  if (!url) return fault("not-an-address");

  const health = await healthOf(url, PATIENCE_MS);
  if (health && health.protocol !== PROTOCOL) {
    const key = health.protocol < PROTOCOL ? "refusal.update-server" : "refusal.update-module";
    return { ok: false, line: said(key, { server: health.protocol, module: PROTOCOL }) };
  }
  if (health) {
    const found = { ok: true, line: said("foundry.test.found", { version: String(health.version) }) };
    return (await socketOpens(url)) ? found : fault("no-socket");
  }
  // A stray path, such as Foundry's own prefix, or https where the server speaks http.
  const { origin } = new URL(url);
  for (const instead of new Set([origin, origin.replace(/^https/, "http")])) {
    if (instead !== url && (await healthOf(instead, GUESSING_MS)))
      return { ...fault("nearby", { instead }), instead };
  }
  return fault(await causeOfSilence(url), { url });
}
