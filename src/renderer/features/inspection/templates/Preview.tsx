import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { NIL } from 'uuid';
import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import { expand } from '#shared/inspection/forms/form-lines.ts';
import { stepOf } from '#shared/inspection/forms/kinds.ts';
import { inspectionForm, type Occasion } from '#shared/inspection/inspections/inspection-form.ts';
import type { EditedTemplate } from '#shared/inspection/templates/calls.ts';
import { withExactLimits } from '#shared/inspection/templates/exact-limits.ts';
import { equipmentTable, FIRST_HOIST, hoistsTable } from '#shared/register/equipment/tables.ts';
import { componentsTable } from '#shared/register/hooks-and-ropes/tables.ts';
import { layout } from '#renderer/components/layout.ts';
import { forgetTriedFiles, NO_DRAFT } from '#renderer/features/platform/files/preview-files.ts';
import { FormSections } from '../forms/FormSections.tsx';

const SAMPLE_PART = {
  ...componentsTable.blank,
  id: NIL,
  version: 0,
  hoist_id: NIL,
  created_at: null,
  author_name: null,
};

const SAMPLE = {
  crane: {
    ...equipmentTable.blank,
    id: NIL,
    version: 0,
    unit_number: 'Sample',
    capacity: '10',
    capacity_unit: 'ton',
    quickbase_record_id: null,
    deleted_at: null,
    merged_into: null,
  },
  hoists: [
    {
      ...hoistsTable.blank,
      id: NIL,
      version: 0,
      name: FIRST_HOIST,
      merged_into: null,
    },
  ],
  components: [
    { ...SAMPLE_PART, kind: 'hook', hook_throat: '2', hook_saddle: '2' },
    { ...SAMPLE_PART, kind: 'rope_or_chain', rope_diameter: '0.625', chain_length: '10' },
  ],
  site: null,
  findings: [],
  inspections: [],
  questions: {},
} satisfies Occasion;

const useStyles = makeStyles({
  tablet: {
    position: 'sticky',
    top: '8px',
    maxHeight: 'calc(100vh - 140px)',
    overflowY: 'auto',
    padding: '12px',
    border: `8px solid ${tokens.colorNeutralStroke1}`,
    borderRadius: '20px',
  },
});

/** The form as a tablet shows it. It can be tried, and keeps no answer. */
export function Preview({
  template: { id, name, kind, definition },
}: {
  template: EditedTemplate;
}): ReactElement {
  const [answers, setAnswers] = useState<Answers>({});
  const setAnswer = useCallback((lineId: string, answer: Answer | undefined) => {
    setAnswers(({ [lineId]: _replaced, ...others }) =>
      answer ? { ...others, [lineId]: answer } : others,
    );
  }, []);

  useEffect(() => forgetTriedFiles, []);

  const form = useMemo(() => {
    const heading = { id, name, version: '', kind: stepOf(definition.purpose ? null : kind) };
    const readable = withExactLimits(definition);
    return definition.purpose === null
      ? { ...heading, lines: expand(readable, null) }
      : inspectionForm(heading, readable, SAMPLE);
  }, [id, name, kind, definition]);

  return (
    <section
      aria-label="Preview"
      tabIndex={0}
      className={mergeClasses(layout.stack, useStyles().tablet)}
    >
      <p className={layout.muted}>Preview. Try it: nothing is saved.</p>
      <FormSections
        template={form}
        answers={answers}
        draftId={NO_DRAFT}
        showsProblem={false}
        setAnswer={setAnswer}
        holdSubmit={() => () => {}}
      />
    </section>
  );
}
