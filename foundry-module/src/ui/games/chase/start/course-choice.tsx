import { useEffect, useState } from "preact/hooks";
import type { ChaseCourse, ChaseCourseDraft, ChaseRecipe } from "../../../../generated";
import { Button, SelectField } from "../../../kit";
import { useSession } from "../../../session";
import { t, word } from "../../../words";
import { SCENERIES, shelvedCourses, useLibrary, useOnline, wordOptions } from "../courses/drafts";
import { proposeCourse } from "./at-once";
import type { Starter } from "./lineup";

/** The lead may change by this much before the proposed course is too short for it. */
const LEAD_SLACK = 50;

export interface Proposal {
  draft: ChaseCourseDraft | null;
  again(scenery: ChaseRecipe["scenery"] | null): void;
}

/** A fresh course that suits the quarry. */
export function useProposal(starters: readonly Starter[]): Proposal {
  const session = useSession();
  const online = useOnline();
  const [draft, setDraft] = useState<ChaseCourseDraft | null>(null);
  const [wish, setWish] = useState<{ scenery: ChaseRecipe["scenery"] | null }>({ scenery: null });
  const quarry = starters.filter(({ role }) => role === "quarry");
  const suits = quarry.map(({ seat, feet }) => [seat.character, Math.floor(feet / LEAD_SLACK)]).join();
  useEffect(() => {
    let current = online;
    if (online)
      proposeCourse(session, starters, wish.scenery).then((found) => current && found && setDraft(found));
    return () => {
      current = false;
    };
  }, [suits, wish, online || !!draft]);
  return { draft, again: (scenery) => setWish({ scenery }) };
}

interface CourseChoiceProps {
  proposal: Proposal;
  /** Null is the proposed course. */
  chosen: ChaseCourse | null;
  onChoose(course: ChaseCourse | null): void;
  onEdit(): void;
}

export function CourseChoice({ proposal, chosen, onChoose, onEdit }: CourseChoiceProps) {
  const known = [...shelvedCourses(useSession()), ...(useLibrary()?.ready ?? [])];
  const place = chosen && known.findIndex((each) => JSON.stringify(each) === JSON.stringify(chosen));
  const scenery = proposal.draft?.recipe?.scenery;
  return (
    <div class="cj-row">
      <SelectField
        label={t("chase.start.course")}
        value={place}
        options={[
          { value: null, label: t("chase.start.proposed") },
          ...(chosen && place === -1
            ? [{ value: -1, label: t("chase.start.edited", { name: chosen.name }) }]
            : []),
          ...known.map(({ name }, value) => ({ value, label: word(name) })),
        ]}
        onChange={(value) => onChoose(value === null ? null : (known[value] ?? chosen))}
      />
      {!chosen && scenery && (
        <>
          <SelectField
            label={t("chase.generator.scenery")}
            value={scenery}
            options={wordOptions(SCENERIES)}
            onChange={proposal.again}
          />
          <Button icon="d20" onClick={() => proposal.again(scenery)}>
            {t("chase.start.another")}
          </Button>
        </>
      )}
      <Button icon="quill" onClick={onEdit}>
        {t("chase.start.edit")}
      </Button>
    </div>
  );
}
