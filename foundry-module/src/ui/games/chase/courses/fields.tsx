import type { ChaseCourse, ChaseCourseLibrary, ChaseLaidCourse, ChaseSideRoute } from "../../../../generated";
import { Button, DistanceField, Panel, SelectField, TextField, Toggle } from "../../../kit";
import { t, word } from "../../../words";
import { wordOptions } from "./drafts";
import { Milestones } from "./milestones";

const ENVIRONMENTS = ["open", "light-cover", "heavy-cover", "dense"] as const;
const LENGTH = { min: 5, max: 50_000 };

interface CourseFieldsProps {
  course: ChaseCourse;
  laid: ChaseLaidCourse | null;
  library: ChaseCourseLibrary;
  change(part: Partial<ChaseCourse>): void;
}

export function CourseFields(props: CourseFieldsProps) {
  const { course, laid, library, change } = props;
  return (
    <>
      <Panel title={t("chase.editor.course")} class="cj-stack">
        <div class="cj-row">
          <TextField
            required
            label={t("ui.name")}
            value={course.name}
            onChange={(name) => change({ name })}
          />
          <DistanceField
            label={t("chase.editor.finish")}
            {...LENGTH}
            value={course.finish}
            onChange={(finish) => change({ finish })}
          />
          <SelectField
            label={t("chase.editor.environment")}
            value={course.environment}
            options={wordOptions(ENVIRONMENTS)}
            onChange={(environment) => change({ environment })}
          />
          <Toggle
            label={t("chase.editor.own-sight")}
            value={course.sight !== null}
            onChange={(own) => change({ sight: own ? (laid?.notice ?? LENGTH.min) : null })}
          />
          {course.sight !== null && (
            <DistanceField
              label={t("chase.editor.sight")}
              {...LENGTH}
              value={course.sight}
              onChange={(sight) => change({ sight })}
            />
          )}
        </div>
        <TextField
          label={t("chase.editor.ending")}
          rows={2}
          maxLength={500}
          value={course.ending}
          onChange={(ending) => change({ ending })}
        />
      </Panel>
      <Panel title={t("chase.editor.milestones")} class="cj-stack">
        <Milestones
          milestones={course.milestones}
          laid={laid?.complications ?? []}
          length={course.finish}
          library={library}
          onChange={(milestones) => change({ milestones })}
        />
      </Panel>
      <Panel title={t("chase.editor.side-route")} class="cj-stack">
        <SideRouteFields {...props} />
      </Panel>
    </>
  );
}

function SideRouteFields({ course, laid, library, change }: CourseFieldsProps) {
  const side = course.side_route;
  if (!side) {
    const third = 5 * Math.max(1, Math.round(course.finish / 15));
    const added = { name: null, leaves: third, rejoins: 2 * third, length: third, milestones: [] };
    return (
      <div>
        <Button small icon="plus" onClick={() => change({ side_route: added })}>
          {t("chase.editor.add-side-route")}
        </Button>
      </div>
    );
  }
  const changeSide = (part: Partial<ChaseSideRoute>) => change({ side_route: { ...side, ...part } });
  return (
    <>
      <div class="cj-row">
        <TextField
          label={t("ui.name")}
          value={side.name ?? ""}
          placeholder={word("side-route")}
          onChange={(name) => changeSide({ name: name || null })}
        />
        {(["leaves", "rejoins", "length"] as const).map((key) => (
          <DistanceField
            key={key}
            label={t(`chase.editor.${key}`)}
            value={side[key]}
            onChange={(value) => changeSide({ [key]: value })}
          />
        ))}
        <Button
          small
          kind="quiet"
          icon="cross"
          label={t("chase.editor.remove-side-route")}
          onClick={() => change({ side_route: null })}
        />
      </div>
      <small>{t("chase.editor.from-fork")}</small>
      <Milestones
        milestones={side.milestones}
        laid={laid?.fork?.complications ?? []}
        length={side.length}
        library={library}
        onChange={(milestones) => changeSide({ milestones })}
      />
    </>
  );
}
