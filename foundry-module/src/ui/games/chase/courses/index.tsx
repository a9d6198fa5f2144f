import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { ChaseCourse } from "../../../../generated";
import { Button, ConfirmButton, Form, Warning } from "../../../kit";
import { useSession } from "../../../session";
import { t, word } from "../../../words";
import { shelvedCourses, useChecked, useLibrary } from "./drafts";
import { CourseFields } from "./fields";
import { CoursePicture } from "./picture";
import { blankCourse, Sources } from "./sources";

interface Draft {
  course: ChaseCourse;
  /** The id of the saved course that saving replaces. */
  savedAs: string | null;
}

/** The latest edits outlive the screen, so that no stray click loses them. */
const unsaved = signal<Draft | null>(null);

interface CoursesProps {
  from?: ChaseCourse | null;
  /** Offers to run the course as it stands, saved or not. */
  onUse?(course: ChaseCourse): void;
}

/** The course editor. */
export function Courses({ from, onUse }: CoursesProps) {
  const session = useSession();
  const library = useLibrary();
  const shelved = shelvedCourses(session);
  const draftOf = (course: ChaseCourse): Draft => ({
    course: inOwnWords(course),
    savedAs: shelved.includes(course) ? course.id : null,
  });
  const [draft, setDraft] = useState(() => draftOf(from ?? blankCourse()));
  const { course, savedAs } = draft;
  const { laid, mistake } = useChecked(course);
  if (!session.seesSecrets.value) return <p class="cj-muted">{t("chase.editor.hidden")}</p>;
  if (!library) return null;

  const change = (part: Partial<ChaseCourse>) => {
    unsaved.value = { savedAs, course: { ...course, ...part } };
    setDraft(unsaved.value);
  };
  const named = () => ({ ...course, id: savedAs ?? freeId(course.name, [...shelved, ...library.ready]) });
  const sound = () => session.tell({ tag: "consult", query: { tag: "chase.check-course", course } });
  const save = async () => {
    const item = named();
    if (!(await sound()) || !(await session.tell({ tag: "shelve", item }))) return;
    if (unsaved.value === draft) unsaved.value = null;
    setDraft((now) => ({ ...now, savedAs: item.id }));
    session.notice.value = { text: t("chase.editor.saved", { name: item.name }), refusal: false };
  };
  const remove = async () => {
    const item = shelved.find(({ id }) => id === savedAs);
    if (item && (await session.tell({ tag: "shelve", item, remove: true })))
      setDraft({ course, savedAs: null });
  };
  const exportFile = async () => {
    const query = { tag: "chase.export-course", course: named() } as const;
    const file = await session.find("chase.course-file", { tag: "consult", query });
    if (file) session.platform.saveFile(file.name, file.text);
  };
  const left = unsaved.value;

  return (
    <div class="cj-stack chase-editor">
      <Sources library={library} onOpen={(opened) => setDraft(draftOf(opened))} />
      {left && left !== draft && (
        <div>
          <Button small icon="undo" onClick={() => setDraft(left)}>
            {t("chase.editor.resume", { name: left.course.name })}
          </Button>
        </div>
      )}
      <Form onSubmit={save}>
        <div class="chase-editor-top">
          {laid && <CoursePicture course={laid} />}
          <div role="status">{mistake && <Warning>{mistake}</Warning>}</div>
        </div>
        <div class="cj-row">
          {onUse && (
            <Button kind="primary" icon="play" onClick={async () => (await sound()) && onUse(course)}>
              {t("chase.editor.use")}
            </Button>
          )}
          <Button type="submit" icon="tick">
            {t("chase.editor.save")}
          </Button>
          <Button icon="save" onClick={exportFile}>
            {t("chase.editor.export")}
          </Button>
          {savedAs && (
            <ConfirmButton
              kind="quiet"
              question={t("chase.editor.really-delete", { name: course.name })}
              onClick={remove}
            >
              {t("chase.editor.delete")}
            </ConfirmButton>
          )}
        </div>
        <CourseFields course={course} laid={laid} library={library} change={change} />
      </Form>
    </div>
  );
}

/** A bundled course names its strings. Whoever edits it wants the text. */
function inOwnWords(course: ChaseCourse): ChaseCourse {
  const side = course.side_route;
  return {
    ...course,
    name: word(course.name),
    ending: word(course.ending),
    side_route: side && { ...side, name: side.name && word(side.name) },
  };
}

function freeId(name: string, taken: readonly ChaseCourse[]): string {
  const base =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "course";
  let id = base;
  for (let number = 2; taken.some((course) => course.id === id); number++) id = `${base}-${number}`;
  return id;
}
