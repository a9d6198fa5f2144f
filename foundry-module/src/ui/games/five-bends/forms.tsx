import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type {
  Choice,
  FiveBendsBack,
  FiveBendsBid,
  FiveBendsBoard,
  FiveBendsBribe,
  FiveBendsClaim,
  FiveBendsRuleAudience,
  FiveBendsRuleStake,
} from "../../../generated";
import type { FormProps } from "../../game-ui";
import { Button, Choices, CoinField, Form, NumberField } from "../../kit";
import { t } from "../../words";
import { AudienceFields, LimitField, MOST_WAGER } from "./fields";
import { FACES, sideOptions, sideView } from "./match";

type Props<C extends Choice> = FormProps<C, FiveBendsBoard>;

/** A choice being filled in, and the form that sends it. */
function useDraft<C extends Choice>({ choice, submit }: Props<C>, start: Partial<C> = {}) {
  const [draft, setDraft] = useState({ ...choice, ...start });
  const change = (part: Partial<C>) => setDraft({ ...draft, ...part });
  const form = (label: string, fields: ComponentChildren) => (
    <Form onSubmit={() => submit(draft)}>
      {fields}
      <Button type="submit" kind="primary">
        {label}
      </Button>
    </Form>
  );
  return { draft, change, form };
}

function BackForm(props: Props<FiveBendsBack>) {
  const earlier = props.table.board.raises.find(({ seat }) => seat === props.seat);
  const { draft, change, form } = useDraft(
    props,
    earlier ? { side: earlier.side, copper: earlier.copper } : {},
  );
  return form(
    t("five-bends.form.place-bet"),
    <>
      <Choices
        label={t("five-bends.form.backed")}
        value={draft.side}
        options={sideOptions(props.table)}
        onChange={(side) => change({ side })}
      />
      <CoinField
        label={t("five-bends.form.bet")}
        hint={t("five-bends.form.bet-note", { worst: draft.copper * Number(props.offer.line.args.times) })}
        min={1}
        max={MOST_WAGER}
        value={draft.copper}
        onChange={(copper) => change({ copper })}
      />
    </>,
  );
}

function BidForm(props: Props<FiveBendsBid>) {
  const { draft, change, form } = useDraft(props, { reeds: 2 });
  const stake = props.table.board.stake + draft.reeds * Number(props.offer.line.args.each);
  return form(
    t("five-bends.form.place-bid", { stake }),
    <Choices
      label={t("five-bends.form.reeds")}
      value={draft.reeds}
      options={Array.from({ length: props.choice.reeds }, (_, less) => ({
        value: less + 1,
        label: `${less + 1}`,
      }))}
      onChange={(reeds) => change({ reeds })}
    />,
  );
}

function ClaimForm(props: Props<FiveBendsClaim>) {
  const { draft, change, form } = useDraft(props);
  const dice = sideView(props.table, props.seat % 2)?.dice ?? [];
  return form(
    t("five-bends.form.say-it"),
    <>
      <Choices
        label={t("five-bends.form.die")}
        value={draft.die}
        options={dice.map(({ die, face }) => ({
          value: die,
          label: t("five-bends.form.really", { die: t(`five-bends.die.${die}`), face }),
        }))}
        onChange={(die) => change({ die, face: Math.min(draft.face, FACES[die]) })}
      />
      <div class="cj-row">
        <Choices
          label={t("five-bends.form.bound")}
          value={draft.bound}
          options={(["at-least", "at-most"] as const).map((value) => ({
            value,
            label: t(`five-bends.form.${value}`),
          }))}
          onChange={(bound) => change({ bound })}
        />
        <NumberField
          label={t("five-bends.form.face")}
          min={1}
          max={FACES[draft.die]}
          value={draft.face}
          onChange={(face) => change({ face })}
        />
      </div>
    </>,
  );
}

function BribeForm(props: Props<FiveBendsBribe>) {
  const { draft, change, form } = useDraft(props);
  return form(
    t("five-bends.form.offer-bribe"),
    <>
      <Choices
        label={t("five-bends.form.favour")}
        value={draft.favour}
        options={sideOptions(props.table)}
        onChange={(favour) => change({ favour })}
      />
      <CoinField
        label={t("word.bribe")}
        min={1}
        max={MOST_WAGER}
        value={draft.copper}
        onChange={(copper) => change({ copper })}
      />
    </>,
  );
}

function StakeForm(props: Props<FiveBendsRuleStake>) {
  const { draft, change, form } = useDraft(props);
  return form(
    t("five-bends.form.rule"),
    <>
      <CoinField
        label={t("five-bends.form.base")}
        min={1}
        max={MOST_WAGER}
        value={draft.copper}
        onChange={(copper) => change({ copper })}
      />
      <LimitField stake={draft.copper} value={draft.limit} onChange={(limit) => change({ limit })} />
    </>,
  );
}

function AudienceForm(props: Props<FiveBendsRuleAudience>) {
  const { draft, change, form } = useDraft(props);
  return form(
    t("five-bends.form.rule"),
    <AudienceFields
      value={draft}
      sides={[{ value: null, label: t("five-bends.form.neither") }, ...sideOptions(props.table)]}
      onChange={change}
    />,
  );
}

export const FORMS = {
  "five-bends.back": BackForm,
  "five-bends.bid": BidForm,
  "five-bends.claim": ClaimForm,
  "five-bends.bribe": BribeForm,
  "five-bends.rule-stake": StakeForm,
  "five-bends.rule-audience": AudienceForm,
};
