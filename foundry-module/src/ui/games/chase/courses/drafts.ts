import { useEffect, useState } from "preact/hooks";
import type {
  ChaseCourse,
  ChaseCourseDraft,
  ChaseCourseLibrary,
  ChaseLaidCourse,
  ChaseRecipe,
  QueryInput,
} from "../../../../generated";
import type { Option } from "../../../kit";
import { type Session, useSession } from "../../../session";
import { line, word } from "../../../words";

const SETTLE_MS = 120;

export const SCENERIES: readonly ChaseRecipe["scenery"][] = [
  "streets",
  "rooftops",
  "sewers",
  "market",
  "forest",
  "open-country",
];

export function wordOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: word(value) }));
}

export function askForDraft(session: Session, query: QueryInput): Promise<ChaseCourseDraft | null> {
  return session.find("chase.course-draft", { tag: "consult", query });
}

/** The GM's own courses. */
export function shelvedCourses(session: Session): ChaseCourse[] {
  return session.store.shelf.value.filter((item) => item.tag === "chase.course");
}

export function useOnline(): boolean {
  return useSession().link.connection.value.state === "online";
}

/** The bundled courses and complications; null until they arrive. */
export function useLibrary(): ChaseCourseLibrary | null {
  const session = useSession();
  const online = useOnline();
  const [library, setLibrary] = useState<ChaseCourseLibrary | null>(null);
  useEffect(() => {
    if (!online || library) return;
    const query = { tag: "chase.list-courses" } as const;
    session.find("chase.course-library", { tag: "consult", query }).then(setLibrary);
  }, [online]);
  return library;
}

interface Checked {
  /** The latest version of the course that had no mistake. */
  laid: ChaseLaidCourse | null;
  mistake: string | null;
}

/** The server's reading of a course, kept up to date as it is edited. */
export function useChecked(course: ChaseCourse | null): Checked {
  const { link } = useSession();
  const [checked, setChecked] = useState<Checked>({ laid: null, mistake: null });
  useEffect(() => {
    if (!course) return;
    let current = true;
    const check = async () => {
      const query = { tag: "chase.check-course", course } as const;
      const { finding, refusal } = await link.send({ tag: "consult", query });
      if (!current) return;
      setChecked(({ laid }) => ({
        laid: finding?.tag === "chase.course-draft" ? finding.laid : laid,
        mistake: refusal && line(refusal),
      }));
    };
    const timer = setTimeout(check, checked.laid ? SETTLE_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [course, useOnline()]);
  return checked;
}
