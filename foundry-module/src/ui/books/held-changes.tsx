import type { Edit } from "../../generated";
import { Button, Panel } from "../kit";
import { useSession } from "../session";
import { line, t } from "../words";

/** Changes to sheets that wait for the GM's word, or for the GM's Foundry. */
export function HeldChanges() {
  const session = useSession();
  const { held = [], waiting = 0 } = session.store.office.value ?? {};
  if (!held.length && !waiting) return null;
  const rule = (change: string, approved: boolean) => session.tell({ tag: "approve", change, approved });
  const approveAll = async () => {
    for (const { change } of held) if (!(await rule(change.id, true))) return;
  };
  return (
    <Panel title={t("ui.held.title")}>
      {waiting > 0 && <p>{t("ui.held.waiting", { count: waiting })}</p>}
      <ul class="cj-list">
        {held.map(({ change, name, why }) => (
          <li key={change.id} class="cj-row cj-spread">
            <p>
              {described(change.edit, name)}
              <small>{t(`ui.held.why.${why}`)}</small>
            </p>
            <Button small kind="primary" icon="tick" onClick={() => rule(change.id, true)}>
              {t("ui.held.apply")}
            </Button>
            <Button small onClick={() => rule(change.id, false)}>
              {t("ui.held.drop")}
            </Button>
          </li>
        ))}
      </ul>
      {held.length > 1 && <Button onClick={approveAll}>{t("ui.held.apply-all")}</Button>}
    </Panel>
  );
}

function described(edit: Edit, name: string): string {
  switch (edit.tag) {
    case "coin":
      return t(edit.copper < 0 ? "ui.edit.pays" : "ui.edit.gains", { name, copper: Math.abs(edit.copper) });
    case "damage":
      return t("ui.edit.damage", { name, amount: edit.amount, kind: edit.damage_type });
    case "healing":
      return t("ui.edit.healing", { name, amount: edit.hp + edit.temporary });
    case "exhaustion":
      return t("ui.edit.exhaustion", { name, levels: edit.levels });
    case "prone":
      return t(edit.prone ? "ui.edit.falls" : "ui.edit.stands", { name });
    case "move":
      return t("ui.edit.move", { name });
    case "handover":
      return t("ui.edit.handover", { name, item: edit.name });
    case "card":
      return t("ui.edit.card", { title: line(edit.title) });
  }
}
