/** C5, C6: an attack is rolled from the sheet as usual, unless the chase puts its target out of sight or range. */
import type { Strike } from "../../../systems";
import { Button } from "../../../ui/kit";
import type { Session } from "../../../ui/session";
import { t } from "../../../ui/words";
import type { Jaunt } from "../../game-glue";
import { callOut } from "./callout";
import { type Runner, runners } from "./runners";

interface Plea {
  turn: string;
  /** The last line of the log before the GM was asked; null if the GM is the attacker. */
  after: number | null;
}

export function watchStrikes(jaunt: Jaunt): void {
  let plea: Plea | null = null;
  let dismiss = () => {};

  jaunt.system?.onStrike((strike) => {
    const all = runners(jaunt.session);
    const attacker = all.find(({ character, view }) => character === strike.actor.uuid && view?.turn);
    const objection = attacker && objectTo(strike, attacker, all);
    dismiss();
    if (!objection) return true;
    const { table, seat } = attacker;
    const turn = `${table.id} ${table.board.round} ${seat}`;
    if (plea?.turn === turn && granted(plea, jaunt.session, table.id)) return true;

    const gm = game.user.isGM;
    const press = async () => {
      const text = t("chase.sheet.plea", { weapon: strike.name.slice(0, 100), objection });
      plea = { turn, after: gm ? null : (logOf(jaunt.session, table.id).at(-1)?.number ?? -1) };
      if (gm || (await jaunt.session.answer(table.id, seat, { tag: "chase.propose", text }))) dismiss();
    };
    callOut(({ close }) => {
      dismiss = close;
      return (
        <>
          <p>{objection}</p>
          <small>{t(gm ? "chase.sheet.gm-hint" : "chase.sheet.player-hint")}</small>
          <div class="cj-row">
            <Button small kind="primary" onClick={press}>
              {t(gm ? "chase.sheet.allow" : "chase.sheet.ask")}
            </Button>
            <Button small onClick={close}>
              {t("ui.cancel")}
            </Button>
          </div>
        </>
      );
    });
    return false;
  });
}

/** By what the server says of each foe. With nothing targeted, it objects only if no foe could be hit. */
function objectTo(strike: Strike, { table, view, role }: Runner, all: readonly Runner[]): string | undefined {
  const foes = all.filter((each) => each.table === table && each.role !== role);
  const objection = ({ seat, name }: Runner) => {
    const other = view?.turn?.others.find((each) => each.seat === seat);
    if (!other || (strike.ranged && !other.in_sight)) return t("chase.sheet.out-of-sight", { name });
    const feet = Math.abs(other.feet);
    const most = strike.feet ?? feet;
    return feet > most ? t("chase.sheet.out-of-range", { name, feet, most }) : undefined;
  };
  if (!strike.targets.length) return foes.every(objection) ? foes.map(objection)[0] : undefined;
  return foes
    .filter(({ token }) => token && strike.targets.includes(token))
    .map(objection)
    .find(Boolean);
}

function logOf(session: Session, table: string) {
  return session.store.tables.value.find(({ id }) => id === table)?.log ?? [];
}

/** The GM is asked one thing at a time, so the first verdict after a plea is the answer to it. */
function granted({ after }: Plea, session: Session, table: string): boolean {
  const verdicts = ["chase.allowed", "chase.denied", "chase.withdrawn"];
  if (after === null) return true;
  const verdict = logOf(session, table).find(
    ({ number, line }) => number > after && verdicts.includes(line.key),
  );
  return verdict?.line.key === "chase.allowed";
}
