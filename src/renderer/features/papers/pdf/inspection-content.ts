// A signed inspection of a crane: its readings in a table, and its checks in two columns.
import Fraction from 'fraction.js';
import type { Content } from 'pdfmake/interfaces';
import { answerAsText, isAnswered, type Answers } from '../../../../shared/forms/answers.ts';
import { STILL_PRESENT } from '../../../../shared/forms/crane-lines.ts';
import { SEVERITY_LABELS } from '../../../../shared/forms/definition.ts';
import { reportsFault, type FindingAnswer } from '../../../../shared/forms/findings.ts';
import {
  isFailedReading,
  readingInWords,
  valueOfReading,
} from '../../../../shared/forms/readings.ts';
import { limitInWords } from '../../../../shared/forms/bounds.ts';
import { withUnit } from '../../../../shared/units.ts';
import { inSections } from '../../../../shared/forms/shown.ts';
import { findingOf, partOf } from '../../../../shared/inspections/read-out.ts';
import type { FormPaper, PrintedLine } from '../../../../shared/papers/papers.ts';
import type { PrintedFinding } from '../../../../shared/reports/report.ts';
import { answerBlocks } from './answer-content.ts';
import { fact, subsection, table, type Block } from './blocks.ts';
import { CELL_GAP, TEXT_WIDTH } from './page-design.ts';
import { photoRows } from './photo-rows.ts';
import type { Pictures } from './pictures.ts';

const GUTTER = 3 * CELL_GAP;
const HALF = (TEXT_WIDTH - GUTTER) / 2;
const VERDICT_WIDTH = 74;

/** With `showsFaults`, each fault has its words and photos here. A report has them among its findings. */
export function inspectionBlocks(
  form: FormPaper,
  pictures: Pictures,
  showsFaults: boolean,
): Block[] {
  const { answers } = form;
  const lines = form.lines.filter(({ id }) => isAnswered(answers[id]));
  const isCheck = ({ type, id }: PrintedLine): boolean =>
    type === 'condition' || id.startsWith('finding:');
  const labelled = (line: PrintedLine): PrintedLine => ({ ...line, label: partOf(line) });
  const faults = lines.flatMap((line) => {
    const answer = answers[line.id];
    return showsFaults && reportsFault(line, answer) && answer.severity
      ? faultBlocks(line, answer, pictures)
      : [];
  });

  return [
    ...subsection('Findings', faults),
    ...subsection(
      'Readings',
      readingsTable(
        lines.filter(({ type }) => type === 'reading'),
        answers,
      ),
    ),
    ...subsection(
      'Checks',
      inSections(lines.filter(isCheck)).map((checks) => checksBlock(checks, answers)),
    ),
    ...subsection(
      'Record',
      lines
        .filter((line) => line.type !== 'reading' && !isCheck(line))
        .flatMap((line) => answerBlocks(labelled(line), form, pictures)),
    ),
  ];
}

function faultBlocks(line: PrintedLine, answer: FindingAnswer, pictures: Pictures): Block[] {
  const { part, ...finding } = findingOf(line, answer);
  return findingBlocks({ part, ...finding }, [], pictures);
}

export function findingBlocks(
  {
    part,
    severity,
    description,
    recommendation,
    rule,
    photos,
  }: Pick<
    PrintedFinding,
    'part' | 'severity' | 'description' | 'recommendation' | 'rule' | 'photos'
  >,
  more: (string | null)[],
  pictures: Pictures,
): Block[] {
  const shown = photos.flatMap(({ id }) => pictures.get(id) ?? []);
  const lead = severity
    ? [
        {
          text: SEVERITY_LABELS[severity],
          bold: true,
          style: severity === 'safety' ? 'alarm' : undefined,
        },
      ]
    : [];
  const words = [description, recommendation && `Recommended: ${recommendation}`, rule, ...more]
    .filter(Boolean)
    .join('\n');
  return [...fact(part, words, { lead, closes: shown.length === 0 }), ...photoRows(part, shown)];
}

function readingsTable(lines: PrintedLine[], answers: Answers): Block[] {
  const rows = lines.flatMap((line): Content[][] => {
    const [answer, { reading }] = [answers[line.id], line];
    if (answer?.type !== 'reading' || reading === undefined) return [];
    const { baseline, baseline_from, unit } = reading;
    const value = valueOfReading(line, answer);
    const isRated = baseline !== null && baseline_from === null;
    const share =
      isRated && value !== null
        ? `, ${new Fraction(value).div(baseline).mul(100).round().toString()}% of rated`
        : '';
    const measured = readingInWords(line, answer) + share;
    return [
      [
        partOf(line),
        isFailedReading(line, answer)
          ? { text: `${measured}, failed`, style: 'alarm' }
          : { text: measured, bold: true },
        baseline ? withUnit(baseline, unit) : baseline_from ? 'First reading' : '',
        limitInWords(reading) ?? '',
      ],
    ];
  });
  const columns = [
    { title: 'Reading' },
    { title: 'Measured', width: 76 },
    { title: 'Baseline', width: 62 },
    { title: 'Limit', width: 134 },
  ];
  return rows.length > 0 ? [table(columns, rows)] : [];
}

function checksBlock(
  { title, lines }: { title: string; lines: PrintedLine[] },
  answers: Answers,
): Block {
  const cell = (line: PrintedLine): Content => {
    const answer = answers[line.id];
    const verdict =
      answer?.type === 'condition' ? answer.status : answer ? answerAsText(answer) : '';
    const isFault = verdict === 'Unsatisfactory' || verdict === STILL_PRESENT;
    return {
      fontSize: 8.5,
      margin: [0, 1.5, 0, 0],
      columnGap: 0,
      columns: [
        { width: HALF - VERDICT_WIDTH, text: line.label },
        {
          width: VERDICT_WIDTH,
          text: verdict,
          style: isFault ? 'alarm' : 'muted',
          alignment: 'right',
        },
      ],
    };
  };
  const middle = Math.ceil(lines.length / 2);
  const halves = [lines.slice(0, middle), lines.slice(middle)].map((half) => ({
    width: HALF,
    stack: half.map(cell),
  }));
  return {
    canBreak: lines.length > 40,
    content: {
      margin: [0, 3, 0, 3],
      stack: [
        { text: title, bold: true, fontSize: 8.5 },
        { columns: halves, columnGap: GUTTER },
      ],
    },
  };
}
