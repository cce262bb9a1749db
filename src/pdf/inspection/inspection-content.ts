// A signed inspection of a crane: its readings in a table, and its checks in two columns.
import type { Content } from 'pdfmake/interfaces';
import { answerAsText, isAnswered, type Answers } from '#shared/inspection/forms/answers.ts';
import { STILL_PRESENT, type Reading } from '#shared/inspection/forms/crane-lines.ts';
import { reportsFault } from '#shared/inspection/forms/findings.ts';
import { limitInWords } from '#shared/inspection/forms/reading-limits.ts';
import {
  isFailedReading,
  limitFor,
  readingInWords,
  valueOfReading,
} from '#shared/inspection/forms/readings.ts';
import { inSections } from '#shared/inspection/forms/visible-lines.ts';
import { describeTestLoad, isLoad } from '#shared/inspection/inspections/load-test.ts';
import { findingOf, partOf } from '#shared/inspection/inspections/read-out.ts';
import type { PrintedForm, PrintedLine } from '#shared/inspection/pdf/forms.ts';
import type { PrintedFinding } from '#shared/inspection/service-reports/report.ts';
import { withUnit } from '#shared/platform/units.ts';
import { remark, subsection, table, type Block } from '../platform/blocks.ts';
import { CELL_GAP, TEXT_WIDTH } from '../platform/page-design.ts';
import type { Pictures } from '../platform/pictures.ts';
import { answerBlocks } from './answer-content.ts';
import { entryBlocks, faultEntry } from './finding-content.ts';

const GUTTER = 3 * CELL_GAP;
const HALF = (TEXT_WIDTH - GUTTER) / 2;
const VERDICT_WIDTH = 74;

/** A report prints its `findings` in their own section, so a fault is repeated here only if it has other photos. */
export function inspectionBlocks(
  form: PrintedForm,
  pictures: Pictures,
  findings?: readonly Pick<PrintedFinding, 'photos'>[],
): Block[] {
  const { answers } = form;
  const lines = form.lines.filter(({ id }) => isAnswered(answers[id]));
  const isCheck = ({ type, id }: PrintedLine): boolean =>
    type === 'condition' || id.startsWith('finding:');
  const labelled = (line: PrintedLine): PrintedLine => ({ ...line, label: partOf(line) });
  const printed = new Set(findings?.flatMap(({ photos }) => photos.map(({ id }) => id)));
  const faults = lines.flatMap((line) => {
    const answer = answers[line.id];
    if (!reportsFault(line, answer)) return [];
    const fault = findingOf(line, answer);
    const isShown = findings
      ? fault.photos.some(({ id }) => !printed.has(id))
      : answer.severity !== undefined || fault.photos.length > 0;
    return isShown ? entryBlocks(faultEntry(fault), pictures) : [];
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
    ...(form.crane?.purpose === 'load_test' ? testLoads(lines, answers) : []),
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

function readingsTable(lines: PrintedLine[], answers: Answers): Block[] {
  const rows = lines.flatMap((line): Content[][] => {
    const answer = answers[line.id];
    if (answer?.type !== 'reading' || line.reading === undefined) return [];
    const limit = limitFor(line.reading, answer);
    const measured = readingInWords(line, answer);
    return [
      [
        partOf(line),
        isFailedReading(line, answer)
          ? { text: `${measured}, failed`, style: 'alarm' }
          : { text: measured, bold: true },
        baselineCell(limit),
        limitInWords(limit) ?? '',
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

function baselineCell({ baseline, baseline_from, is_from_reading, unit }: Reading): Content {
  if (baseline === null) return baseline_from ? 'First reading' : '';
  const size = withUnit(baseline, unit);
  return is_from_reading ? [size, { text: 'First reading', style: 'caption' }] : size;
}

function testLoads(lines: PrintedLine[], answers: Answers): Block[] {
  const loads = lines.flatMap((line): Block[] => {
    const [load, { reading }] = [valueOfReading(line, answers[line.id]), line];
    if (load === null || reading === undefined || !isLoad(reading.unit)) return [];
    const words = describeTestLoad(load, reading.baseline, reading.unit);
    const text = [{ text: `${partOf(line)}: `, bold: true }, words];
    return [{ content: { text, marginTop: 5 } }];
  });
  const source =
    "OSHA's letter of January 3, 1989 says not to rate a crane above 80% of its test load.";
  return loads.length > 0 ? [...loads, remark(source, 'caption')] : [];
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
