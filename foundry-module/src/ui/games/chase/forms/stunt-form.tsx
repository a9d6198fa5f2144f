import { useState } from "preact/hooks";
import type { ChaseAllow, ChaseBoard, ChaseTrial, ChaseTwist } from "../../../../generated";
import type { FormProps } from "../../../game-ui";
import {
  Button,
  Choices,
  DistanceField,
  Form,
  NumberField,
  type Option,
  SelectField,
  TextField,
  Toggle,
} from "../../../kit";
import { ABILITIES } from "../../../sheets";
import { GM } from "../../../store";
import { t, word } from "../../../words";
import { KINDS } from "../courses/kinds";
import { asOptions, nearestFoe, runnersOf, stillRunning } from "../runners";

const IDEAS = ["teleport", "push", "speed", "hold", "topple", "obstruct", "roll"] as const;
type Idea = (typeof IDEAS)[number];
type Ruling = Omit<ChaseAllow, "tag">;

const SKILLS =
  "acrobatics animal-handling arcana athletics deception history insight intimidation investigation medicine nature perception performance persuasion religion sleight-of-hand stealth survival";
const TESTS = [...SKILLS.split(" "), ...ABILITIES.map((ability) => `${ability}-save`), ...ABILITIES];

/** A likely ruling for each kind of idea, for the GM to accept or adjust. */
function draft(idea: Idea, self: number, foe: number): Ruling {
  const check = { seat: self, key: "athletics", dc: 12, resists: false };
  const save = (key: string) => ({ seat: foe, key, dc: 13, resists: true });
  const drafts: Record<Idea, [ChaseTwist | null, ChaseTrial | null]> = {
    teleport: [{ tag: "chase.teleport", seat: self, feet: 30 }, null],
    push: [{ tag: "chase.push", seat: foe, feet: -10 }, save("str-save")],
    speed: [{ tag: "chase.pace", seat: self, speed: 40, turns: 0 }, null],
    hold: [{ tag: "chase.pace", seat: foe, speed: 0, turns: 1 }, save("wis-save")],
    topple: [{ tag: "chase.topple", seat: foe }, save("dex-save")],
    obstruct: [{ tag: "chase.obstruct", seat: self, kind: "large-obstacle", dc: null, name: null }, check],
    roll: [null, check],
  };
  const [twist, trial] = drafts[idea];
  return { twists: twist ? [twist] : [], trial, cost: idea === "teleport" ? "bonus" : "action" };
}

/** The GM's yes to a spell or stunt: an effect, a roll, or both. */
export function StuntForm({ table, choice, submit }: FormProps<ChaseAllow, ChaseBoard>) {
  const running = stillRunning(table);
  const proposed = table.seats.some(({ seat, prompt }) => seat === GM && prompt?.awaited);
  const self = (proposed ? null : table.board.turn) ?? choice.twists[0].seat;
  const me = runnersOf(table)[self];
  const foe = (nearestFoe(me, running)?.foe ?? running.find(({ role }) => role !== me.role) ?? me).seat;
  const [idea, setIdea] = useState<Idea>("teleport");
  const [ruling, setRuling] = useState(() => draft(idea, self, foe));
  const change = (part: Partial<Ruling>) => setRuling({ ...ruling, ...part });
  const { twists, trial, cost } = ruling;
  const runners = asOptions(running);

  return (
    <Form onSubmit={() => submit({ tag: "chase.allow", ...ruling })}>
      <Choices
        label={t("track.effect")}
        value={idea}
        onChange={(picked) => {
          setIdea(picked);
          setRuling(draft(picked, self, foe));
        }}
        options={IDEAS.map((value) => ({ value, label: t(`track.idea-${value}`) }))}
      />
      {twists.map((twist, number) => (
        <div class="cj-row" key={number}>
          <TwistFields
            idea={idea}
            twist={twist}
            runners={runners}
            onChange={(part) => change({ twists: twists.with(number, { ...twist, ...part } as ChaseTwist) })}
          />
        </div>
      ))}
      {twists.length > 0 && (
        <div class="cj-row">
          <Toggle
            label={t("track.needs-roll")}
            value={!!trial}
            onChange={(on) =>
              change({ trial: on ? (draft(idea, self, foe).trial ?? draft("roll", self, foe).trial) : null })
            }
          />
          {idea !== "obstruct" && twists.length < Math.min(10, running.length) && (
            <Button
              small
              kind="quiet"
              icon="plus"
              onClick={() => {
                const next = running.find(({ seat }) => twists.every((twist) => twist.seat !== seat)) ?? me;
                change({ twists: [...twists, { ...twists[0], seat: next.seat }] });
              }}
            >
              {t("track.another-runner")}
            </Button>
          )}
        </div>
      )}
      {trial && (
        <TrialFields
          trial={trial}
          runners={runners}
          decides={twists.length > 0}
          onChange={(part) => change({ trial: { ...trial, ...part } })}
        />
      )}
      {proposed && self === table.board.turn && (
        <Choices
          label={t("track.cost")}
          value={cost}
          onChange={(picked) => change({ cost: picked })}
          options={(["action", "bonus", "free"] as const).map((value) => ({
            value,
            label: t(`track.cost-${value}`),
          }))}
        />
      )}
      <Button kind="primary" type="submit" icon="tick">
        {t("track.so-ruled")}
      </Button>
    </Form>
  );
}

