import strings from "virtual:strings";
import type { Platform } from "../ui/platform";
import type { Session } from "../ui/session";
import type { Locale } from "../ui/words";
import { seatSampleParty } from "./sample-party";
import { switchTheme } from "./theme";

const query = new URLSearchParams(location.search);
const templates = new Map<string, string>(Object.entries(strings));
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž";

/** With `?pseudo` in the address, any plain letter left on screen did not come from a strings file. */
function pseudo(template: string): string {
  return template.replace(/\{[^}]*\}|[a-z]/gi, (found) =>
    found.length > 1 ? found : ACCENTED[Number.parseInt(found, 36) - 10],
  );
}

export const locale: Locale = {
  translate(key) {
    const template = templates.get(key);
    return template && query.has("pseudo") ? pseudo(template) : template;
  },
  metric: () => query.has("metric"),
};

export function pagePlatform(session: () => Session): Platform {
  return { ...locale, switchTheme, saveFile, sampleParty: () => seatSampleParty(session()) };
}

function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
