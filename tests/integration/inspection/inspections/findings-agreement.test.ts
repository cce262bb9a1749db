// Random histories of one crane. What an offline tablet shows must be what the server stores once it has synced.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { carriedFor } from '#shared/inspection/forms/findings.ts';
import { localDate, shiftDate, systemZone } from '#shared/platform/wall-time.ts';
import { componentKindSchema } from '#shared/register/hooks-and-ropes/sizes.ts';
import { numberedPartId } from '#main/features/register/hooks-and-ropes/queries.ts';
import { evaluate, nth, slowRuns } from '#tests/support/agreement.ts';
import {
  addCrane,
  answersTo,
  correctPart,
  craneFile,
  fault,
  fitPart,
  inspectCrane,
  openInspection,
  reading,
  register,
  said,
  sendTo,
  tagOut,
} from '#tests/support/cranes.ts';
import type { Device } from '#tests/support/device.ts';
import { operation, push } from '#tests/support/operations.ts';
import { SEEDED } from '#tests/support/property.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const HISTORIES = Number(process.env.FINDING_RUNS ?? 15);
const daysAgo = (days: number) => shiftDate(localDate(new Date(), systemZone()), -days);
const anySeverity = fc.constantFrom('safety', 'repair', 'monitor');

async function technicianAtSite() {
  const desk = await deskAt(company);
  const site = await register(desk, []);
  return { site_id: site.site_id, ...(await sendTo(company, desk, site)) };
}

/** Syncs, and expects each query to give on the server what it gave on the tablet just before. */
async function expectAgreement(tablet: Device, ...queries: string[]) {
  const shown = queries.map((query) => tablet.sql(query));
  tablet.link.heal();
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  tablet.link.fail('no signal');
  // A slow reply looks like a clock error, which could reorder steps that are milliseconds apart.
  tablet.sql('update sync_state set clock_error_ms = 0');
  for (const [index, query] of queries.entries())
    expect(shown[index]).toEqual(await company.sql(query));
}

const anyChecks = fc.record({
  controls: fc.option(
    fc.record({ severity: anySeverity, description: fc.constantFrom('Cracked', 'Loose') }),
    { freq: 2 },
  ),
  isKnownFault: fc.boolean(),
  /** The hook's throat was 2 inches when new. */
  throat: fc.record({ value: fc.constantFrom('2', '2.2', '2.25'), severity: anySeverity }),
  areCorrected: fc.array(fc.constantFrom(false, false, true), { minLength: 3, maxLength: 3 }),
  days: fc.nat(2),
});
type Checks = typeof anyChecks extends fc.Arbitrary<infer Value> ? Value : never;

function answersFor(draft: Draft, { controls, isKnownFault, throat, areCorrected, days }: Checks) {
  const { lines } = draft.template;
  const verdicts = lines
    .filter(({ carries }) => carries)
    .map(({ id }, index): [string, Answer] => [
      id,
      said(nth(areCorrected, index) ? 'Corrected' : 'Still present'),
    ]);
  const answers: Answers = { ...draft.answers, ...Object.fromEntries(verdicts) };

  const check = lines.find(({ id }) => id.endsWith('controls'))!;
  const isCarried = carriedFor(check, lines, answers).length > 0;
  const satisfactory: Answer = { type: 'condition', status: 'Satisfactory', description: '' };
  return answersTo(
    { ...draft, answers },
    {
      date: said(daysAgo(days)),
      controls: isCarried
        ? fault({ ...controls, is_known: isKnownFault || !controls })
        : controls
          ? fault(controls)
          : satisfactory,
      hook_throat: reading(throat.value, { severity: throat.severity, is_confirmed: true }),
    },
  );
}

const anyStep = fc.record({
  action: fc.constantFrom(
    'inspect',
    'inspect',
    'amend',
    'amend',
    'amend',
    'repair',
    'reopen',
    'repair while inspecting',
  ),
  which: fc.nat(),
  checks: anyChecks,
  syncs: fc.boolean(),
});
type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

async function takeStep(tablet: Device, crane: string, { action, which, checks }: Step) {
  const file = await craneFile(tablet, crane);
  const finding = (status: string) =>
    nth(
      file.findings
        .filter((one) => one.status === status)
        .sort((one, other) => one.part.localeCompare(other.part)),
      which,
    );
  const [open, repaired] = [finding('open'), finding('repaired')];
  const repair = async () =>
    open && tablet.call('defects.close', { id: open.id, note: 'Fixed', ticket_id: null });

  if (action === 'repair') return repair();
  if (action === 'reopen') {
    if (repaired === undefined) return;
    const reopening = tablet.call('defects.reopen', { id: repaired.id });
    return reopening.catch((error: Error) => expect(error.message).toContain('newer open finding'));
  }
  const standing = file.inspections.filter(({ is_amended }) => !is_amended);
  const amends = action === 'amend' ? nth(standing, which)?.id : undefined;
  const draft = await openInspection(tablet, crane, { amends });
  if (action === 'repair while inspecting') await repair();
  await tablet.call('forms.submit', { id: draft.id, answers: answersFor(draft, checks) });
}

