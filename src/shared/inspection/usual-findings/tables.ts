import { z } from 'zod';
import { choice, flag, requiredText, text, value } from '../../platform/schema/fields.ts';
import { BY_DISPATCH, defineTable } from '../../platform/schema/table.ts';
import { typedText } from '../../platform/values.ts';

export const SUBJECTS = { crane: ['Cranes'], vehicle: ['Vehicles'] };

/** What technicians often find, in the company's words. A form keeps a copy of what was picked. */
export const usualFindingsTable = defineTable('usual_findings', {
  audience: { of: 'everyone' },
  editing: {
    ...BY_DISPATCH,
    noun: 'usual finding',
    create: 'usual_finding.create',
    update: 'usual_finding.update',
  },
  knownBy: 'wording',
  fields: {
    subject: choice('Found on', SUBJECTS, 'crane'),
    /** The heading that it is listed under, such as "Hook". */
    part: requiredText('Part', 100),
    wording: requiredText('Wording', 300),
    severity: choice(
      'Severity',
      { safety: ['Safety'], repair: ['Repair'], monitor: ['Monitor'] },
      'repair',
    ),
    recommendation: text('Recommendation', 500),
    /** If there is no rule for the crane's type, the finding cites its question's rule. */
    rule: text('Rule', 200),
    rule_for: value(
      'Rules by type of crane',
      z.record(z.string(), typedText('A rule', 200)).catch({}),
      {
        initial: {},
        max: 2000,
      },
    ),
    /** The questions that offer it first. */
    question_keys: value('Questions', z.array(z.string()).catch([]), { initial: [], max: 5000 }),
    is_retired: flag('Retired'),
  },
});
export type UsualFinding = z.infer<typeof usualFindingsTable.row>;
