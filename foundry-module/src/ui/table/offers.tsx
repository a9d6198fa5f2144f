import { useId, useState } from "preact/hooks";
import type { Asked, ChoiceInput, Offer } from "../../generated";
import { gameUi } from "../games";
import { Button, Fold, focusWithin, Icon } from "../kit";
import { offerFor, useSession } from "../session";
import type { Table } from "../store";
import { hint, line, t } from "../words";
import { checkInBrief } from "./check-words";
import { GenericForm } from "./generic-form";
import { RealDice, RollHelp } from "./roll-help";

interface OffersProps {
  table: Table;
  seat: number;
  prompt: Asked;
  /** The GM's rulings: many small buttons, and none of them the obvious one. */
  compact?: boolean;
  onAnswer?(): void;
}

/** A prompt's buttons, or the form behind one of them. */
export function Offers({ table, seat, prompt, compact, onAnswer }: OffersProps) {
  const session = useSession();
  const game = gameUi(table.head.game);
  const [filling, fill] = useState<Offer | null>(null);
  const offers = prompt.offers.filter((offer) => !game?.drawsOffer?.(offer));
  // A form's roll may depend on what is filled in, so it shows only there.
  const rolling = prompt.offers.filter(({ roll, form }) => roll && !form);
  const rolls = { table, seat, rolls: rolling.flatMap(({ roll }) => roll ?? []) };
  // A real die is typed before the tap, so it comes first where the obvious move is a roll.
  const diceFirst = rolling.includes(prompt.offers[0]) && !prompt.offers[0].rare;
  const help = <RollHelp {...rolls}>{!diceFirst && <RealDice {...rolls} />}</RollHelp>;
  const helpIsRare = rolling.every((offer) => offer.rare && offers.includes(offer));
  const stopped = table.head.status === "paused" && !session.isGm.value;
  const sending = session.isAnswering(table.id, seat, prompt);

  const answer = async (choice: ChoiceInput) => {
    onAnswer?.();
    if (await session.answer(table.id, seat, choice)) fill(null);
  };
  const buttons = (some: Offer[], lead: boolean) => (
    <div class={compact ? "cj-offers cj-compact" : "cj-offers"} aria-busy={sending}>
      {some.map((offer, place) => (
        <OfferButton
          key={place}
          offer={offer}
          primary={lead && place === 0}
          disabled={stopped}
          onClick={() => (offer.form ? fill(offer) : answer(offer.choice))}
        />
      ))}
    </div>
  );

  if (filling) {
    const Fields = game?.forms?.[filling.choice.tag] ?? GenericForm;
    return (
      <div class="cj-stack cj-offer-form" ref={focusWithin}>
        <strong>{line(filling.line)}</strong>
        {hint(filling.line) && <small>{hint(filling.line)}</small>}
        {filling.roll && <RealDice {...rolls} rolls={[filling.roll]} />}
        <Fields table={table} seat={seat} offer={filling} choice={filling.choice} submit={answer} />
        {filling.roll && <RollHelp {...rolls} rolls={[filling.roll]} />}
        <Button small kind="quiet" onClick={() => fill(null)}>
          {t("ui.cancel")}
        </Button>
      </div>
    );
  }

  const usual = offers.filter(({ rare }) => !rare);
  const rare = offers.filter(({ rare }) => rare);
  const { advice } = prompt;
  return (
    <>
      {diceFirst && <RealDice {...rolls} />}
      {usual.length > 0 && buttons(usual, prompt.awaited && !compact)}
      {advice && <Suggestion prompt={prompt} advice={advice} onTake={() => answer(advice.choice)} />}
      {!helpIsRare && help}
      {rare.length > 0 && (
        <Fold summary={t(compact ? "ui.prompt.more-rulings" : "ui.prompt.more")}>
          {buttons(rare, false)}
          {helpIsRare && help}
        </Fold>
      )}
    </>
  );
}

function OfferButton({
  offer,
  primary,
  ...rest
}: {
  offer: Offer;
  primary: boolean;
  disabled: boolean;
  onClick(): unknown;
}) {
  const id = `cj-${useId()}`;
  return (
    <Button
      class="cj-offer"
      kind={primary ? "primary" : "plain"}
      data-choice={offer.choice.tag}
      data-form={offer.form}
      aria-labelledby={id}
      aria-describedby={`${id}-hint`}
      {...rest}
    >
      <span id={id}>{line(offer.line)}</span>
      <span id={`${id}-hint`} class="cj-offer-hint">
        {hint(offer.line)}
        {offer.roll && !offer.form && (
          <span class="cj-offer-roll">
            <Icon name="d20" />
            {checkInBrief(offer.roll)}
          </span>
        )}
      </span>
    </Button>
  );
}

function Suggestion({
  prompt,
  advice,
  onTake,
}: {
  prompt: Asked;
  advice: NonNullable<Asked["advice"]>;
  onTake(): unknown;
}) {
  const offer = offerFor(prompt, advice.choice);
  return (
    <div class="cj-suggestion cj-row cj-spread">
      <p>
        {offer && <strong>{t("ui.prompt.suggested", { move: line(offer.line) })} </strong>}
        {advice.why && line(advice.why)}
      </p>
      <Button small icon="bolt" onClick={onTake}>
        {t("ui.prompt.take-suggestion")}
      </Button>
    </div>
  );
}
