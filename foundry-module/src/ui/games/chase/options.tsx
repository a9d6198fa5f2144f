import type { ChaseOptions } from "../../../generated";
import { Toggle } from "../../kit";
import { useSession } from "../../session";
import { t } from "../../words";

const DEFAULTS: ChaseOptions = { tag: "chase.options", id: "options", show_dcs: false, hide_unseen: false };

export function OptionFields({
  value,
  onChange,
}: {
  value: ChaseOptions;
  onChange(value: ChaseOptions): void;
}) {
  return (
    <div class="cj-stack">
      <Toggle
        label={t("track.show-dcs")}
        value={value.show_dcs}
        onChange={(show_dcs) => onChange({ ...value, show_dcs })}
      />
      <Toggle
        label={t("track.hide-unseen")}
        hint={t("track.hide-unseen-hint")}
        value={value.hide_unseen}
        onChange={(hide_unseen) => onChange({ ...value, hide_unseen })}
      />
    </div>
  );
}

/** For every chase that starts from now on. */
export function WorldOptions() {
  const session = useSession();
  const value = session.store.shelf.value.find((item) => item.tag === "chase.options") ?? DEFAULTS;
  return <OptionFields value={value} onChange={(item) => session.tell({ tag: "shelve", item })} />;
}
