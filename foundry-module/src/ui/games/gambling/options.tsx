import type { GamblingOptions } from "../../../generated";
import { Choices, Fold, NumberField, Toggle } from "../../kit";
import { useSession } from "../../session";
import { t } from "../../words";
import { useCatalogue } from "./catalogue";
import { Library } from "./library";

export function Options() {
  const session = useSession();
  const catalogue = useCatalogue();
  if (!catalogue) return null;
  const shelved = session.store.shelf.value.find((item) => item.tag === "gambling.options");
  const options = shelved ?? catalogue.options;
  const change = (part: Partial<GamblingOptions>) =>
    session.tell({ tag: "shelve", item: { ...options, ...part } });
  return (
    <div class="cj-stack">
      <Choices
        label={t("gambling.settling")}
        hint={t(`gambling.settling-${options.settling}-hint`)}
        value={options.settling}
        onChange={(settling) => change({ settling })}
        options={(["house", "pot"] as const).map((value) => ({
          value,
          label: t(`gambling.settling-${value}`),
        }))}
      />
      <NumberField
        label={t("gambling.cheat-dc")}
        min={1}
        max={50}
        value={options.cheat_dc}
        onChange={(cheat_dc) => change({ cheat_dc })}
      />
      <Toggle
        label={t("gambling.trained-only")}
        value={options.trained_only}
        onChange={(trained_only) => change({ trained_only })}
      />
      <small>{t("gambling.options-note")}</small>
      <Fold summary={t("gambling.library")}>
        <Library />
      </Fold>
    </div>
  );
}
