// What the device does with each answer to a push.
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DAY } from '#tests/support/device.ts';
import { CAPTIVE_PORTAL, isPush, type Fault } from '#tests/support/link.ts';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

describe('applied', () => {
  test('the change is marked sent, and kept for 35 days', async () => {
    const { person, tablet } = await technicianAt(company);
    await tablet.addCard();
    expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 0 });
    expect(await company.cardsOf(person)).toHaveLength(1);

    const outboxAfter = async (days: number) => {
      await company.setTime(new Date(Date.now() + days * DAY));
      await tablet.sync();
      return tablet.sql('select state from outbox');
    };
    expect(await outboxAfter(34.9)).toEqual([{ state: 'sent' }]);
    expect(await outboxAfter(35.1)).toEqual([]);
  });

  test('earlier: a repeat changes nothing, even after a later edit', async () => {
    const person = await company.hire();
    const id = randomUUID();
    const create = operation('time_card.create', id, cardFields());
    const first = operation('time_card.update', id, { notes: 'First' }, { base_version: 1 });
    await push(
      person.client,
      create,
      first,
      operation('time_card.update', id, { notes: 'Second' }, { base_version: 2 }),
    );

    expect(await push(person.client, create, first)).toMatchObject([
      { verdict: 'applied' },
      { verdict: 'applied' },
    ]);
    expect(await company.cardsOf(person)).toMatchObject([{ notes: 'Second', version: 3 }]);
  });

  test('a submission whose reply is lost is stored and delivered once', async () => {
    const { person, tablet } = await technicianAt(company);
    await tablet.submitForm('2');
    tablet.link.fail(
      'reply lost',
      (request) => isPush(request) && request.body.includes('submission'),
    );
    expect(await tablet.sync()).toMatchObject({ unsent: 1 });
    expect(await company.submissionsOf(person)).toHaveLength(1);
    await company.deliver();

    tablet.link.heal();
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
    await company.deliver();
    expect(await company.submissionsOf(person)).toHaveLength(1);
    expect(company.deliveredBy(person).headers).toHaveLength(1);
    expect(company.deliveredBy(person).lines).toHaveLength(8);
  });
});

describe('refused by a rule', () => {
  test('it parks with its content and reason, and holds up only what depends on it', async () => {
    const { person, tablet } = await technicianAt(company);
    const refused = await tablet.addCard({ notes: 'Refused' });
    tablet.sql(
      `update outbox set fields = json_set(fields, '$.clock_out', '2020-01-01T00:00:00Z')`,
    );
    await tablet.editCard(refused, { notes: 'Depends on it' });
    await tablet.addCard({ notes: 'Independent' });

    expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 2, parked: 1 });
    expect(await company.cardsOf(person)).toMatchObject([{ notes: 'Independent' }]);
    expect(await tablet.call('sync.parked')).toMatchObject([
      {
        reason: 'Out Time cannot be before In Time.',
        details: expect.arrayContaining([{ label: 'Notes', value: 'Refused' }]),
      },
    ]);
    expect(await tablet.cards()).toHaveLength(2);
  });

  test('a retry is judged afresh', async () => {
    const { person, ticket, tablet } = await technicianAt(company);
    await tablet.work(ticket);
    await tablet.call('tickets.complete', ticket);
    await company.editAssignment(ticket, { employeeId: '' });
    await tablet.sync();

    await company.editAssignment(ticket, { employeeId: person.employeeId });
    await tablet.call('sync.retry', (await tablet.call('sync.parked'))[0]);
    expect(await tablet.sync()).toMatchObject({ unsent: 0, parked: 0 });
    expect(await company.ticket(ticket)).toMatchObject({ status: 'completed' });
  });

  test('discarding it undoes it on the device', async () => {
    const { tablet } = await technicianAt(company);
    const id = await tablet.addCard({ notes: 'Sent' });
    await tablet.sync();
    await tablet.editCard(id, { notes: 'Refused' });
    tablet.sql(`update outbox set fields = '{"break_minutes": -1}' where state = 'pending'`);
    await tablet.sync();

    await tablet.call('sync.discard', (await tablet.call('sync.parked'))[0]);
    expect(await tablet.cards()).toMatchObject([{ notes: 'Sent' }]);
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  });

  test('an update that touches no row is a refusal', async () => {
    const { client } = await company.hire();
    expect(
      await push(client, operation('time_card.update', randomUUID(), { notes: 'x' })),
    ).toMatchObject([{ verdict: 'refused' }]);
  });
});

