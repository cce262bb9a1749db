// Reports that release 0.2.0 signed, or had begun.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';
import * as today from '#tests/support/cranes.ts';
import { answersTo, craneFile, fault, reading, said } from '#tests/support/cranes.ts';
import { edit } from '#tests/support/desk.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import { answer, draftQuote, priceLine } from '#tests/support/money.ts';
import { printed } from '#tests/support/printed.ts';
import { loadRelease } from '#tests/support/release.ts';
import { signAndPrint } from '#tests/support/rounds.ts';

async function roundOnRelease() {
  const release = await loadRelease('a58f2b5');
  const then: typeof today = await import(
    pathToFileURL(join(release.folder, 'tests/support/cranes.ts')).href
  );
  const company = await new Company(release).start();
  onTestFinished(() => company.close());
  const desk = await release.Device.of(company, DEMO_ACCOUNTS.admin);
  const site = await then.register(desk, ['Tagged', 'Stretched', 'Repaired', 'Unlisted']);
  const sent = await then.sendTo(company, desk, { ...site, cranes: site.cranes.slice(0, 3) });
  return { company, desk, site, then, ...sent, onTicket: { ticket_id: sent.ticket.id } };
}

test('a signed report prints what was signed, and its revision has what is known now', async () => {
  const { company, site, then, tablet: old, ticket, onTicket } = await roundOnRelease();
  const [tagged, stretched, repaired, unlisted] = site.cranes;
  await then.inspectCrane(old, tagged, { broken_in_lay: reading('12') }, onTicket);
  await then.tagOut(old, tagged);
  await then.inspectCrane(old, stretched, { hook_throat: reading('2.24') }, onTicket);
  await then.inspectCrane(old, repaired, { controls: fault() }, onTicket);
  const [finding] = (await craneFile(old, repaired)).findings;
  await old.call('defects.close', { id: finding.id, ...onTicket, note: 'New pendant' });
  await then.tagOut(old, unlisted, '18');
  await old.addCard(onTicket);
  const id = await then.closeOut(old, ticket);
  await old.sync();

  await company.upgrade();
  const tablet = await Device.updateOf(old);
  await tablet.sync();
  for (const device of [tablet, await Device.of(company, DEMO_ACCOUNTS.admin)]) {
    const { pages, text } = await printed(await device.call('pdf.report', { id }));
    expect(pages[0]).toMatch(
      /OUT OF SERVICE OR RESTRICTED 1 crane Tagged Out of service, tag 17 Worn rope.*All seen\..*Signed by Demo Foreman/,
    );
    expect(text).toMatch(/Stretched 10 ton No findings No findings/);
    expect(text).toMatch(/New pendant.*Recommended: Replace it.*2\.24 in 2 in At most 2\.3 in/);
    expect(text).not.toMatch(/Unlisted|Do not use|HOURS ON SITE/i);
  }

  expect(await tablet.call('serviceReports.ofTicket', onTicket)).toMatchObject({
    is_outdated: true,
  });
  await expect(signAndPrint(tablet, ticket)).rejects.toThrow('needs a decision first: Stretched');
  await today.tagOut(tablet, stretched);
  expect((await signAndPrint(tablet, ticket)).pages[0]).toMatch(
    /Revision 2.*DO NOT USE 3 cranes Tagged .* Stretched .*Measured 2\.24 in.* Unlisted /,
  );
});

test('a close-out that was begun keeps its words, and an open repair gets its purchase order', async () => {
  const { company, desk, site, then, tablet: old, person, onTicket } = await roundOnRelease();
  await then.inspectCrane(old, site.cranes[0], { controls: fault() }, onTicket);
  await old.sync();
  await desk.sync();
  const quote = await draftQuote(desk, site.site_id);
  await priceLine(desk, quote, 0, ['Labor', '1', '125']);
  await desk.call('quotes.send', { id: quote });
  const repair = await answer(desk, quote, [true], 'PO-7');
  await edit(desk, repair, { assigned_to: person.id });
  await desk.sync();
  const target = { ...onTicket, time_zone: ZONE };
  const draft = await old.call('reports.open' as 'serviceReports.open', target);
  const answers = answersTo(draft, { summary: said('Half written') });
  await old.call('forms.saveDraft', { id: draft.id, answers });

  await company.upgrade();
  const tablet = await Device.updateOf(old);
  await tablet.sync();
  expect(await tablet.call('serviceReports.open', target)).toMatchObject({
    id: draft.id,
    answers: { summary: said('Half written') },
    lost_signature: true,
  });
  const { report } = await tablet.call('pdf.serviceReport', { ticket_id: repair.id });
  expect(report.purchase_order).toBe('PO-7');
});
