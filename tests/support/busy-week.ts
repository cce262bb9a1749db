// Something on each of the office's screens. All of it is made up.
import { randomUUID } from 'node:crypto';
import { daysOf, weekOf } from '#shared/platform/date-range.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { instantsAt, localDate } from '#shared/platform/wall-time.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Company } from './company.ts';
import { cardFields, operation, push, submissionFields } from './operations.ts';
import { SAMPLE_PNG } from './sample-answers.ts';

const time_zone = 'America/Chicago';
const TITLES = ['Inspect hoist', 'Replace wire rope', 'Adjust trolley brake', 'Load test'];

export async function addBusyWeek(company: Company) {
  const today = localDate(new Date(), time_zone);
  const week = daysOf(weekOf(today, 0));
  company.office.save(
    'assignments',
    Array.from({ length: 16 }, (_, index) => ({
      number: String(4200 + index),
      title: TITLES[index % 4],
      priority: index % 5 === 0 ? 'High' : 'Medium',
      employeeId: ['E-101', 'E-102', 'E-100', ''][index % 4],
      dueDate: week[1 + (index % 5)],
      job: 1 + (index % 3),
    })),
  );
  await company.syncQuickBase();
  const [truck] = await company.sql("select id from equipment where unit_number = 'T-14'");
  const tickets = await company.sql(
    "select id from service_tickets where ticket_number in ('4200', '4204', '4208') order by ticket_number",
  );

  const worked = daysOf(payPeriodOf(today, []))
    .filter((day) => day < today)
    .slice(-6);
  const cards = worked.map((day, index) =>
    cardFields({
      time_zone,
      ticket_id: tickets[index % 3].id,
      clock_in: instantsAt(`${day}T07:00`, time_zone)[0],
      clock_out: instantsAt(`${day}T17:00`, time_zone)[0],
    }),
  );
  const brakes = {
    id: '1',
    label: 'Service brakes',
    type: 'condition',
    is_required: true,
    help_text: null,
    display_order: 1,
    default_value: null,
    option_source: null,
    lists_equipment: false,
  };
  const dvir = submissionFields({
    ticket_id: tickets[0].id,
    equipment_id: truck.id,
    template_id: '4',
    template_name: 'Driver Vehicle Inspection Report (DVIR)',
    template: {
      id: '4',
      name: 'DVIR',
      version: '1.3',
      kind: 'dvir',
      lines: [brakes, { ...brakes, id: '2', label: 'Driver signature', type: 'signature' }],
    },
    answers: {
      1: {
        type: 'condition',
        status: 'Unsatisfactory',
        description: 'Pulls to the left when loaded.',
      },
      2: { type: 'signature', png: SAMPLE_PNG },
    },
  });
  await push(
    await company.signIn(DEMO_ACCOUNTS.tech.email),
    ...[...cards, cardFields({ time_zone, ticket_id: tickets[1].id, clock_out: null })].map(
      (card) => operation('time_card.create', randomUUID(), card),
    ),
    operation('submission.create', randomUUID(), dvir),
  );

  await company.sql(
    "update service_tickets set title = 'Load test at 125%' where ticket_number = '4203'",
  );
  await company.editAssignment(
    company.office.list('assignments').find(({ number }) => number === '4203')!,
    { title: 'Load test at 100%' },
  );
}