test.each([
  ['kind', "kind = 'time_card.from_next_year'"],
  ['version', 'format = 99'],
])(
  'a %s that the server does not know is kept until the server is updated',
  async (_what, change) => {
    const { person, tablet } = await technicianAt(company);
    await tablet.addCard({ notes: 'Newer' });
    tablet.sql(`update outbox set ${change}`);
    await tablet.addCard({ notes: 'Known' });
    expect(await tablet.sync()).toMatchObject({ serverNeedsUpdate: true, unsent: 1, parked: 0 });
    expect(await company.cardsOf(person)).toMatchObject([{ notes: 'Known' }]);

    const [{ kind, format }] = tablet.sql(
      "select kind, format from outbox where state = 'pending'",
    );
    await company.sql(
      `insert into private.operation_kinds values ('${kind}', ${format}, 'create_time_card')`,
    );
    expect(await tablet.sync()).toMatchObject({ serverNeedsUpdate: false, unsent: 0 });
  },
);

describe('anything else', () => {
  test.each<[string, Fault]>([
    ['no answer', 'no signal'],
    ['400', { status: 400, body: '{"message":"Bad request"}' }],
    ['404', { status: 404 }],
    ['429', { status: 429 }],
    ['500', { status: 500 }],
    ['a redirect', { status: 302, headers: { location: '/login' } }],
    ["a captive portal's 403", CAPTIVE_PORTAL],
    ["a captive portal's 200", { ...CAPTIVE_PORTAL, status: 200 }],
    ["someone else's JSON", { status: 200, body: '{"ok":true}' }],
  ])('%s, however often, parks nothing and loses nothing', async (_name, fault) => {
    const { person, tablet } = await technicianAt(company);
    await tablet.addCard();
    tablet.link.fail(fault);
    for (let attempt = 0; attempt < 8; attempt++) {
      expect(await tablet.sync()).toMatchObject({ connection: 'offline', unsent: 1, parked: 0 });
    }

    tablet.link.heal();
    expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 0 });
    expect(await company.cardsOf(person)).toHaveLength(1);
  });

  test('a request that hangs is given up after its timeout', async () => {
    const { tablet } = await technicianAt(company);
    tablet.link.fail('silence');
    tablet.link.requests = [];
    const attempt = tablet.sync();
    await expect.poll(() => tablet.link.requests).toHaveLength(1);
    tablet.clock.runTimers(20_000);
    expect((await attempt).problem).toContain('no answer in 20 seconds');
  });

  test('after a spell of 503s, with growing waits, the queue drains by itself', async () => {
    const { person, tablet } = await technicianAt(company);
    tablet.link.fail({ status: 503 });
    await tablet.addCard();

    const waits = [];
    for (let attempt = 0; attempt < 6; attempt++) {
      await tablet.nextAttempt();
      waits.push(Math.min(...tablet.clock.delays));
    }
    expect(waits[0]).toBeLessThanOrEqual(1000);
    expect(waits[5]).toBeGreaterThanOrEqual(15_000);

    tablet.link.heal();
    await tablet.nextAttempt();
    expect(await company.cardsOf(person)).toHaveLength(1);
  });

  test('a batch that keeps failing is halved until its one bad operation is parked', async () => {
    const { person, tablet } = await technicianAt(company);
    for (let card = 0; card < 9; card++)
      await tablet.addCard({ notes: card === 5 ? 'Poison' : 'Fine' });
    tablet.link.fail({ status: 500 }, (request) => request.body.includes('Poison'));
    for (let attempt = 0; attempt < 6; attempt++) await tablet.sync();

    expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 1, parked: 1 });
    expect(await company.cardsOf(person)).toMatchObject(Array(8).fill({ notes: 'Fine' }));

    // The fault may have been the server's, so it is tried again, even for someone who has left.
    await tablet.call('session.signOut');
    tablet.link.heal();
    tablet.clock.offsetMs = 31_000;
    await tablet.call('sync.now');
    expect(await company.cardsOf(person)).toHaveLength(9);
  });
});
