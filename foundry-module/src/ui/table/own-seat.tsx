import { useState } from "preact/hooks";
import { Button, Fold, Form, TextField, Toggle } from "../kit";
import { useSession } from "../session";
import type { Table } from "../store";
import { t } from "../words";

/** What a player can do at any time, whoever's turn it is. */
export function OwnSeat({ table, seat }: { table: Table; seat: number }) {
  const session = useSession();
  const [text, setText] = useState("");
  const { autopilot } = table.head.seats[seat];
  const at = { table: table.id, seat };
  const send = async () => {
    if (await session.tell({ tag: "ask", ...at, text })) setText("");
  };
  return (
    <Fold summary={t("ui.own.title")}>
      <Form onSubmit={send} class="cj-row cj-spread">
        <TextField
          required
          label={t("ui.own.note")}
          placeholder={t("ui.own.note-example")}
          maxLength={300}
          value={text}
          onChange={setText}
        />
        <Button type="submit" icon="quill">
          {t("ui.own.send")}
        </Button>
      </Form>
      <Toggle
        label={t("ui.own.autopilot")}
        value={autopilot}
        onChange={(on) => session.tell({ tag: "autopilot", ...at, on })}
      />
    </Fold>
  );
}
