import type { Crane, Hoist } from '../equipment/tables.ts';
import type { Reading } from './crane-lines.ts';
import { ruleFor, type DefinedQuestion, type Definition, type Section } from './definition.ts';
import { plainLine, type TemplateLine } from './template.ts';

/** What a crane's inspection is made for. */
export interface Subject {
  crane: Crane;
  hoists: Hoist[];
  lastReading: (key: string, hoistId: string | null, part: number, unit: string) => Reading['last'];
}

/** A form's lines: each section that applies, once or for each hoist. */
export function expand({ sections }: Definition, subject: Subject | null): TemplateLine[] {
  const type = subject?.crane.crane_type;
  const applying = sections.filter(
    ({ crane_types }) => !crane_types?.length || !type || crane_types.includes(type),
  );
  const perHoist = new Set(
    sections
      .filter((section) => section.for_each_hoist)
      .flatMap(({ questions }) => questions.map(({ key }) => key)),
  );

  return inRuns(applying).flatMap((run) => {
    const hoists = run[0]?.for_each_hoist ? (subject?.hoists ?? []) : [undefined];
    return hoists.flatMap((hoist) => {
      const idOf = (key: string): string =>
        hoist && perHoist.has(key) ? `${hoist.id}:${key}` : key;
      return run.flatMap(({ title, questions }) =>
        questions.map((question) => ({
          ...lineFrom(question, idOf),
          rule: ruleFor(question, type ?? null),
          section: hoist ? `${hoist.name}: ${title}` : title,
          hoist: hoist && {
            id: hoist.id,
            name: hoist.name,
            hook_changes: hoist.hook_changes,
            rope_changes: hoist.rope_changes,
          },
          registered: registeredOf(question, hoist),
          reading: question.type === 'reading' ? readingFrom(question, subject, hoist) : undefined,
        })),
      );
    });
  });
}

/** Neighbours that repeat go together, so that the inspector finishes one hoist before the next. */
function inRuns(sections: Section[]): Section[][] {
  const runs: Section[][] = [];
  for (const section of sections) {
    const last = runs.at(-1);
    if (section.for_each_hoist && last?.[0]?.for_each_hoist) last.push(section);
    else runs.push([section]);
  }
  return runs;
}

function lineFrom(question: DefinedQuestion, idOf: (key: string) => string): TemplateLine {
  const { key, label, type, when, role, medium_choices, severity, recommendation } = question;
  return {
    ...plainLine(idOf(key), label, type),
    is_required: question.is_required,
    help_text: question.help_text ?? null,
    default_value: question.default_value ?? null,
    lists_equipment: type === 'relationship',
    when: when && { line: idOf(when.key), is: when.is },
    role,
    medium_choices,
    severity,
    recommendation,
  };
}

function readingFrom(
  question: DefinedQuestion,
  subject: Subject | null,
  hoist: Hoist | undefined,
): Reading {
  const { key, bounds = [], baseline: source } = question;
  const unit = (source === 'capacity' ? subject?.crane.capacity_unit : question.unit) ?? '';
  const isOfHook = source ? source.startsWith('hook') : key.startsWith('hook');
  const part = (isOfHook ? hoist?.hook_changes : hoist?.rope_changes) ?? 0;
  const common = {
    key,
    bounds,
    part,
    last: subject?.lastReading(key, hoist?.id ?? null, part, unit) ?? null,
  };

  if (source === 'capacity') {
    const baseline = hoist?.capacity ?? subject?.crane.capacity ?? null;
    return { ...common, unit, baseline, baseline_from: null };
  }
  return {
    ...common,
    unit,
    baseline: (source && hoist?.[source]) ?? null,
    baseline_from: (hoist && source) ?? null,
  };
}

function registeredOf({ role }: DefinedQuestion, hoist: Hoist | undefined): string | undefined {
  const isOfHoist = role === 'medium' || role === 'hook_id' || role === 'rope_id';
  return isOfHoist ? (hoist?.[role] ?? undefined) : undefined;
}
