import { NIL } from 'uuid';
import { expect, test } from 'vitest';
import { describeTestLoad } from '#shared/inspection/inspections/load-test.ts';
import type { PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import { reportSchema } from '#shared/inspection/service-reports/report.ts';
import { printed } from '#tests/support/printed.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';

const SLOW_MS = 120_000;
const nameOf = (index: number) => `B-${index + 1} Bridge crane`;

/** Every crane is unsafe, and page 1 has all else that it can have. */
function paperOf(cranes: number, summary: string): PrintedReport {
  const report = reportSchema.parse({
    number: '1042-ABCDEFGH',
    revision: 2,
    replaces: '1042-12345678',
    ticket: '#1042 - Monthly inspections',
    job: 'J-7 - Service contract',
    customer: 'Demo Steel Works of Northern Indiana',
    site: 'Melt shop\n400 Furnace Road, Gary, IN 46402',
    time_zone: 'America/Chicago',
    dates: ['2027-01-04', '2027-01-05'],
    technicians: ['Demo Technician', 'Demo Apprentice'],
    purchase_order: 'PO-7',
    minutes_on_site: 615,
    cranes: [],
    do_not_use: Array.from({ length: cranes }, (_, index) => ({
      id: NIL,
      name: nameOf(index),
      bay: 'Bay 2',
      tag_outs: [],
      faults: [{ id: '1', part: 'Main hoist: Hook', description: `Crack${index} in the saddle.` }],
    })),
  });
  return {
    report,
    summary,
    outcome: 'Signed by Demo Foreman, Foreman',
    signature: SAMPLE_PNG,
    submitted_at: '2027-01-05T21:00:00.000Z',
    not_repaired: {},
    forms: [],
    left_out: { unsettled_forms: 0, other_job_forms: 0 },
  };
}

const TALL_LETTERHEAD = {
  company_name: 'Demo Crane Service',
  company_address: '1 Depot Yard\nChicago, IL\n555-0100',
  logo: SAMPLE_PNG,
};

test.for([0, 1, 3, 4, 5, 7, 8, 12, 50])(
  'page 1 has the name of each of %i unsafe cranes and the signature, however long the summary',
  { timeout: SLOW_MS },
  async (cranes) => {
    for (const [count, gap] of [
      [3, ' '],
      [130, ' '],
      [900, ' '],
      [40, '\n'],
    ] as const) {
      const words = Array.from({ length: count }, (_, index) => `WORD${index}`);
      const { pages, text } = await printed(paperOf(cranes, words.join(gap)), TALL_LETTERHEAD);
      expect(pages[0]).toMatch(/Summary WORD0 .*Signed by Demo Foreman/);
      expect(text.match(/WORD\d+/g)).toEqual(words);
      for (let index = 0; index < cranes; index++) {
        expect(pages[0]).toContain(nameOf(index));
        expect(text).toContain(`Crack${index} in the saddle.`);
      }
      expect(pages.at(-1)).toContain(`Page ${pages.length} of ${pages.length}`);
    }
  },
);

test(
  'a signature keeps the summary when the unsafe cranes fill page 1',
  { timeout: SLOW_MS },
  async () => {
    for (const cranes of [110, 150, 220]) {
      const { pages } = await printed(paperOf(cranes, 'All of them.'), TALL_LETTERHEAD);
      expect(pages.find((page) => page.includes('Signed by'))).toContain('Summary All of them.');
    }
  },
);

test('a test load never rounds to within its limits', () => {
  expect(describeTestLoad('9.999', '10', 'ton')).toContain('99.9% of the rated 10 ton.');
  expect(describeTestLoad('12.501', '10', 'ton')).toContain('125.1% of the rated 10 ton.');
  expect(describeTestLoad('4000', null, 'lb')).toBe('80% of the test load is 3200 lb.');
});
