// Each hour, part, inspection and approved line is billed once, at the price of its day.
import { expect } from 'vitest';
import { PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { dayOf, type TicketFacts } from './money-model.ts';
import { paidCardsOf } from './pay-checks.ts';
import type { Year } from './year.ts';

const BILLED_TICKETS = `
  select jsonb_build_object(
    'id', ticket.id, 'completed_at', billings.completed_at, 'is_round', is_round,
    'has_contract', contract_id is not null or exists (
      select from dues join schedules on schedules.id = schedule_id
      where ticket_id = ticket.id and not is_withdrawn and schedules.site_id = ticket.site_id),
    'has_moved_due', exists (
      select from dues join schedules on schedules.id = schedule_id
      where ticket_id = ticket.id and schedules.site_id <> ticket.site_id),
    'parts', array(
      select jsonb_build_object('at', created_at, 'quantity', quantity::numeric * 1000) from part_uses
      where ticket_id = ticket.id and not is_void),
    'expenses', array(
      select jsonb_build_object('day', day, 'miles', miles::numeric * 1000, 'cents', cents) from expenses
      where ticket_id = ticket.id and not is_void),
    'inspections', array(
      select jsonb_build_object('crane', equipment_id, 'template', template_id, 'day', inspected_on) from inspections
      where ticket_id = ticket.id and not is_amended and result <> 'not_inspected'),
    'answers', array(
      select jsonb_build_object('is_approved', is_approved, 'tax_rate', tax_rate, 'charges', line -> 'charges')
      from quote_answers join quotes on quotes.id = quote_id, jsonb_array_elements(sent_lines) as line
      where ticket_id = ticket.id and line ->> 'id' = line_id::text),
    'billed', (
      select coalesce(jsonb_object_agg(kind, cents) filter (where cents <> 0), '{}') from (
        select split_part(item, ':', 1) as kind, sum(amount) as cents from billing_lines
        where ticket_id = ticket.id group by 1) as sums)
  )::text as facts
  from service_tickets as ticket join billings using (id)
  where not is_waiting and site_id = any ($1::text::uuid[])`;

export async function checkBills(year: Year) {
  const sites = [year.serviceSite, ...year.sites.map(({ id }) => id)];
  const cards = await paidCardsOf(year);
  for (const { facts } of await year.company.sql(BILLED_TICKETS, `{${sites.join()}}`)) {
    const ticket = JSON.parse(String(facts));
    // A crane that was moved while overdue can be at a site whose contract does not cover it.
    const isUncovered = ticket.has_moved_due && !ticket.has_contract;
    const known: TicketFacts = {
      basis:
        (ticket.answers[0] && 'quote') ?? (ticket.is_round && !isUncovered ? 'contract' : 'time'),
      completed_on: dayOf(ticket.completed_at),
      cards: cards.filter(({ ticket_id }) => ticket_id === ticket.id),
      parts: ticket.parts.map(({ at, quantity }) => ({ day: dayOf(at), quantity })),
      expenses: ticket.expenses,
      inspections: ticket.inspections.map(({ template, ...one }) => ({
        ...one,
        item: `inspection:${template}`,
        isPeriodic: template === PERIODIC_ID,
      })),
      quoted: ticket.answers.flatMap(({ is_approved, charges }) => (is_approved ? charges : [])),
      quotedTax: ticket.answers[0]?.tax_rate ?? 0,
    };
    expect(ticket.billed, `A ticket is not billed what its work comes to: ${facts}`).toEqual(
      year.money.billOf(known, 82_500),
    );
  }
  expect(
    await year.company.sql(
      'select line_id from quote_answers where is_approved group by 1 having count(*) > 1',
    ),
    'A line is approved in two revisions',
  ).toEqual([]);
}
