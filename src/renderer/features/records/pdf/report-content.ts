import type { Content, TableCell } from 'pdfmake/interfaces';
import type { ServiceReport } from '../../../../shared/records/calls.ts';
import { jobLabel, PRIORITY_LABELS, STATUS_LABELS } from '../../../../shared/tickets/ticket.ts';
import { formatHours } from '../../../../shared/time/hours.ts';
import { formatDate, formatFullMoment } from '../../../../shared/time/wall-time.ts';
import { deviceZone } from '../../../components/device-zone.ts';
import { formContent } from './form-content.ts';
import { CELL_GAP, fact, facts, heading, isLong, RULED, TEXT_WIDTH } from './page-design.ts';
import type { Pictures } from './pictures.ts';

/** In, Out, Break and Hours. The technician takes the rest. */
const WIDTHS = [120, 120, 45, 45];

export function reportContent(report: ServiceReport, pictures: Pictures): Content[] {
  const { ticket, job, cards, forms, only_work_of } = report;
  const none = { text: 'None.', style: 'muted' };
  const notes = cards.flatMap(({ technician, work_date, notes: text }) =>
    text === null
      ? []
      : [fact(`${formatDate(work_date, 'MMM d, yyyy')}\n${technician}`, text, isLong(text))],
  );

  return [
    { text: `Service Report #${ticket.ticket_number}`, style: 'title' },
    ...facts({
      Work: ticket.title,
      Status: `${STATUS_LABELS[ticket.status]}, ${PRIORITY_LABELS[ticket.priority].toLowerCase()} priority`,
      Due: ticket.due_date && formatDate(ticket.due_date, 'MMM d, yyyy'),
      Customer: job?.customer_name,
      Job: job && jobLabel(job),
      Site: [ticket.site_name, job?.site_location].filter(Boolean).join('\n'),
      Equipment: ticket.equipment_name,
      Description: ticket.description,
      Covers: only_work_of && `The work of ${only_work_of} only`,
    }),
    ...(notes.length > 0 ? [heading('Work Done'), ...notes] : []),
    heading('Hours'),
    cards.length > 0 ? hoursTable(cards) : none,
    heading('Forms'),
    ...(forms.length === 0 ? [none] : []),
    ...forms.map(({ template_name, technician, submitted_at }) =>
      fact(formatFullMoment(submitted_at, deviceZone()), `${template_name}, by ${technician}`),
    ),
    ...forms.flatMap((form) => formContent(form, pictures, true)),
  ];
}

function hoursTable(cards: ServiceReport['cards']): Content {
  const row = (cells: string[], bold = false): TableCell[] =>
    cells.map((text, index) => ({ text, bold, alignment: index > 2 ? 'right' : 'left' }));
  const rows = cards.map(
    ({ technician, clock_in, clock_out, break_minutes, total_hours, time_zone }) =>
      row([
        time_zone === deviceZone() ? technician : `${technician}\n(${time_zone} time)`,
        formatFullMoment(clock_in, time_zone),
        clock_out === null ? 'Still open' : formatFullMoment(clock_out, time_zone),
        `${break_minutes} min`,
        total_hours === null ? '' : formatHours(total_hours),
      ]),
  );

  return {
    layout: RULED,
    table: {
      headerRows: 1,
      dontBreakRows: true,
      widths: [WIDTHS.reduce((rest, width) => rest - width - CELL_GAP, TEXT_WIDTH), ...WIDTHS],
      body: [
        row(['Technician', 'In', 'Out', 'Break', 'Hours'], true),
        ...rows,
        row(
          [
            'Total',
            '',
            '',
            '',
            formatHours(cards.reduce((sum, card) => sum + (card.total_hours ?? 0), 0)),
          ],
          true,
        ),
      ],
    },
  };
}
