/** C5: no system says that an attack hit, so when a runner is damaged the GM is asked, and answers in one click. */
import { useEffect } from "preact/hooks";
import { Button } from "../../../ui/kit";
import { GM } from "../../../ui/store";
import { t } from "../../../ui/words";
import type { Jaunt } from "../../game-glue";
import { callOut } from "./callout";
import { type Runner, runners } from "./runners";

export function watchWounds(jaunt: Jaunt): void {
  jaunt.system?.onWound(({ actor, amount }) => {
    const all = runners(jaunt.session);
    const target = all.find(({ character }) => character === actor.uuid);
    if (!target || !jaunt.isRelay()) return;
    const mover = all.find(({ table, seat }) => table === target.table && seat === table.board.turn);
    const attacker = mover && mover.role !== target.role ? mover : null;
    callOut(({ close }) => <Hit {...{ jaunt, target, attacker, close }} damage={amount} />);
  });
}

interface HitProps {
  jaunt: Jaunt;
  target: Runner;
  /** The foe whose turn it was. */
  attacker: Runner | null;
  damage: number;
  close(): void;
}

function Hit({ jaunt, target, attacker, damage, close }: HitProps) {
  const running = runners(jaunt.session).some(
    ({ table, seat }) => table.id === target.table.id && seat === target.seat,
  );
  useEffect(() => void (running || close()), [running]);
  const confirm = async (by: number | null) => {
    const hit = { tag: "chase.confirm-hit", target: target.seat, damage, by } as const;
    if (await jaunt.session.answer(target.table.id, GM, hit)) close();
  };
  return (
    <>
      <p>{t("chase.sheet.wounded", { name: target.name, damage })}</p>
      <div class="cj-row">
        {attacker && (
          <Button small kind="primary" icon="swords" onClick={() => confirm(attacker.seat)}>
            {t("chase.sheet.hit-by", { name: attacker.name })}
          </Button>
        )}
        <Button small kind={attacker ? "plain" : "primary"} onClick={() => confirm(null)}>
          {t(attacker ? "chase.sheet.other-hit" : "chase.sheet.hit")}
        </Button>
        <Button small kind="quiet" onClick={close}>
          {t("chase.sheet.no-hit")}
        </Button>
      </div>
    </>
  );
}
