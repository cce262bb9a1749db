import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canComplete, ticketProgress } from '#shared/work/tickets/progress.ts';
import { withVisits } from '#shared/work/visits/visits.ts';
import { anyDay, evaluate } from '#tests/support/agreement.ts';
import { cardFields, operation, push, submissionFields } from '#tests/support/operations.ts';
import { SEEDED } from '#tests/support/property.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const DEMO_TEMPLATES = { jsa: '2', dvir: '4', inspection: '5' };

async function newTicket(assigned_to: string | null) {
  const id = randomUUID();
  const ticket = { ticket_number: id, title: 'Demo', assigned_to };
  await evaluate(company, "private.insert_row('service_tickets', $1, $2::text::jsonb)", id, ticket);
  return id;
}

test('the server lets a technician complete a ticket exactly when the app does', async () => {
  const person = await company.hire();
  const anyCards = fc.array(
    fc.record({
      clock_out: fc.constantFrom(new Date().toISOString(), new Date().toISOString(), null),
    }),
    { maxLength: 2 },
  );
  const anyForms = fc.array(
    fc.record({ template_kind: fc.constantFrom('jsa', 'dvir', 'inspection') }),
    { maxLength: 6 },
  );
  const outcomes = new Set<boolean>();

  await fc.assert(
    fc.asyncProperty(anyCards, anyForms, async (cards, forms) => {
      const ticket_id = await newTicket(person.id);
      const verdicts = await push(
        person.client,
        ...cards.map((card) =>
          operation('time_card.create', randomUUID(), cardFields({ ...card, ticket_id })),
        ),
        ...forms.map(({ template_kind }) =>
          operation(
            'submission.create',
            randomUUID(),
            submissionFields({ ticket_id, template_id: DEMO_TEMPLATES[template_kind] }),
          ),
        ),
        operation('ticket.complete', ticket_id, {}),
      );
      const isAllowed = canComplete(ticketProgress(cards, forms));
      expect(verdicts.at(-1).verdict).toBe(isAllowed ? 'applied' : 'refused');
      outcomes.add(isAllowed);
    }),
    { ...SEEDED, numRuns: 60 },
  );
  expect(outcomes.size).toBe(2);
});

test('the app and the server take the same lead and due date from a list of visits', async () => {
  const people = (await company.sql('select id from profiles order by id limit 3')).map(({ id }) =>
    String(id),
  );
  const anyPerson = fc.constantFrom(null, ...people);
  const anyVisit = fc.record({
    id: fc.uuid(),
    technician_id: anyPerson,
    day: anyDay('2026-03-01', 2),
    start: fc.constantFrom(null, '07:00', '13:30'),
    minutes: fc.constant(60),
  });

  await fc.assert(
    fc.asyncProperty(
      anyPerson,
      fc.uniqueArray(anyVisit, { selector: ({ id }) => id, minLength: 1, maxLength: 5 }),
      async (assigned_to, visits) => {
        const id = await newTicket(assigned_to);
        const parts = { visits: visits.map(({ id: key, ...now }) => ({ key, now })) };
        await evaluate(company, 'private.save_parts($1, $2::text::jsonb, null) is null', id, parts);
        const [stored] = await company.sql(
          'select assigned_to, due_date::text from service_tickets where id = $1',
          id,
        );
        expect(withVisits({ assigned_to }, visits)).toMatchObject(stored);
      },
    ),
    { ...SEEDED, numRuns: 100 },
  );
});
