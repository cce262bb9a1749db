import { randomUUID } from 'node:crypto';
import { NIL } from 'uuid';
import { expect, test } from 'vitest';
import { EDITED_TABLES } from '#shared/platform/crud/calls.ts';
import { operation, push } from '#tests/support/operations.ts';
import { useCallers, namesOf, owner, rowOf, whoCan, callers } from './company.ts';
import { OPERATIONS, MARK } from './operation-rules.ts';

const company = useCallers();

/** They take no field that they do not know. */
const GENERIC_KINDS = EDITED_TABLES.flatMap(({ editing }) =>
  editing.by === 'owner' ? [] : [editing.create, editing.update],
).concat('ticket.call_out', 'billing.set_terms', 'holiday.set', 'employment.set');

test('every operation has a rule here', async () => {
  expect(Object.keys(OPERATIONS).sort()).toEqual(
    await namesOf('select distinct kind from private.operation_kinds'),
  );
});

test.each(Object.entries(OPERATIONS))('the operation %s', async (kind, { may, on, fields }) => {
  const [ticket] = await company.sql(
    'select ticket_id as id from time_cards where user_id = $1 and ticket_id is not null',
    owner.id,
  );
  const rowId = on === 'service_tickets' ? ticket.id : on && (await rowOf(on, owner)).id;
  // A number is taken once, and a run is issued once whoever asks again.
  const id = rowId ?? { 'payroll.issue': randomUUID(), 'timesheet.withdraw': NIL }[kind];
  const able = await whoCan(async (client) => {
    // A certification is final.
    if (kind === 'defect.certify')
      await company.sql(
        "update defects set status = 'open', certified_by = null, certified_at = null, certifier_name = null where id = $1",
        String(id),
      );
    return push(
      client,
      operation(kind, (id as string) ?? randomUUID(), {
        ...fields,
        ...(/^(ticket.create|ticket.call_out)$/.test(kind) && { ticket_number: randomUUID() }),
        ...(kind === 'job.create' && { job_number: randomUUID() }),
        user_id: GENERIC_KINDS.includes(kind) || kind.startsWith('hoist.') ? null : owner.id,
      }),
    ).then(
      ([{ verdict }]) => verdict === 'applied',
      () => false,
    );
  });
  expect(able).toEqual(may);
});

test("a sign-off is always the caller's own, whoever it names", async () => {
  const id = randomUUID();
  const other = callers['other technician'];
  await push(
    other.client,
    operation('timesheet.sign_off', id, { ...MARK, user_id: owner.id, kind: 'approval' }),
  );
  expect(await company.sql('select user_id, kind from timesheet_marks where id = $1', id)).toEqual([
    { user_id: other.id, kind: 'sign_off' },
  ]);
});
