/** The ways to a first draft: a ready or saved course, a blank one, the generator, or a file. */
import { useState } from "preact/hooks";
import type { ChaseCourse, ChaseCourseLibrary, ChaseRecipe } from "../../../../generated";
import {
  Button,
  Choices,
  DistanceField,
  Field,
  Fold,
  Form,
  NumberField,
  SelectField,
  Toggle,
} from "../../../kit";
import { useSession } from "../../../session";
import { t, word } from "../../../words";
import { askForDraft, SCENERIES, shelvedCourses, wordOptions } from "./drafts";

const MOST_BYTES = 500_000;
const MOST_SEED = 1_000_000_000;
const DIFFICULTIES = ["easy", "medium", "hard"] as const;

interface SourceProps {
  onOpen(course: ChaseCourse): void;
}

export function blankCourse(): ChaseCourse {
  return {
    tag: "chase.course",
    id: "new",
    name: t("chase.editor.untitled"),
    environment: "heavy-cover",
    sight: null,
    finish: 300,
    ending: "",
    milestones: [],
    side_route: null,
  };
}

export function Sources({ library, onOpen }: SourceProps & { library: ChaseCourseLibrary }) {
  const courses = [...shelvedCourses(useSession()), ...library.ready];
  return (
    <>
      <div class="cj-row">
        <SelectField
          label={t("chase.editor.open")}
          value={null}
          options={[
            { value: null, label: t("chase.editor.choose") },
            ...courses.map(({ name }, place) => ({ value: place, label: word(name) })),
          ]}
          onChange={(place) => place === null || onOpen(courses[place])}
        />
        <Button icon="plus" onClick={() => onOpen(blankCourse())}>
          {t("chase.editor.new")}
        </Button>
        <Import onOpen={onOpen} />
      </div>
      <Fold summary={t("chase.generator.title")}>
        <Generator onOpen={onOpen} />
      </Fold>
    </>
  );
}

function Import({ onOpen }: SourceProps) {
  const session = useSession();
  const refuse = (key: string, file: File) => {
    session.notice.value = { text: t(key, { name: file.name, most: MOST_BYTES / 1000 }), refusal: true };
  };
  const read = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    // The same file, once mended, must count as a change.
    input.value = "";
    if (!file) return;
    if (file.size > MOST_BYTES) return refuse("chase.editor.too-large", file);
    let text: string;
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      return refuse("chase.editor.unreadable", file);
    }
    session.notice.value = null;
    const draft = await askForDraft(session, { tag: "chase.import-course", text });
    if (draft) onOpen(draft.course);
  };
  return (
    <Field label={t("chase.editor.import")}>
      {(ties) => (
        <input type="file" accept=".toml,.txt" {...ties} onChange={(event) => read(event.currentTarget)} />
      )}
    </Field>
  );
}

function Generator({ onOpen }: SourceProps) {
  const session = useSession();
  const [recipe, setRecipe] = useState<ChaseRecipe>({
    scenery: "streets",
    length: 400,
    difficulty: "medium",
    environment: null,
    fork: false,
    seed: 1,
  });
  const change = (part: Partial<ChaseRecipe>) => setRecipe({ ...recipe, ...part });
  const generate = async (seed: number) => {
    change({ seed });
    const draft = await askForDraft(session, { tag: "chase.generate-course", recipe: { ...recipe, seed } });
    if (draft) onOpen(draft.course);
  };
  return (
    <Form onSubmit={() => generate(recipe.seed)}>
      <Choices
        label={t("chase.generator.scenery")}
        value={recipe.scenery}
        options={wordOptions(SCENERIES)}
        onChange={(scenery) => change({ scenery })}
      />
      <div class="cj-row">
        <Choices
          label={t("chase.generator.difficulty")}
          value={recipe.difficulty}
          options={DIFFICULTIES.map((value) => ({ value, label: t(`chase.generator.${value}`) }))}
          onChange={(difficulty) => change({ difficulty })}
        />
        <DistanceField
          label={t("chase.editor.length")}
          value={recipe.length}
          min={100}
          max={50_000}
          onChange={(length) => change({ length })}
        />
        <NumberField
          label={t("chase.generator.seed")}
          value={recipe.seed}
          min={0}
          max={MOST_SEED}
          onChange={(seed) => change({ seed })}
        />
        <Toggle label={t("chase.generator.fork")} value={recipe.fork} onChange={(fork) => change({ fork })} />
      </div>
      <div class="cj-row">
        <Button type="submit">{t("chase.generator.generate")}</Button>
        <Button icon="d20" onClick={() => generate(Math.floor(Math.random() * 10_000))}>
          {t("chase.generator.reroll")}
        </Button>
      </div>
    </Form>
  );
}
