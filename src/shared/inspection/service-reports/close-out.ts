// The form on which the technician sums up, and the customer signs.
import { z } from 'zod';
import { answerAsText, type Answers } from '../forms/answers.ts';
import { REPORT_ID } from '../forms/shipped/index.ts';
import { plainLine, type Template, type TemplateLine } from '../forms/template.ts';
import { reportTitle, type Report } from './report.ts';

const [SIGNS, ABSENT, REFUSES] = ['Signs', 'Absent', 'Refuses to sign'];
const NOT_REPAIRED = 'not_repaired:';
const when = (...is: string[]): Pick<TemplateLine, 'when'> => ({ when: { line: 'customer', is } });

/** `unrepaired` are the findings that the ticket was to repair and that are still open. Each needs a reason. */
export function closeOutForm(
  report: Report,
  unrepaired: readonly { id: string; title: string }[],
): Template {
  return {
    id: REPORT_ID,
    name: reportTitle(report),
    version: '2',
    kind: 'inspection',
    report,
    lines: [
      ...unrepaired.map(({ id, title }) => ({
        ...plainLine(NOT_REPAIRED + id, `Why it was not repaired: ${title}`, 'text'),
        help_text: 'If it was, tap Mark Repaired above.',
      })),
      {
        ...plainLine('summary', 'Summary', 'long_text'),
        help_text: 'What you did, and what the customer should do next.',
      },
      {
        ...plainLine('customer', 'The customer', 'multiple_choice'),
        default_value: [SIGNS, ABSENT, REFUSES].join(),
      },
      { ...plainLine('name', 'Name', 'text'), ...when(SIGNS, REFUSES) },
      { ...plainLine('title', 'Title', 'text'), ...when(SIGNS) },
      {
        ...plainLine('signature', 'Customer signature', 'signature'),
        ...when(SIGNS),
        help_text: 'I have been shown this report.',
      },
    ],
  };
}

export const closeOutSchema = z.object({
  summary: z.string(),
  outcome: z.string(),
  signature: z.string().nullable(),
  /** Why a repair was not made, by its finding's id. */
  not_repaired: z.record(z.string(), z.string()),
});

export function closeOutOf(answers: Answers): z.infer<typeof closeOutSchema> {
  const said = (line: string): string => (answers[line] ? answerAsText(answers[line]) : '');
  const outcomes: Partial<Record<string, string>> = {
    [SIGNS]: `Signed by ${said('name')}, ${said('title')}`,
    [REFUSES]: `${said('name')} refused to sign`,
    [ABSENT]: 'Nobody was there to sign',
  };
  const { signature } = answers;
  return {
    summary: said('summary'),
    outcome: outcomes[said('customer')] ?? '',
    signature: signature?.type === 'signature' ? signature.png : null,
    not_repaired: Object.fromEntries(
      Object.keys(answers)
        .filter((line) => line.startsWith(NOT_REPAIRED))
        .map((line) => [line.slice(NOT_REPAIRED.length), said(line)]),
    ),
  };
}
