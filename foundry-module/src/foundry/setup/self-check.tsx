import { useState } from "preact/hooks";
import { Badge, Button, Field } from "../../ui/kit";
import { t } from "../../ui/words";
import { ID, messageOf } from "../core";
import { failures } from "../features";
import { type Check, GLUES } from "../game-glue";
import { coreChecks } from "./checks";
import type { SetupProps } from "./guide";

interface Result {
  name: string;
  outcome: "passed" | "failed" | "not-tried";
  note: string;
}

const TONES = { passed: "good", failed: "bad", "not-tried": "plain" } as const;

async function resultOf({ name, run }: Check): Promise<Result> {
  const finding = await (async () => run())().catch(messageOf);
  if (finding === true) return { name, outcome: "passed", note: "" };
  if (typeof finding === "string") return { name, outcome: "failed", note: finding };
  return { name, outcome: "not-tried", note: finding.untried };
}

/** It names no address, token or person, so that it can be posted in public. */
function report(results: Result[]): string {
  const modules = game.modules.filter((each) => each.active && each.id !== ID).map(({ id }) => id);
  return [
    `${ID} ${game.modules.get(ID).version}; Foundry ${game.version}; ${game.system.id} ${game.system.version}`,
    `${location.protocol} ${navigator.userAgent}`,
    t("foundry.check.modules", { modules: modules.join(", ") || "-" }),
    ...results.map(({ name, outcome, note }) =>
      `[${t(`foundry.check.${outcome}`)}] ${t(name)} ${note}`.trim(),
    ),
  ].join("\n");
}

export function SelfCheck({ link, system }: SetupProps) {
  const [results, setResults] = useState<Result[] | null>(null);
  const run = async () => {
    const checks = [
      ...coreChecks(link),
      ...(system?.checks ?? []).map((check) => ({
        name: `systems.check.${check.id}`,
        run: () => check.run(),
      })),
      ...[...GLUES.values()].flatMap((glue) => glue.checks ?? []),
      ...[...failures].map(([name, cause]) => ({ name, run: () => cause })),
    ];
    const found: Result[] = [];
    for (const check of checks) found.push(await resultOf(check));
    setResults(found);
  };
  return (
    <>
      <p class="cj-muted">{t("foundry.check.intro")}</p>
      <div class="cj-row">
        <Button onClick={run}>{t("foundry.check.run")}</Button>
      </div>
      <ul class="cj-findings" aria-live="polite">
        {results?.map(({ name, outcome, note }) => (
          <li key={name}>
            <Badge tone={TONES[outcome]}>{t(`foundry.check.${outcome}`)}</Badge>
            <span>{t(name)}</span>
            {note && <small>{note}</small>}
          </li>
        ))}
      </ul>
      {results && (
        <Field label={t("foundry.check.report")} hint={t("foundry.check.report-hint")}>
          {(ties) => (
            <textarea
              {...ties}
              readOnly
              rows={5}
              value={report(results)}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </Field>
      )}
    </>
  );
}