interface Fields<Value> {
  runners: readonly Option<number>[];
  onChange(part: Partial<Value>): void;
}

function TwistFields({
  idea,
  twist,
  runners,
  onChange,
}: Fields<ChaseTwist> & { idea: Idea; twist: ChaseTwist }) {
  return (
    <>
      <SelectField
        label={t(idea === "obstruct" ? "track.behind-whom" : "track.who")}
        value={twist.seat}
        onChange={(seat) => onChange({ seat })}
        options={runners}
      />
      {"feet" in twist && (
        <DistanceField
          label={t("track.forward-by")}
          value={twist.feet}
          onChange={(feet) => onChange({ feet })}
          min={-100_000}
        />
      )}
      {twist.tag === "chase.pace" && (
        <>
          {idea === "speed" && (
            <DistanceField
              label={t("track.new-speed")}
              value={twist.speed}
              onChange={(speed) => onChange({ speed })}
            />
          )}
          <NumberField
            label={t("track.turns")}
            value={twist.turns}
            onChange={(turns) => onChange({ turns })}
            min={0}
            max={1000}
          />
        </>
      )}
      {twist.tag === "chase.obstruct" && (
        <>
          <SelectField
            label={t("track.kind")}
            value={twist.kind}
            onChange={(kind) => onChange({ kind })}
            options={KINDS.map((value) => ({ value, label: word(value) }))}
          />
          <TextField
            label={t("track.called")}
            value={twist.name ?? ""}
            onChange={(name) => onChange({ name: name || null })}
          />
        </>
      )}
    </>
  );
}

function TrialFields({
  trial,
  runners,
  decides,
  onChange,
}: Fields<ChaseTrial> & { trial: ChaseTrial; decides: boolean }) {
  return (
    <div class="cj-row">
      <SelectField
        label={t("track.who-rolls")}
        value={trial.seat}
        onChange={(seat) => onChange({ seat })}
        options={runners}
      />
      <SelectField
        label={t("track.roll")}
        value={trial.key}
        onChange={(key) => onChange({ key })}
        options={TESTS.map((value) => ({ value, label: word(value) }))}
      />
      <NumberField
        label={t("track.dc-field")}
        value={trial.dc}
        onChange={(dc) => onChange({ dc })}
        min={0}
        max={100}
      />
      {decides && (
        <SelectField
          label={t("track.works")}
          value={Number(trial.resists)}
          onChange={(resists) => onChange({ resists: !!resists })}
          options={[
            { value: 0, label: t("track.on-success") },
            { value: 1, label: t("track.on-failure") },
          ]}
        />
      )}
    </div>
  );
}
