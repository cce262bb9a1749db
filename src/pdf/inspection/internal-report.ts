import type { Content } from 'pdfmake/interfaces';
import { failuresOf } from '#shared/inspection/pdf/failures.ts';
import type { PrintedForm, InternalReport } from '#shared/inspection/pdf/forms.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#shared/work/tickets/ticket.ts';
import { facts, remark, section, table, title, type Block } from '../platform/blocks.ts';
import type { Pictures } from '../platform/pictures.ts';
import { formBlocks } from './form-content.ts';
import { hoursTable } from './hours-table.ts';

export function internalReportBlocks(report: InternalReport, pictures: Pictures): Block[] {
  const { ticket, place, forms, only_work_of } = report;
  return [
    title(`Internal Report #${ticket.ticket_number}`),
    ...facts({
      Customer: place.customer,
      Site: place.site,
      Equipment: place.equipment,
      Work: ticket.title,
      Job: place.job,
      Status: STATUS_LABELS[ticket.status],
      Covers: only_work_of && `The work of ${only_work_of} only`,
    }),
    ...forTheCompany(report),
    ...section('Unsatisfactory Checks', forms.flatMap(failedChecks)),
    ...forms.flatMap((form) => formBlocks(form, pictures, true)),
  ];
}

function forTheCompany({ ticket, cards, forms }: InternalReport): Block[] {
  const notes = cards.flatMap(({ technician, work_date, notes: text }) =>
    facts({ [`${formatDate(work_date)}\n${technician}`]: text }),
  );
  return [
    ...facts({
      Priority: PRIORITY_LABELS[ticket.priority],
      Due: ticket.due_date && formatDate(ticket.due_date),
      Description: ticket.description,
    }),
    ...section('Notes on Time Cards', notes),
    ...section('Hours', [cards.length > 0 ? hoursTable(cards) : remark('None.')]),
    ...section('Forms', [forms.length > 0 ? formsTable(forms) : remark('None.')]),
  ];
}

function formsTable(forms: PrintedForm[]): Block {
  return table(
    [
      { title: 'Date', width: 70 },
      { title: 'Form' },
      { title: 'Equipment', width: 150 },
      { title: 'Checks', width: 100 },
    ],
    forms.map((form) => [
      formatDate(form.form_date),
      [form.template_name, { text: form.technician, style: 'muted' }],
      form.units.map(({ name }) => name).join('\n') || (form.place.equipment ?? ''),
      resultOf(form),
    ]),
  );
}

function failedChecks(form: PrintedForm): Block[] {
  const { template_name, form_date, units } = form;
  const label = [template_name, ...units.map(({ name }) => name), formatDate(form_date)];
  return facts({ [label.join(', ')]: failuresOf(form).join('\n') });
}

/** Only counts the failed checks. Passing or failing the form is up to the inspector. */
function resultOf(form: PrintedForm): Content {
  const failed = failuresOf(form).length;
  const passed = Object.values(form.answers).filter(
    (answer) => answer.type === 'condition' && answer.status === 'Satisfactory',
  ).length;
  return [
    ...(failed > 0 ? [{ text: `${failed} unsatisfactory`, style: 'alarm' }] : []),
    ...(passed > 0 ? [`${passed} satisfactory`] : []),
  ];
}
