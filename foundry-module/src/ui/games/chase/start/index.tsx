import { useState } from "preact/hooks";
import type { ChaseCourse, ChaseRoute, ChaseTermsInput, Seating } from "../../../../generated";
import type { SetupProps } from "../../../game-ui";
import { Button, Forecast, Form, Panel, Toggle, Warning } from "../../../kit";
import type { Candidate } from "../../../platform";
import { seatingFor, useSession } from "../../../session";
import { list, t, word } from "../../../words";
import { Courses } from "../courses";
import { useChecked } from "../courses/drafts";
import { CoursePicture } from "../courses/picture";
import { CourseChoice, useProposal } from "./course-choice";
import {
  combatOrder,
  fighters,
  guessSides,
  headStart,
  lineUp,
  placesOf,
  type Sides,
  tokensOf,
  withHeadStart,
} from "./lineup";
import { mapOf } from "./map";
import { RouteButtons } from "./route";
import { Runners } from "./runners";
import "./start.css";

export { fromFlight, quickStart, setUpFromFlight } from "./at-once";
export { RouteForm } from "./route";

/** Everything is filled in from the map, so that the first button is the only one that must be pressed. */
export function Start({ preselected, preset }: SetupProps) {
  const session = useSession();
  const map = mapOf(session);
  const everyone = session.candidates();
  const guess = (chosen: readonly Candidate[]): Sides => {
    const { quarry, pursuers } = guessSides(chosen, everyone);
    const seating = (who: Candidate) =>
      preselected.find(({ character }) => character === who.id) ?? seatingFor(who);
    return { quarry: quarry.map(seating), pursuers: pursuers.map(seating) };
  };
  // A macro may name tokens on a scene that the GM is not viewing.
  const candidateFor = ({ character: id, token, autopilot }: Seating): Candidate =>
    everyone.find((each) => each.id === id) ?? { id, name: "", npc: autopilot, token: token ?? undefined };
  const [sides, setSides] = useState(
    () => (preset as Sides | undefined) ?? guess(preselected.map(candidateFor)),
  );
  const [typed, setTyped] = useState<Record<string, number>>({});
  const [chosen, choose] = useState<ChaseCourse | null>(null);
  const [route, setRoute] = useState<ChaseRoute | null>(null);
  const [keepOrder, setKeepOrder] = useState(true);
  const [editing, setEditing] = useState(false);

  const survey = map?.survey(tokensOf(sides)) ?? null;
  const starters = lineUp(sides, survey, typed);
  const proposal = useProposal(starters);
  const course = chosen ?? proposal.draft?.course ?? null;
  const checked = useChecked(chosen);
  const laid = chosen ? checked.laid : proposal.draft?.laid;
  const seats = starters.map(({ seat }) => seat);
  const order = combatOrder(starters, everyone);
  const missing = (["quarry", "pursuers"] as const).find((side) => !sides[side].length);
  const terms: ChaseTermsInput | null =
    course && !missing
      ? {
          tag: "chase",
          runners: placesOf(starters, survey),
          inline: course,
          order: keepOrder ? order : [],
          route,
        }
      : null;

  const changeSides = (next: Sides) => {
    const stays = (id: string) =>
      (["quarry", "pursuers"] as const).some((side) =>
        [sides, next].every((each) => each[side].some(({ character }) => character === id)),
      );
    setTyped(Object.fromEntries(Object.entries(typed).filter(([id]) => stays(id))));
    // A route sets out from the quarry's token.
    if (!sides.quarry.some(({ character }) => stays(character))) setRoute(null);
    setSides(next);
  };
  const known = new Map(session.candidates(true).map(({ id, name }) => [id, name]));
  const names = (side: keyof Sides) =>
    list(sides[side].map(({ character }) => known.get(character) ?? t("ui.seats.unknown")));

  if (editing) {
    const use = (edited: ChaseCourse) => {
      choose(edited);
      setEditing(false);
    };
    return (
      <div class="cj-stack">
        <div>
          <Button small icon="back" onClick={() => setEditing(false)}>
            {t("chase.start.back")}
          </Button>
        </div>
        <Courses from={course} onUse={use} />
      </div>
    );
  }

  return (
    <Form onSubmit={() => terms && session.open(terms, seats)}>
      <div class="chase-start-bill">
        <p>
          {missing
            ? t(seats.length ? `chase.start.no-${missing}` : "chase.start.nobody")
            : t("chase.start.bill", {
                quarry: names("quarry"),
                pursuers: names("pursuers"),
                gap: headStart(starters),
              })}
        </p>
        <Button
          kind="quiet"
          disabled={!seats.length}
          onClick={() => changeSides({ quarry: sides.pursuers, pursuers: sides.quarry })}
        >
          {t("chase.start.swap")}
        </Button>
        <Button type="submit" kind="primary" icon="play" disabled={!terms}>
          {t("chase.start.go")}
        </Button>
      </div>
      {survey && survey.strangeUnits !== null && (
        <div class="cj-row cj-spread">
          <Warning>{t("chase.start.strange-units", { units: survey.strangeUnits })}</Warning>
          <Button onClick={() => survey.askScale().then(() => setSides((now) => ({ ...now })))}>
            {t("chase.start.set-scale")}
          </Button>
        </div>
      )}
      <Panel class="cj-stack">
        {session.seesSecrets.value ? (
          <>
            <CourseChoice
              proposal={proposal}
              chosen={chosen}
              onChoose={choose}
              onEdit={() => setEditing(true)}
            />
            {chosen && checked.mistake && <Warning>{checked.mistake}</Warning>}
            {laid && <CoursePicture course={laid} />}
            {laid && <small>{list(laid.complications.map(({ name }) => word(name)))}</small>}
            {map && laid && !missing && (
              <RouteButtons
                survey={survey}
                runners={starters}
                guide={{
                  finish: laid.finish,
                  marks: laid.complications.map(({ at }) => at),
                  fork: laid.fork,
                }}
                drawn={!!route}
                onChange={setRoute}
              />
            )}
          </>
        ) : (
          <p class="cj-muted">{t("chase.editor.hidden")}</p>
        )}
      </Panel>
      {fighters(everyone).length > 0 && (
        <div class="cj-row cj-spread">
          <Toggle label={t("chase.start.keep-order")} value={keepOrder} onChange={setKeepOrder} />
          {order.length < fighters(everyone).length && (
            <Button small icon="swords" onClick={() => changeSides(guess(fighters(everyone)))}>
              {t("chase.start.from-combat")}
            </Button>
          )}
        </div>
      )}
      <div class="cj-columns">
        {(["quarry", "pursuers"] as const).map((side) => (
          <Runners
            key={side}
            side={side}
            sides={sides}
            starters={starters}
            onSides={changeSides}
            onStart={(character, feet) => setTyped({ ...typed, [character]: feet })}
          />
        ))}
      </div>
      <Forecast
        terms={terms}
        seats={seats}
        onSuggestion={(feet) => setTyped({ ...typed, ...withHeadStart(starters, feet) })}
      />
    </Form>
  );
}
