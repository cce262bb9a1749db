import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { localDate } from '#shared/platform/wall-time.ts';
import { evaluate, slowRuns } from '#tests/support/agreement.ts';
import { correct } from '#tests/support/payroll.ts';
import { anyInstant, anyZone, SEEDED } from '#tests/support/property.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('the app and the server give a card the same work date', async () => {
  await fc.assert(
    fc.asyncProperty(anyInstant, anyZone, async (clock_in, time_zone) => {
      const onServer = await evaluate(
        company,
        'private.work_date(jsonb_populate_record(null::time_cards, $1::text::jsonb))::text',
        { clock_in, time_zone },
      );
      expect(localDate(clock_in, time_zone)).toBe(onServer);
    }),
    SEEDED,
  );
});

test('an offline tablet flags an edited card as the server then does', async () => {
  const [{ tablet }, desk] = [await technicianAt(company), await deskAt(company)];
  const anyHistory = fc.record({
    isOpen: fc.boolean(),
    isCorrected: fc.constantFrom(true, true, false),
    edits: fc.shuffledSubarray(['notes', 'clock_in', 'clock_out'] as const, { minLength: 1 }),
  });
  const outcomes = new Set<string>();
  let hours = 0;

  await fc.assert(
    fc.asyncProperty(anyHistory, async ({ isOpen, isCorrected, edits }) => {
      hours += 4;
      const id = await tablet.addCard({
        clock_in: tablet.hoursAgo(hours),
        clock_out: isOpen ? null : tablet.hoursAgo(hours - 1),
      });
      await tablet.sync();
      await desk.sync();
      if (isCorrected) await correct(desk, id, { notes: 'From the office' });
      await desk.sync();
      await tablet.sync();

      const values = {
        notes: 'Mine',
        clock_in: tablet.hoursAgo(hours + 1),
        clock_out: tablet.hoursAgo(hours - 2),
      };
      // A card must be closed before the next is opened.
      for (const field of new Set([...edits, 'clock_out' as const])) {
        tablet.link.fail('no signal');
        await tablet.editCard(id, { [field]: values[field] });
        const [{ flags }] = tablet.sql(`select flags from time_cards where id = '${id}'`);
        tablet.link.heal();
        expect(await tablet.sync()).toMatchObject({ unsent: 0 });
        const onServer = await evaluate(
          company,
          'select to_jsonb(flags) from time_cards where id = $1',
          id,
        );
        expect(JSON.parse(String(flags))).toEqual(onServer);
        outcomes.add(String(onServer));
      }
    }),
    slowRuns(10),
  );
  expect(outcomes).toEqual(new Set(['', 'changed_since_correction']));
});
