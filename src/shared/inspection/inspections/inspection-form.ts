// Builds the form for a crane's inspection.
import { formatDate } from '../../platform/wall-time.ts';
import type { Site } from '../../register/customers/tables.ts';
import { craneName, identityOf } from '../../register/equipment/identity.ts';
import type { DefectColumns } from '../defects/defect.ts';
import type { Answers } from '../forms/answers.ts';
import { CORRECTED, STILL_PRESENT } from '../forms/crane-lines.ts';
import { SEVERITY_LABELS, type Definition } from '../forms/definition.ts';
import { expand } from '../forms/form-lines.ts';
import { withoutFailure } from '../forms/reading-limits.ts';
import {
  plainLine,
  type Template,
  type TemplateLine,
  type TemplateName,
} from '../forms/template.ts';
import { checkOf, type CraneRecord } from './current-limits.ts';
import { withHistory } from './history-lines.ts';
import { AMENDMENT_LINE, factOf, REASON_LINE } from './read-out.ts';
import type { Inspection } from './tables.ts';

export interface Occasion extends CraneRecord {
  site: Pick<Site, 'customer_name' | 'name' | 'address'> | null;
}

export function inspectionForm(
  heading: TemplateName,
  definition: Definition,
  occasion: Occasion,
): Template {
  const { crane, site, findings } = occasion;
  const openFindings = findings
    .filter(({ status, is_internal }) => status === 'open' && !is_internal)
    .map((finding) => ({ ...finding, check_key: checkOf(occasion, finding) }))
    .reverse();
  const form = {
    ...heading,
    definition,
    lines: [...openFindings.map(carryingLine), ...expand(definition, occasion)],
    crane: {
      id: crane.id,
      name: craneName(crane),
      identity: identityOf(crane),
      crane_type: crane.crane_type,
      customer: site?.customer_name ?? null,
      site: site && [site.name, site.address].filter(Boolean).join('\n'),
      purpose: definition.purpose ?? 'other',
    },
  };
  return withHistory(form, occasion);
}

function carryingLine(finding: DefectColumns): TemplateLine {
  const { id, part, description, severity, check_key, photos, reported_by, reported_at } = finding;
  const found = `${severity ? SEVERITY_LABELS[severity] : 'Found'}, ${formatDate(reported_at.slice(0, 10), 'MMM yyyy')}`;
  return {
    ...plainLine(`finding:${id}`, part, 'multiple_choice'),
    section: 'Open findings',
    help_text: `${found}: ${description}`,
    default_value: `${STILL_PRESENT}, ${CORRECTED}`,
    carries: {
      id,
      check: check_key,
      severity,
      photos,
      reported_by,
      note: withoutFailure(description),
    },
  };
}

/** Prefills known facts, such as identifiers. Checks and readings are never prefilled. */
export function factsOf({ lines }: Template, inspector: string): Answers {
  const answers: Answers = {};
  for (const { id, role, medium_choices, registered } of lines) {
    const medium =
      registered === 'rope' || registered === 'chain' ? medium_choices?.[registered] : undefined;
    const value = role === 'inspector' ? inspector : role === 'medium' ? medium : registered;
    if (role && value) answers[id] = { type: 'text', value };
  }
  return answers;
}

const NOT_INSPECTED = plainLine(REASON_LINE, 'Why it was not inspected', 'long_text');

/** The record that a crane was not inspected. */
export function skippedForm({ definition: _, ...form }: Template): Template {
  return {
    ...form,
    name: `${form.name}: not inspected`,
    lines: [NOT_INSPECTED],
    crane: form.crane && { ...form.crane, is_skipped: true },
  };
}

/** A copy of a signed form, to be corrected and signed again. */
export function amendmentOf(
  { id, reason }: Pick<Inspection, 'id' | 'reason'>,
  form: Template,
  signed: Answers,
): { template: Template; answers: Answers } {
  // In format 2, an amendment's reason was stored in the line for why a crane was not inspected.
  const isReason = (lineId: string): boolean => [REASON_LINE, AMENDMENT_LINE].includes(lineId);
  const isSkipped = form.crane?.is_skipped === true;
  const kept = Object.entries(signed)
    .filter(([lineId, { type }]) => type !== 'signature' && !isReason(lineId))
    // An original size has been saved to the register by now, and must be corrected there.
    .map(
      ([lineId, answer]) =>
        [lineId, answer.type === 'reading' ? { ...answer, original: undefined } : answer] as const,
    );
  return {
    template: {
      ...form,
      lines: [
        {
          ...plainLine(AMENDMENT_LINE, 'Reason for the amendment', 'long_text'),
          section: 'Amendment',
        },
        ...(isSkipped ? [NOT_INSPECTED] : []),
        ...form.lines
          .filter((line) => !isReason(line.id))
          .map((line) => asRegistered(line, signed)),
      ],
      crane: form.crane && { ...form.crane, amends: id, first_id: form.crane.first_id ?? id },
    },
    answers: {
      ...Object.fromEntries(kept),
      ...(isSkipped && { [REASON_LINE]: { type: 'text', value: reason ?? '' } }),
    },
  };
}

/** An amendment can correct a value that the signed form saved to the register. */
function asRegistered(line: TemplateLine, signed: Answers): TemplateLine {
  const answer = signed[line.id];
  return { ...line, registered: (answer && factOf({ line, answer })) ?? undefined };
}
