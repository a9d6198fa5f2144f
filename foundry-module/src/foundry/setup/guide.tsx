/** From "no server" to "paired", and what the GM comes back to when the connection gives trouble. */
import { useState } from "preact/hooks";
import type { System } from "../../systems";
import { Badge, Button, ConfirmButton, Fold, Form, Frame, Panel, TextField, Warning } from "../../ui/kit";
import { line, t } from "../../ui/words";
import type { FoundryLink } from "../link/foundry-link";
import { addressOf, type Diagnosis, diagnose } from "./diagnosis";
import { SelfCheck } from "./self-check";

const USUAL_ADDRESS = "http://localhost:8765";

export interface SetupProps {
  link: FoundryLink;
  system: System | null;
}

function PairingForm({ link, done }: { link: FoundryLink; done?(): void }) {
  const [address, setAddress] = useState(link.direct.value?.url ?? USUAL_ADDRESS);
  const [code, setCode] = useState("");
  const [result, setResult] = useState<Diagnosis | "testing" | null>(null);
  const test = async (typed = address) => {
    setAddress(typed);
    setResult("testing");
    const found = await diagnose(typed);
    setResult(found);
    return found.ok;
  };
  const pair = async () => {
    if (!(await test())) return;
    const refusal = await link.pair(addressOf(address) as string, code.trim());
    if (refusal) return setResult({ ok: false, line: refusal });
    setCode("");
    done?.();
  };
  const found = result === "testing" ? null : result;
  return (
    <Form onSubmit={pair}>
      <TextField
        required
        label={t("foundry.guide.address")}
        hint={t("foundry.guide.address-hint")}
        maxLength={500}
        value={address}
        onChange={setAddress}
      />
      <TextField
        required
        label={t("foundry.guide.code")}
        hint={t("foundry.guide.code-hint")}
        value={code}
        onChange={setCode}
      />
      <div class="cj-row">
        <Button kind="primary" type="submit">
          {t("foundry.guide.pair")}
        </Button>
        <Button onClick={() => test()}>{t("foundry.guide.test")}</Button>
      </div>
      <div role="status" class="cj-stack">
        {result === "testing" && <p class="cj-muted">{t("foundry.test.testing")}</p>}
        {found && (found.ok ? <p>{line(found.line)}</p> : <Warning>{line(found.line)}</Warning>)}
        {found?.instead && <Button onClick={() => test(found.instead)}>{t("foundry.guide.use-that")}</Button>}
      </div>
    </Form>
  );
}

function Status({ link }: { link: FoundryLink }) {
  const { state, why } = link.connection.value;
  const url = link.direct.value?.url;
  if (state === "online") {
    const role = link.relay.value ? "relay" : url ? "direct" : "relayed";
    return (
      <p>
        <Badge tone="good">{t("foundry.status.online")}</Badge>{" "}
        {t(`foundry.status.${role}`, { url: url ?? "" })}
      </p>
    );
  }
  if (!url) return null;
  return <Warning>{state === "refused" && why ? line(why) : t("foundry.status.lost", { url })}</Warning>;
}

function Care({ link, system }: SetupProps) {
  return (
    <>
      {!system && <Warning>{t("foundry.guide.no-adapter", { system: game.system.title })}</Warning>}
      <Fold summary={t("foundry.check.title")}>
        <SelfCheck link={link} system={system} />
      </Fold>
      {link.direct.value && (
        <div class="cj-row">
          <ConfirmButton small question={t("foundry.guide.unpair-question")} onClick={() => link.unpair()}>
            {t("foundry.guide.unpair")}
          </ConfirmButton>
        </div>
      )}
    </>
  );
}

export function Guide({ link, system, done }: SetupProps & { done(): void }) {
  return (
    <Frame class="cj-guide">
      <div class="cj-stack">
        <h2>{t("foundry.guide.title")}</h2>
        <p class="cj-muted">{t("foundry.guide.intro")}</p>
        <Status link={link} />
        {link.connection.value.state === "online" ? (
          <Button kind="primary" onClick={done}>
            {t("foundry.guide.play")}
          </Button>
        ) : (
          <Panel title={t("foundry.guide.start")}>
            <p>{t("foundry.guide.start-how")}</p>
            <p>
              <code>npm start</code>
            </p>
            <p>
              <small>
                {t("foundry.guide.start-installed")} <code>jaunt serve</code>
              </small>
            </p>
          </Panel>
        )}
        <Panel title={t("foundry.guide.pairing")}>
          <PairingForm link={link} done={done} />
        </Panel>
        <Care link={link} system={system} />
      </div>
    </Frame>
  );
}

/** The same, at the foot of the settings screen. */
export function ConnectionPanel({ link, system }: SetupProps) {
  return (
    <Panel title={t("foundry.settings.connection")}>
      <Status link={link} />
      <Fold summary={t("foundry.guide.again")}>
        <PairingForm link={link} />
      </Fold>
      <Care link={link} system={system} />
    </Panel>
  );
}
