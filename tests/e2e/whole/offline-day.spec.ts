import { expect, test } from '../fixtures.ts';
import { VEHICLE_PARTS } from '../pages/form-page.ts';

test("a technician's whole day without a signal, and a dead battery, reaches QuickBase once", async ({
  app,
  user,
  company,
  person,
}) => {
  const ticket = await company.assign(person, { title: 'Hoist brake slipping' });

  await test.step('the assignment reaches the tablet, and the signal goes', async () => {
    await user.signIn(person);
    await expect(user.ticket(ticket)).toContainText('Hoist brake slipping');
    app.loseSignal();
  });

  await test.step('clock in with two taps', async () => {
    await user.step(ticket, 'Time').click();
    await user.button('Save').click();
    await user.sees('Currently Clocked In');
    await user.seesSyncStatus('Offline, 1 unsent');
  });

  await test.step('fill the JSA', async () => {
    await user.openTab('Tickets');
    await expect(user.step(ticket, 'Time')).toContainText('In progress');
    await user.step(ticket, 'JSA').click();
    await user.form.fillJsa();
    await user.form.submit.click();
    await user.seesToast('Form submitted successfully!');
  });

  await test.step('the battery dies halfway through the DVIR', async () => {
    await user.openTab('Tickets');
    await user.step(ticket, 'DVIR').click();
    await user.form.choice('Truck', 'T-14 Service truck with boom').check();
    await user.form.choice('Service brakes', 'Unsatisfactory').check();
    await user.page.getByPlaceholder('Please describe the issue...').fill('Pulls to the left');
    await user.form.passParts(VEHICLE_PARTS.slice(1, 6));
    await app.kill();
    await app.start();
  });

  await test.step('it starts again, still offline, with everything in place', async () => {
    await user.seesSyncStatus('Offline, 2 unsent');
    await expect(user.step(ticket, 'JSA')).toContainText('Done');
    await expect(user.button('Complete Ticket')).toBeHidden();

    await user.step(ticket, 'DVIR').click();
    await expect(user.form.choice('Truck', 'T-14 Service truck with boom')).toBeChecked();
    await user.form.passParts(VEHICLE_PARTS.slice(5));
    await user.form.sign();
    await user.form.submit.click();
    await user.seesToast('Form submitted successfully!');
  });

  await test.step('clock out and complete the ticket', async () => {
    await user.openTab('Time');
    await user.button('Clock Out').click();
    await user.seesToast('Clocked out successfully');
    await user.openTab('Tickets');
    await user.button('Complete Ticket').click();
    await user.seesToast('Ticket marked as complete');
    await user.seesSyncStatus('Offline, 5 unsent');
    expect(await company.cardsOf(person)).toEqual([]);
  });

  await test.step('the signal returns, and Postgres has it all once', async () => {
    app.link.heal();
    await user.notice('online');
    await user.seesSyncStatus('Synced');

    const onTicket = { ticket_id: ticket.id, flags: [] };
    expect(await company.cardsOf(person)).toMatchObject([
      { ...onTicket, clock_out: expect.any(String) },
    ]);
    const submissions = await company.submissionsOf(person);
    expect(submissions.map((submission) => submission.template_id).sort()).toEqual(['2', '4']);
    expect(submissions).toMatchObject([onTicket, onTicket]);
    expect(await company.ticket(ticket)).toMatchObject({ status: 'completed' });
  });

  await test.step('so has QuickBase, however often the server runs', async () => {
    const delivered =
      "select from submission_deliveries where user_id = $1 and state = 'delivered'";
    await expect.poll(() => company.sql(delivered, person.id)).toHaveLength(2);
    for (let run = 0; run < 2; run++) {
      await company.syncQuickBase();
      await company.sql(
        "update submission_deliveries set state = 'pending', delivered_parts = '{}', next_attempt_at = now() where user_id = $1",
        person.id,
      );
      expect(await company.deliver()).toMatchObject({ delivered: 2 });
    }
    expect(company.assignment(ticket).status).toBe('Completed');

    const { headers, lines } = company.deliveredBy(person);
    expect(headers).toHaveLength(2);
    const answersTo = (template: number) => {
      const header = headers.find((candidate) => candidate.template === template)!;
      expect(header).toMatchObject({ ticket: ticket.recordId, job: 1 });
      return lines
        .filter((line) => line.header === header.recordId)
        .map((line) => [line.label, line.value]);
    };
    const date = ['Date', expect.stringMatching(/^\d{4}-\d\d-\d\d$/)];

    expect(answersTo(2)).toEqual([
      date,
      ['Type of work', 'Repair'],
      ['Job steps', 'Lock out\nRemove brake cover'],
      ['Hazards', 'Stored energy, fall'],
      ['Controls', 'Lockout, harness'],
      ['Lockout/tagout applied', 'Yes'],
      ['Fall protection needed', 'No'],
      ['Technician signature', 'Signed'],
    ]);
    expect(answersTo(4)).toEqual([
      ['Truck', 'T-14'],
      date,
      ['Service brakes', 'Unsatisfactory - Pulls to the left'],
      ...VEHICLE_PARTS.slice(1).map((part) => [part, 'Satisfactory']),
      ['Driver signature', 'Signed'],
    ]);
    expect(lines).toHaveLength(22);
  });
});
