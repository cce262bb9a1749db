import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportedDefects } from '#shared/inspection/defects/from-answers.ts';
import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import { equipmentOf } from '#shared/inspection/forms/filling.ts';
import { settledKindSchema, stepOf } from '#shared/inspection/forms/kinds.ts';
import { unitsOf } from '#shared/inspection/forms/named-equipment.ts';
import { ownDateOf } from '#shared/inspection/forms/own-date.ts';
import { comparableAnswers } from '#shared/inspection/forms/same-answers.ts';
import { plainLine, type Template, type TemplateLine } from '#shared/inspection/forms/template.ts';
import { isSameName } from '#shared/inspection/templates/names.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { anyDay, evaluate } from '#tests/support/agreement.ts';
import { SEEDED } from '#tests/support/property.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('the app and the server count each kind of form as the same ticket step', async () => {
  for (const kind of [...settledKindSchema.options, null])
    expect(stepOf(kind)).toBe(
      await evaluate(company, "private.step_of(nullif($1, ''))", kind ?? ''),
    );
});

test('the app and the server take the same template names to be the same', async () => {
  const spacing = fc.string({ unit: fc.constantFrom(' ', '\t', '\u00a0', '\u2003'), maxLength: 2 });
  const anyName = fc
    .tuple(
      spacing,
      fc.constantFrom('jsa', 'JSA'),
      spacing,
      fc.constantFrom('café', 'CAFÉ', 'cafe'),
      spacing,
    )
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(anyName, anyName, async (one, other) => {
      expect(isSameName(one, other)).toBe(
        await evaluate(company, 'private.plain_name($1) = private.plain_name($2)', one, other),
      );
    }),
    SEEDED,
  );
});

test('the app and the server take the same two sets of answers to be the same', async () => {
  const anyAnswer = fc.constantFrom<Answer[]>(
    { type: 'text', value: 'Yes' },
    { value: 'Yes', type: 'text' },
    { type: 'text', value: 'No' },
    { type: 'signature', png: 'AAAA' },
    { type: 'signature', png: 'BBBB' },
  );
  const anyAnswers = fc.dictionary(fc.constantFrom('a', 'b'), anyAnswer);
  await fc.assert(
    fc.asyncProperty(anyAnswers, anyAnswers, async (one, other) => {
      const onServer = await evaluate(
        company,
        'private.comparable_answers($1::text::jsonb) = private.comparable_answers($2::text::jsonb)',
        one,
        other,
      );
      expect(comparableAnswers(one).join() === comparableAnswers(other).join()).toBe(onServer);
    }),
    SEEDED,
  );
});

type Question = Pick<TemplateLine, 'type' | 'role'> & { answer: Answer | undefined };

function anyQuestion(units: string[]): fc.Arbitrary<Question> {
  const description = fc.constantFrom('', 'Cracked');
  const day = fc.oneof(anyDay('2026-03-08', 5), fc.constant('1999-12-31'));
  const question = (
    type: TemplateLine['type'],
    role: Question['role'],
    answer: fc.Arbitrary<Answer>,
  ) =>
    fc.record({
      type: fc.constant(type),
      role: fc.constantFrom(role, role, undefined),
      answer: fc.option(answer, { nil: undefined }),
    });

  return fc.oneof(
    question(
      'date',
      'form_date',
      day.map((value) => ({ type: 'text', value })),
    ),
    question(
      'datetime',
      'form_date',
      day.map((value) => ({ type: 'text', value: `${value}T07:30` })),
    ),
    question(
      'relationship',
      'unit',
      fc
        .constantFrom(...units, null)
        .map((equipment_id) => ({ type: 'reference', key: '1', label: 'Unit', equipment_id })),
    ),
    question(
      'condition',
      undefined,
      fc.record({
        type: fc.constant('condition'),
        status: fc.constantFrom('Satisfactory', 'Unsatisfactory', 'N/A'),
        description,
      }),
    ),
    question(
      'reading',
      undefined,
      fc.record({
        type: fc.constant('reading'),
        value: fc.constant('2'),
        failure: fc.constantFrom(undefined, 'Too wide.'),
        description,
      }),
    ),
  );
}

function formOf(questions: Question[]) {
  const lines = questions.map(({ type, role }, index) => ({
    ...plainLine(`q${index}`, `Question ${index}`, type),
    role,
  }));
  const template: Template = {
    id: '5',
    name: 'Demo',
    version: '1',
    kind: 'inspection',
    format: 3,
    lines,
  };
  const answers: Answers = Object.fromEntries(
    questions.flatMap(({ answer }, index) => (answer ? [[`q${index}`, answer]] : [])),
  );
  return { template, answers };
}

test('the app and the server read the same date, units and defects out of a form', async () => {
  const person = await company.hire();
  const units = (await company.sql('select id from equipment order by id limit 3')).map(({ id }) =>
    String(id),
  );
  const submitted_at = new Date('2026-03-10T23:30Z');

  await fc.assert(
    fc.asyncProperty(
      fc.array(anyQuestion(units), { size: 'medium', maxLength: 12 }),
      async (questions) => {
        const { template, answers } = formOf(questions);
        const id = randomUUID();
        const form = {
          template,
          answers,
          submitted_at,
          user_id: person.id,
          equipment_id: equipmentOf(template, answers),
        };
        await evaluate(company, "private.insert_row('form_submissions', $1, $2::text::jsonb)", id, {
          ...form,
          template_id: template.id,
          template_name: template.name,
        });

        const [stored] = await company.sql(
          `select private.own_date(form)::text as date, to_jsonb(coalesce(other_units, '{}')) as other_units
         from form_submissions as form where id = $1`,
          id,
        );
        expect(ownDateOf(template, answers, submitted_at)).toBe(stored.date);
        expect(unitsOf(template, answers).slice(1)).toEqual(stored.other_units);
        const defects = reportedDefects(template, answers)
          .map(({ lineId, ...defect }) => ({ ...defect, id: mirroredId(id, lineId) }))
          .sort((one, other) => (one.id < other.id ? -1 : 1));
        expect(defects).toEqual(
          await company.sql(
            'select id, equipment_id, part, description, photos from defects where submission_id = $1 order by id',
            id,
          ),
        );
      },
    ),
    { ...SEEDED, numRuns: 150 },
  );
});
