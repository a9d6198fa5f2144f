import { useState } from "preact/hooks";
import type { Line } from "../generated";
import { Masthead } from "../ui/app/header";
import { Button, Form, Frame, TextField, Warning } from "../ui/kit";
import { line, t } from "../ui/words";

/** For a visitor with no link, or one that the server refused. */
export function Gate({ why, onCode }: { why: Line | undefined; onCode(code: string): void }) {
  const [code, setCode] = useState("");
  return (
    <Frame class="cj-app">
      <Masthead />
      <Form class="cj-panel cj-gate" onSubmit={() => onCode(code.trim())}>
        <h2>{t("page.gate.title")}</h2>
        <div role="alert">{why && <Warning>{line(why)}</Warning>}</div>
        <p>{t("page.gate.player")}</p>
        <p>{t("page.gate.gm")}</p>
        <TextField required label={t("page.gate.code")} value={code} onChange={setCode} />
        <Button type="submit" kind="primary">
          {t("page.gate.enter")}
        </Button>
      </Form>
    </Frame>
  );
}
