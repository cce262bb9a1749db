// A crane's inspection, as it is put before the inspector.
import type { Site } from '../customers/tables.ts';
import type { DefectColumns } from '../defects/defect.ts';
import { craneName, identityOf } from '../equipment/identity.ts';
import type { Hoist } from '../equipment/tables.ts';
import type { Answers } from '../forms/answers.ts';
import { CORRECTED, STILL_PRESENT } from '../forms/crane-lines.ts';
import { SEVERITY_LABELS, type Definition, type Role } from '../forms/definition.ts';
import { expand, type Subject } from '../forms/expand.ts';
import {
  plainLine,
  type Template,
  type TemplateLine,
  type TemplateName,
} from '../forms/template.ts';
import { formatDate } from '../wall-time.ts';
import { factOf, REASON_LINE } from './read-out.ts';

export interface Occasion extends Subject {
  site: Pick<Site, 'customer_name' | 'name' | 'address'> | null;
  openFindings: DefectColumns[];
}

export function inspectionForm(
  heading: TemplateName,
  definition: Definition,
  occasion: Occasion,
): Template {
  const { crane, site, openFindings } = occasion;
  return {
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
}

function carryingLine(finding: DefectColumns): TemplateLine {
  const { id, part, description, severity, check_key, photos, reported_by, reported_at } = finding;
  const found = `${severity ? SEVERITY_LABELS[severity] : 'Found'}, ${formatDate(reported_at.slice(0, 10), 'MMM yyyy')}`;
  return {
    ...plainLine(`finding:${id}`, part, 'multiple_choice'),
    section: 'Open findings',
    help_text: `${found}: ${description}`,
    default_value: `${STILL_PRESENT}, ${CORRECTED}`,
    carries: { id, check: check_key, severity, photos, reported_by },
  };
}

/** Only facts. No check and no reading is ever answered for the inspector. */
export function factsOf({ lines }: Template, hoists: Hoist[], inspector: string): Answers {
  const answers: Answers = {};
  for (const { id, role, medium_choices, hoist: named } of lines) {
    const hoist = hoists.find((candidate) => candidate.id === named?.id);
    const known: Partial<Record<Role, string | null>> = {
      inspector,
      medium: hoist?.medium && medium_choices?.[hoist.medium],
      hook_id: hoist?.hook_id,
      rope_id: hoist?.rope_id,
    };
    const value = role && known[role];
    if (value) answers[id] = { type: 'text', value };
  }
  return answers;
}

/** The record that a crane was not inspected. */
export function skippedForm({ definition: _, ...form }: Template): Template {
  return {
    ...form,
    name: `${form.name}: not inspected`,
    lines: [plainLine(REASON_LINE, 'Why it was not inspected', 'long_text')],
    crane: form.crane && { ...form.crane, is_skipped: true },
  };
}

/** The signed form again, to be mended and signed anew. */
export function amendmentOf(
  formId: string,
  form: Template,
  signed: Answers,
): { template: Template; answers: Answers } {
  const reason = {
    ...plainLine(REASON_LINE, 'Reason for the amendment', 'long_text'),
    section: 'Amendment',
  };
  const kept = Object.entries(signed).filter(
    ([line, { type }]) => type !== 'signature' && line !== REASON_LINE,
  );
  return {
    template: {
      ...form,
      lines: [
        reason,
        ...form.lines
          .filter(({ id }) => id !== REASON_LINE)
          .map((line) => asRegistered(line, signed)),
      ],
      crane: form.crane && {
        ...form.crane,
        amends: formId,
        first_id: form.crane.first_id ?? formId,
      },
    },
    answers: Object.fromEntries(kept),
  };
}

/** What a signed form gave the register, its amendment can correct. */
function asRegistered(line: TemplateLine, signed: Answers): TemplateLine {
  const answer = signed[line.id];
  const [registered] = Object.values((answer && factOf({ line, answer })) ?? {});
  return { ...line, registered };
}
