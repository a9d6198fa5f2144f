import { useState } from "preact/hooks";
import type { Debt, EnterDebtInput, SettleDebtInput } from "../../generated";
import {
  Badge,
  Button,
  Choices,
  CoinField,
  Coins,
  ConfirmButton,
  Fold,
  Form,
  Panel,
  Portrait,
  SelectField,
  TextField,
} from "../kit";
import { type Session, useSession } from "../session";
import { seatingOf } from "../sheets";
import { t, when } from "../words";
import { partyName } from "./party";

const KINDS = ["coin", "service", "promise", "item"] as const;

export function Debts() {
  const session = useSession();
  const debts = session.store.debts.value;
  const open = debts.filter(({ status }) => status === "open");
  const closed = debts.filter(({ status }) => status !== "open");
  const cards = (some: Debt[]) => (
    <ul class="cj-cards">
      {some.map((debt) => (
        <DebtCard key={debt.id} debt={debt} />
      ))}
    </ul>
  );
  return (
    <>
      {open.length ? cards(open) : <p class="cj-muted">{t("ui.debts.none")}</p>}
      {session.isGm.value && (
        <Fold summary={t("ui.debts.enter")}>
          <NewDebt />
        </Fold>
      )}
      {closed.length > 0 && (
        <Fold summary={t("ui.debts.closed", { count: closed.length })}>{cards(closed)}</Fold>
      )}
    </>
  );
}

/** A purse may have changed since its sheet was last sent, and a debtor may never have sat down. */
async function refresh(session: Session, characters: (string | null)[]): Promise<void> {
  await session.platform.enrol?.(characters.flatMap((id) => (id ? seatingOf(id) : [])));
}

function DebtCard({ debt }: { debt: Debt }) {
  const { debtor, creditor, what, copper, text, since, status } = debt;
  return (
    <li class="cj-panel">
      <div class="cj-entry">
        <Portrait name={partyName(debtor)} character={debtor.character} />
        <p>
          <strong>{t("ui.debts.owes", { debtor: partyName(debtor), creditor: partyName(creditor) })}</strong>
          <small>
            {t(`ui.debts.kind.${what}`)} · <time>{when(since)}</time>
          </small>
        </p>
        {status === "open" ? <Coins copper={copper} /> : <Badge>{t(`ui.debts.status.${status}`)}</Badge>}
      </div>
      {text && <p class="cj-terms">{text}</p>}
      {status === "open" && <Settling key={copper} debt={debt} />}
    </li>
  );
}

function Settling({ debt }: { debt: Debt }) {
  const session = useSession();
  const [copper, setCopper] = useState(debt.copper);
  const gm = session.isGm.value;
  const mine = (id: string | null) =>
    gm || session.store.characters.value.some((card) => card.id === id && card.mine);
  const owing = mine(debt.debtor.character) && (gm || debt.what === "coin");
  const owed = mine(debt.creditor.character);
  const settle = async (how: SettleDebtInput["how"]) => {
    await refresh(session, [debt.debtor.character, debt.creditor.character]);
    await session.tell({
      tag: "settle-debt",
      debt: debt.id,
      how,
      copper: copper === debt.copper ? null : copper,
    });
  };
  if (!owing && !owed) return null;
  return (
    <Fold summary={t("ui.debts.settle")}>
      {debt.copper > 0 && (
        <CoinField label={t("ui.debts.how-much")} value={copper} max={debt.copper} onChange={setCopper} />
      )}
      <div class="cj-row">
        {owing && debt.copper > 0 && (
          <Button small kind="primary" onClick={() => settle("coin")}>
            {t("ui.debts.pay", { copper })}
          </Button>
        )}
        {gm && (
          <Button small onClick={() => settle("in-kind")}>
            {t("ui.debts.in-kind")}
          </Button>
        )}
        {owed && (
          <ConfirmButton
            small
            question={t("ui.debts.forgive-question", { copper })}
            onClick={() => settle("forgive")}
          >
            {t("ui.debts.forgive")}
          </ConfirmButton>
        )}
      </div>
    </Fold>
  );
}

function NewDebt() {
  const session = useSession();
  const parties = [
    { value: null, label: t("ui.the-house") },
    ...session.candidates(true).map(({ id, name }) => ({ value: id, label: name })),
  ];
  const blank: Required<EnterDebtInput> = {
    tag: "enter-debt",
    debtor: parties[1]?.value ?? null,
    creditor: null,
    what: "coin",
    copper: 1000,
    text: "",
  };
  const [debt, setDebt] = useState(blank);
  const change = (part: Partial<typeof debt>) => setDebt({ ...debt, ...part });
  const enter = async () => {
    await refresh(session, [debt.debtor, debt.creditor]);
    if (await session.tell(debt)) setDebt(blank);
  };
  return (
    <Panel>
      <Form onSubmit={enter}>
        <div class="cj-row">
          <SelectField
            label={t("ui.debts.debtor")}
            value={debt.debtor}
            options={parties}
            onChange={(debtor) => change({ debtor })}
          />
          <SelectField
            label={t("ui.debts.creditor")}
            value={debt.creditor}
            options={parties}
            onChange={(creditor) => change({ creditor })}
          />
          <CoinField
            label={t(debt.what === "coin" ? "ui.debts.amount" : "ui.debts.worth")}
            value={debt.copper}
            onChange={(copper) => change({ copper })}
          />
        </div>
        <Choices
          label={t("ui.debts.what")}
          value={debt.what}
          options={KINDS.map((value) => ({ value, label: t(`ui.debts.kind.${value}`) }))}
          onChange={(what) => change({ what })}
        />
        <TextField
          label={t("ui.debts.text")}
          rows={2}
          maxLength={2000}
          value={debt.text}
          onChange={(text) => change({ text })}
        />
        <Button type="submit" kind="primary" icon="quill">
          {t("ui.debts.add")}
        </Button>
      </Form>
    </Panel>
  );
}
