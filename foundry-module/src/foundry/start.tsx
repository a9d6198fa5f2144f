/** Joins the parts: one link, one session and one window for each browser. */
import { computed, signal } from "@preact/signals";
import { render } from "preact";
import type { System } from "../systems";
import { mount } from "../ui/app/mount";
import { gameUi } from "../ui/games";
import type { Platform } from "../ui/platform";
import { Session } from "../ui/session";
import { t } from "../ui/words";
import { publishApi, seatingsOf } from "./api";
import { candidates } from "./characters";
import { ID, locale, notify } from "./core";
import type { Doors } from "./entries";
import { attempt, requested } from "./features";
import { GLUES, type Jaunt } from "./game-glue";
import { FoundryLink } from "./link/foundry-link";
import { saveJournal, startCombat } from "./records";
import { ConnectionPanel, Guide } from "./setup/guide";
import { answerFromSheet } from "./sheet-rolls";
import { createWindow, windowIsOpen } from "./window";

export interface Started extends Doors {
  showConnection(): void;
}

function startGames(jaunt: Jaunt): Record<string, unknown> {
  const started = [...GLUES].map(([id, glue]) => [
    id,
    attempt(gameUi(id)?.name ?? id, () => glue.start(jaunt)),
  ]);
  return Object.fromEntries(started);
}

export function start(system: System | null): Started {
  const link = new FoundryLink();
  const guideAsked = signal(false);
  const setup = { link, system };
  const gmOnly: Partial<Platform> = {
    saveJournal: requested("foundry.feature.journal", saveJournal),
    startCombat: requested("foundry.feature.combat", startCombat),
    Settings: () => <ConnectionPanel {...setup} />,
  };
  const platform: Platform = {
    ...locale,
    ...(game.user.isGM && gmOnly),
    candidates: () => candidates(system),
    // Without a connection of one's own, the relay reads the sheets that a command names.
    enrol: async (seats) => link.direct.peek()?.roster.enrol(seats),
    saveFile: (name, text) => foundry.utils.saveDataToFile(text, "text/plain", name),
    show(unasked) {
      if (unasked && !game.settings.get(ID, "opens-itself")) return;
      guideAsked.value = false;
      window.show();
    },
  };
  const session = new Session(link, platform);

  /** A GM with no way to the server is shown how to get one, unless a game on screen is waiting to go on. */
  const guided = computed(() => {
    const { state } = link.connection.value;
    const lost =
      state === "refused" || (state !== "online" && (!link.direct.value || !session.store.me.value));
    return game.user.isGM && (guideAsked.value || (lost && !(link.direct.value && state === "connecting")));
  });
  const window = createWindow((element) => {
    let takeDown = () => {};
    const stop = guided.subscribe((guide) => {
      takeDown();
      if (guide) render(<Guide {...setup} done={() => session.show(session.screen.peek())} />, element);
      takeDown = guide ? () => render(null, element) : mount(element, session);
    });
    return () => {
      stop();
      takeDown();
    };
  });
  const showConnection = () => {
    guideAsked.value = true;
    window.show();
  };

  session.notice.subscribe(
    (notice) => notice?.refusal && !windowIsOpen.peek() && notify("warn", notice.text),
  );
  link.dice.isElsewhere = (table) => {
    const screen = session.screen.peek();
    return windowIsOpen.peek() && screen.name === "table" && screen.id !== table && !!session.table(table);
  };
  link.dice.guardCards();
  link.start({ store: session.store, system });
  attempt("foundry.feature.system", () => system?.onSheetRoll((roll) => answerFromSheet(session, roll)));
  platform.extensions = startGames({
    session,
    system,
    notify,
    isRelay: () => link.relay.peek() !== null,
    makeWay: window.makeWay,
  });
  publishApi(session, link, system, showConnection);
  if (game.user.isGM && !link.direct.peek() && !game.settings.get(ID, "greeted").includes(game.world.id)) {
    game.settings.set(ID, "greeted", [...game.settings.get(ID, "greeted"), game.world.id]);
    window.show();
  }

  return {
    showConnection,
    toggle: () => window.toggle(),
    enter(id, actor) {
      const bare = canvas.tokens?.controlled.filter((token) => !token.actor) ?? [];
      if (!actor) for (const { name } of bare) notify("warn", t("foundry.no-actor", { name }));
      const seated = session.tables
        .peek()
        .find(
          ({ head }) =>
            head.status !== "over" && head.seats.some(({ character }) => character === actor?.uuid),
        );
      if (id) session.setUp(id, actor && seatingsOf(actor, system));
      else session.show(seated ? { name: "table", id: seated.id } : { name: "lobby" });
    },
  };
}