test(
  'findings: inspect, confirm, correct, amend, repair and reopen',
  { timeout: HISTORIES * 8000 },
  async () => {
    const { tablet, site_id } = await technicianAtSite();
    const notes = new Set<unknown>();
    let number = 0;

    await fc.assert(
      fc.asyncProperty(fc.array(anyStep, { minLength: 9, maxLength: 9 }), async (steps) => {
        const crane = await addCrane(tablet, site_id, `F${number++}`);
        await correctPart(tablet, crane, 'hook', { hook_throat: '2' });
        const findings = `
        select id, submission_id, part, description, severity, recommendation, rule, check_key, status,
          certifier_name, certification_note, closed_by_form
        from defects where equipment_id = '${crane}' order by id`;
        const inspections = `
        select id, result, amends, cast(is_amended as integer) as is_amended, cast(inspected_on as text) as inspected_on
        from inspections where equipment_id = '${crane}' order by id`;

        for (const [index, step] of steps.entries()) {
          await takeStep(tablet, crane, step);
          if (step.syncs || index === steps.length - 1)
            await expectAgreement(tablet, findings, inspections);
        }
        for (const { certification_note } of await company.sql(findings))
          notes.add(certification_note);
      }),
      slowRuns(HISTORIES),
    );
    expect(notes).toEqual(
      new Set([
        null,
        'Fixed',
        'Seen to be corrected at an inspection.',
        'Withdrawn by an amendment.',
      ]),
    );
  },
);

test("an amendment does not bring back a finding that was repaired since, even if the tablet's clock is fast", async () => {
  const { tablet, site_id } = await technicianAtSite();
  tablet.clock.offsetMs = 3 * 60_000;
  await tablet.sync();
  const crane = await addCrane(tablet, site_id, 'Fast');
  await inspectCrane(tablet, crane, { controls: fault() });
  const amends = await inspectCrane(tablet, crane, { controls: fault({ is_known: true }) });
  const [{ id }] = (await craneFile(tablet, crane)).findings;
  await tablet.call('defects.close', { id, note: 'Fixed', ticket_id: null });
  await inspectCrane(tablet, crane, {}, { amends });
  await expectAgreement(tablet, `select id, status from defects where equipment_id = '${crane}'`);
});

const anyRegisterStep = fc.record({
  hookId: fc.constantFrom('HK-1', 'HK-2', 'HK-3'),
  original: fc.constantFrom(undefined, '1', '1.01'),
  days: fc.nat(4),
  /** A new hook, recorded before the inspection is opened or while it is. */
  fitting: fc.option(fc.record({ days: fc.nat(4), isMeanwhile: fc.boolean() }), { freq: 2 }),
});

test("the register: what inspections say of a hoist's parts, around replacements", async () => {
  const { tablet, site_id } = await technicianAtSite();
  let number = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(anyRegisterStep, { minLength: 3, maxLength: 3 }), async (steps) => {
      const crane = await addCrane(tablet, site_id, `R${number++}`);
      let lastFitted = 9;
      for (const { hookId, original, days, fitting } of steps) {
        lastFitted = Math.min(lastFitted, fitting?.days ?? 9);
        const fit = () => fitPart(tablet, crane, { kind: 'hook', fitted_on: daysAgo(lastFitted) });
        if (fitting?.isMeanwhile === false) await fit();
        const draft = await openInspection(tablet, crane);
        if (fitting?.isMeanwhile) await fit();
        const given = {
          date: said(daysAgo(days)),
          hook_id: said(hookId),
          hook_throat: reading('1', { original }),
        };
        await tablet.call('forms.submit', { id: draft.id, answers: answersTo(draft, given) });

        await expectAgreement(
          tablet,
          `select id, medium from hoists where equipment_id = '${crane}'`,
          `select components.id, identifier, unit, hook_throat from components join hoists on hoists.id = hoist_id
           where equipment_id = '${crane}' and coalesce(identifier, unit, hook_throat) is not null order by 1`,
        );
      }
    }),
    slowRuns(10),
  );
});

test('the server releases a tag-out exactly when the tablet would, going by the findings', async () => {
  const { tablet, person, site_id } = await technicianAtSite();
  const anyFault = fc.record({ severity: anySeverity, isRepaired: fc.boolean() });
  const outcomes = new Set<boolean>();
  let number = 0;

  await fc.assert(
    fc.asyncProperty(anyFault, anyFault, async (first, second) => {
      const crane = await addCrane(tablet, site_id, `T${number++}`);
      await inspectCrane(tablet, crane, {
        controls: fault({ severity: first.severity }),
        hoist_brake: fault({ severity: second.severity }),
      });
      const tag = await tagOut(tablet, crane);
      for (const { id, check_key } of (await craneFile(tablet, crane)).findings)
        if ((check_key?.endsWith('controls') ? first : second).isRepaired)
          await tablet.call('defects.close', { id, note: 'Fixed', ticket_id: null });
      expect(await tablet.sync()).toMatchObject({ unsent: 0 });

      // The server is asked directly, because the tablet sends no release that it refuses itself.
      await push(person.client, operation('tag_out.release', tag, { release_note: 'Tested' }));
      const isReleased = await evaluate(
        company,
        'select released_at is not null from tag_outs where id = $1',
        tag,
      );
      const { ok } = await tablet.core.call('tagOuts.release', { ids: [tag], note: 'Tested' });
      expect(ok).toBe(isReleased);
      outcomes.add(ok);
    }),
    slowRuns(12),
  );
  expect(outcomes.size).toBe(2);
});

test("the app and the server give a hoist's numbered part the same id", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.uuid(),
      fc.constantFrom(...componentKindSchema.options),
      fc.nat(),
      async (hoist, kind, number) => {
        expect(numberedPartId(hoist, kind, number)).toBe(
          await evaluate(
            company,
            'private.numbered_part_id($1, $2, $3::text::integer)',
            hoist,
            kind,
            number,
          ),
        );
      },
    ),
    SEEDED,
  );
});
