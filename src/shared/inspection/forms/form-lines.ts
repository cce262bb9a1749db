import type { Crane, Hoist } from '../../register/equipment/tables.ts';
import {
  fittedPart,
  hoistsInUse,
  type Part,
  type Register,
} from '../../register/hooks-and-ropes/parts.ts';
import type { Reading } from './crane-lines.ts';
import {
  componentKindOf,
  ruleFor,
  type DefinedQuestion,
  type Definition,
  type Section,
} from './definition.ts';
import { convertBounds } from './reading-limits.ts';
import { plainLine, type TemplateLine } from './template.ts';

/** The crane, hoists and parts that an inspection form is built for. */
export interface Subject extends Register {
  crane: Crane;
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
    const hoists = run[0]?.for_each_hoist ? hoistsInUse(subject ?? { hoists: [] }) : [undefined];
    return hoists.flatMap((hoist) => {
      const idOf = (key: string): string =>
        hoist && perHoist.has(key) ? `${hoist.id}:${key}` : key;
      return run.flatMap(({ title, questions }) =>
        questions.map((question) => ({
          ...lineFrom(question, idOf),
          rule: ruleFor(question, type ?? null),
          section: hoist ? `${hoist.name}: ${title}` : title,
          ...factsFor(question, subject, hoist),
        })),
      );
    });
  });
}

/** Adjacent per-hoist sections are grouped, so that the inspector finishes one hoist before the next. */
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

function factsFor(
  question: DefinedQuestion,
  subject: Subject | null,
  hoist: Hoist | undefined,
): Pick<TemplateLine, 'hoist' | 'component' | 'registered' | 'reading'> {
  const kind = componentKindOf(question);
  const part = subject && hoist && kind ? fittedPart(subject, hoist.id, kind) : undefined;
  const isIdentifier = question.role === 'hook_id' || question.role === 'rope_id';
  const registered = question.role === 'medium' ? hoist?.medium : isIdentifier && part?.identifier;
  return {
    hoist: hoist && { id: hoist.id, name: hoist.name },
    component: part && { id: part.id, kind: part.kind, number: part.number },
    registered: registered || undefined,
    reading: question.type === 'reading' ? readingFrom(question, subject, part) : undefined,
  };
}

/** Its baseline and last value come from the crane's history, in `withHistory`. */
function readingFrom(question: DefinedQuestion, subject: Subject | null, part?: Part): Reading {
  const { key, bounds = [], baseline: source, unit = '' } = question;
  const reading = { key, unit, bounds, baseline: null, baseline_from: null, last: null };
  if (source === 'capacity') return { ...reading, unit: subject?.crane.capacity_unit ?? '' };
  if (source === undefined || part === undefined) return reading;

  const inUnitOfPart = part.unit && convertBounds(bounds, unit, part.unit);
  return {
    ...reading,
    ...(inUnitOfPart && part.unit && { unit: part.unit, bounds: inUnitOfPart }),
    baseline_from: source,
  };
}
