import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDay, slowRuns } from '#tests/support/agreement.ts';
import { edit } from '#tests/support/desk.ts';
import { useCompany } from '#tests/support/use-company.ts';
import { onContract } from './on-contract.ts';

const company = useCompany();

test("what a contract's form says that a change will do is what the server then does", async () => {
  const person = await company.hire();
  const anyChange = fc.record({
    today: fc.constantFrom('2026-01-14', '2026-01-23'),
    ends_on: fc.option(anyDay('2026-01-10', 25), { freq: 2 }),
    changes: fc.oneof(
      fc.record({ first_due: anyDay('2026-01-10', 40) }),
      fc.constantFrom({ is_stopped: true }, { every_months: 2 }),
    ),
  });
  await fc.assert(
    fc.asyncProperty(anyChange, async ({ today, ends_on, changes }) => {
      const { desk, contract_id, schedule, on, tickets } = await onContract(company, ['1']);
      await schedule({ first_due: '2026-01-20' });
      await on('2026-01-13');
      const [ticket] = (await tickets()) as { id: string }[];
      await edit(desk, ticket, { assigned_to: person.id });
      const januaryOn = async () => (await on(today)).items[0]?.cells[1][0]?.date ?? null;
      const before = await januaryOn();

      const contract = (await desk.call('contracts.list', { today })).find(
        ({ id }) => id === contract_id,
      )!;
      const [stored] = contract.schedules;
      const change = ends_on
        ? { term: { ...contract, ends_on } }
        : { schedule: { ...stored, ...changes } };
      const effects = await desk.call('contracts.effects', { today, contract_id, ...change });
      if (ends_on) await desk.call('contracts.update', { ...contract, changes: { ends_on } });
      else await desk.call('schedules.update', { ...stored, changes });

      const move = effects.changes.find(({ from }) => from === before);
      expect(await januaryOn()).toBe(move ? move.to : before);
      expect((await company.ticket(ticket)).is_withdrawn).toBe(
        effects.tickets[0]?.is_withdrawn ?? false,
      );
    }),
    slowRuns(12),
  );
});
