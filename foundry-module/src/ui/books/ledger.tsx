import { useState } from "preact/hooks";
import { Badge, Button, Coins, Panel, Portrait } from "../kit";
import { useSession } from "../session";
import { useFinding } from "../use-finding";
import { t, when, word } from "../words";
import { HeldChanges } from "./held-changes";
import { partyName } from "./party";
import "./books.css";

export function Ledger() {
  const session = useSession();
  const { characters, debts, tables } = session.store;
  /** Where each page up to this one starts. */
  const [skips, setSkips] = useState([0]);
  const skip = skips[skips.length - 1];
  const page = useFinding("ledger-page", { tag: "read-ledger", skip }, [
    characters.value,
    debts.value,
    tables.value,
  ]);
  const save = async () => {
    const file = await session.find("file", { tag: "export-ledger" });
    if (file) session.platform.saveFile(file.name, file.text);
  };

  return (
    <>
      <HeldChanges />
      {page?.entries.length === 0 && <p class="cj-muted">{t("ui.ledger.empty")}</p>}
      {page && page.entries.length > 0 && (
        <div class="cj-books">
          <Panel title={t("ui.ledger.balances")}>
            <ul class="cj-list">
              {page.balances.map(({ party, copper }) => (
                <li key={party.character} class="cj-entry">
                  <Portrait name={partyName(party)} character={party.character} size={30} />
                  <strong>{partyName(party)}</strong>
                  <Coins copper={copper} signed />
                </li>
              ))}
            </ul>
          </Panel>
          <Panel>
            <div class="cj-row cj-spread">
              <h3>{t("ui.ledger.entries")}</h3>
              <Button small icon="save" onClick={save}>
                {t("ui.ledger.export")}
              </Button>
            </div>
            <ol class="cj-list">
              {page.entries.map(({ number, at, payer, payee, copper, reason, undoes }) => (
                <li key={number} class="cj-entry">
                  <small>{number}</small>
                  <p>
                    {t("ui.ledger.paid", { payer: partyName(payer), payee: partyName(payee) })}{" "}
                    {undoes && <Badge tone="bad">{t("ui.ledger.reversal")}</Badge>}
                    <small>
                      {word(reason)} · <time>{when(at)}</time>
                    </small>
                  </p>
                  <Coins copper={copper} />
                </li>
              ))}
            </ol>
            {(skip > 0 || page.more) && (
              <div class="cj-row">
                <Button small disabled={skip === 0} onClick={() => setSkips(skips.slice(0, -1))}>
                  {t("ui.ledger.newer")}
                </Button>
                <Button
                  small
                  disabled={!page.more}
                  onClick={() => setSkips([...skips, skip + page.entries.length])}
                >
                  {t("ui.ledger.older")}
                </Button>
              </div>
            )}
          </Panel>
        </div>
      )}
    </>
  );
}
