import type { Bonus, GamblingSeatView } from "../../../generated";
import { Badge, Coins, RollSum, Warning } from "../../kit";
import { useSession } from "../../session";
import { signed, t, word } from "../../words";
import type { GamblingTable } from "./sitting";

interface OwnHandProps {
  table: GamblingTable;
  seat: number;
  view: GamblingSeatView;
  fresh: boolean;
}

/** What only the seat's player sees: their purse, their bonus and its sources, and their own roll. */
export function OwnHand({ table, seat, view, fresh }: OwnHandProps) {
  const { rules, dealt } = table.board;
  const { name, character } = table.head.seats[seat];
  const purse = useSession().store.characters.value.find(({ id }) => id === character)?.purse;
  const { key, check } = view.check;
  const flat = check.bonuses.reduce((sum, bonus) => sum + bonus.flat, 0);
  return (
    <section class="gambling-own" aria-label={t("gambling.own-hand", { name })}>
      <p class="cj-row">
        <strong>
          {rules.abilities.length ? t("gambling.own-check", { key, bonus: flat }) : t("gambling.by-chance")}
        </strong>
        {!view.roll &&
          check.bonuses.map((bonus, place) => (
            <span key={place} class="cj-part">
              <b>{amount(bonus)}</b> {word(bonus.label)}
            </span>
          ))}
        {check.advantage && <Badge tone="good">{t("gambling.advantage")}</Badge>}
        {check.disadvantage && <Badge tone="bad">{t("gambling.disadvantage")}</Badge>}
        {check.minimum > 1 && <Badge>{t("gambling.minimum", { face: check.minimum })}</Badge>}
        {check.lucky && <Badge>{t("gambling.lucky")}</Badge>}
        {!view.trained && <Badge>{t("gambling.untrained")}</Badge>}
        {view.cheat && <Badge tone="secret">{t(`gambling.own-cheat-${view.cheat}`)}</Badge>}
      </p>
      {typeof purse === "number" && (
        <p class="cj-row">
          <small>{t("gambling.purse")}</small> <Coins copper={purse} />
        </p>
      )}
      {view.roll && rules.abilities.length > 0 && (
        <RollSum key={dealt} roll={view.roll} tumble={fresh} size={38} />
      )}
      {view.barred && (
        <Warning>
          {t(`refusal.gambling.${view.barred}`, { name, stake: rules.stake, game: rules.game })}
        </Warning>
      )}
    </section>
  );
}

function amount({ flat, count, faces }: Bonus): string {
  if (!count) return signed(flat);
  return t("gambling.dice-bonus", { count, faces, flat: flat ? signed(flat) : "" });
}
