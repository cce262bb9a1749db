// The form on which the technician sums up, and the customer signs.
import { answerAsText, type Answers } from '../forms/answers.ts';
import { REPORT_ID } from '../forms/shipped/index.ts';
import { plainLine, type Template, type TemplateLine } from '../forms/template.ts';
import type { Report } from './report.ts';

const [SIGNS, ABSENT, REFUSES] = ['Signs', 'Absent', 'Refuses to sign'];
const when = (...is: string[]): Pick<TemplateLine, 'when'> => ({ when: { line: 'customer', is } });

export function closeOutForm(report: Report): Template {
  return {
    id: REPORT_ID,
    name: `Customer's report ${report.number}`,
    version: '1',
    kind: 'inspection',
    report,
    lines: [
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

export function closeOutOf(answers: Answers): {
  summary: string;
  outcome: string;
  signature: string | null;
} {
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
  };
}
