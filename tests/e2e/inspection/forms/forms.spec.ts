import { randomBytes } from 'node:crypto';
import { expect, test } from '#tests/e2e/fixtures.ts';

test.beforeEach(async ({ user, person }) => {
  await user.signIn(person);
  await user.openTab('Forms');
});

test('missing answers are named and the rest are kept; a double tap then submits once', async ({
  user,
  company,
  person,
}) => {
  await user.form.fillJsa();
  await user.form.field('Hazards').clear();
  await user.form.field('Controls').clear();
  await user.form.submit.click();
  await user.seesToast('Please fill in required fields: Hazards, Controls');
  await expect(user.form.field('Hazards')).toBeFocused();

  await user.form.field('Hazards').fill('Pinch points');
  await user.form.field('Controls').fill('Gloves');
  await user.form.sign();
  await user.form.submit.dblclick();
  await user.seesToast('Form submitted successfully!');
  await user.sees('Select a Form Template');
  await user.seesSaveSent();
  expect(await company.submissionsOf(person)).toHaveLength(1);
});

test('a signature is still there after turning the tablet, and after reopening the draft', async ({
  app,
  user,
}) => {
  await user.form.sign();
  const ink = await user.form.ink();
  expect(ink).toBeGreaterThan(0.002);

  await app.page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(() => user.form.ink()).toBeGreaterThan(ink / 2);

  await user.openTab('Time');
  await user.openTab('Forms');
  await expect.poll(() => user.form.ink()).toBeGreaterThan(ink / 2);
});

test('a template with every field type is filled offline, and QuickBase gets each value in its format', async ({
  app,
  user,
  company,
  person,
}) => {
  const { id: jobs, fields } = company.sandbox.environment.mapping.tables.jobs;
  company.office.save(
    'jobs',
    Array.from({ length: 9 }, (_, index) => ({ number: `X-${index}`, name: `Extra ${index}` })),
  );
  const template = await company.addTemplate('Everything', [
    {
      label: 'Text',
      type: 'TEXT',
      defaultValue: 'As found',
      helpText: 'Say what you saw.',
      required: true,
    },
    { label: 'Long', type: 'long  text' },
    { label: 'Count', type: ' Number' },
    { label: 'Day', type: 'date' },
    { label: 'Moment', type: 'Date / Time' },
    { label: 'Choice', type: 'multiple choice', defaultValue: 'Red, Green' },
    { label: 'No choices', type: 'Multiple Choice' },
    { label: 'Agreed', type: 'YES/NO' },
    { label: 'Rope', type: 'satisfactory/unsatisfactory/n/a' },
    { label: 'Hook', type: 'Satisfactory / Unsatisfactory / N/A' },
    { label: 'Where', type: 'coordinates' },
    { label: 'Site', type: 'ADDRESS' },
    {
      label: 'Job',
      type: 'Relationship',
      relatedTable: jobs,
      relatedKeyField: fields.number,
      relatedDisplayField: fields.name,
    },
    { label: 'Report', type: 'file' },
    { label: 'Unknown', type: 'Barcode' },
    { label: 'My signature', type: 'signature' },
  ]);
  await user.button('Change Template').click();
  await user.notice('focus');
  const listed = app.page.getByRole('button', { name: 'Everything Version 1.0 Select' });
  await expect(listed).toBeVisible();
  app.loseSignal();
  await listed.click();

  const { form } = user;
  const bytes = randomBytes(300_000);
  await user.seesAll(
    'Everything',
    'Version 1.0',
    'Required',
    'Say what you saw.',
    'No options available',
  );
  await form.field('Long').fill('One\nTwo');
  await form.field('Count').fill('2.5');
  await form.field('Day').fill('2026-03-04');
  await form.field('Moment').fill('2026-03-04T07:30');
  await form.choice('Choice', 'Green').check();
  await form.choice('Agreed', 'Yes').check();
  for (const part of ['Hook', 'Rope']) {
    await form.choice(part, 'Unsatisfactory').check();
    await form.field(`Issue with ${part}`).fill('Worn');
  }
  await form.choice('Hook', 'N/A').check();
  await form.field('Latitude').fill('41.5');
  for (const [part, value] of Object.entries({
    Street: '1 Depot Yard',
    City: 'Chicago',
    State: 'IL',
    ZIP: '60632',
  })) {
    await form.field(part).fill(value);
  }
  await user.pick('Job', 'extra 7', 'Extra 7');
  await form.chooseFile('huge.bin', Buffer.alloc(25 * 2 ** 20 + 1));
  await user.seesToast('A file can be at most 25 MB.');
  await form.chooseFile('load test.pdf', bytes);
  await expect(user.button('Save load test.pdf')).toBeVisible();
  await form.field('Unknown').fill('=1+1');
  await form.sign();
  await form.submit.click();
  await user.seesToast('Where: Longitude must be a number from -180 to 180.');
  await form.field('Longitude').fill('-87.25');

  await expect(form.field('Longitude')).toHaveValue('-87.25');
  await form.sign();
  await user.link('Submissions').click();
  await user.sees('Unfinished Forms');
  await app.kill();
  await app.start();
  await app.goto(`/forms?template_id=${template.id}`);
  await user.form.submit.click();
  await user.seesToast('Form submitted successfully!');

  await user.link('Submissions').click();
  await user.sees('On this device');
  app.link.heal();
  await expect(async () => {
    await user.notice('online');
    await expect(app.page.getByText('In QuickBase')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });

  const { lines } = company.deliveredBy(person);
  expect(Object.fromEntries(lines.map(({ label, value }) => [label, value]))).toEqual({
    Text: 'As found',
    Long: 'One\nTwo',
    Count: '2.5',
    Day: '2026-03-04',
    Moment: '2026-03-04T07:30',
    Choice: 'Green',
    Agreed: 'Yes',
    Rope: 'Unsatisfactory - Worn',
    Hook: 'N/A',
    Where: '41.5, -87.25',
    Site: '1 Depot Yard, Chicago, IL, 60632',
    Job: 'X-7',
    Report: 'load test.pdf',
    Unknown: '=1+1',
    'My signature': 'Signed',
  });
  expect(
    company.fileOn(lines.find(({ label }) => label === 'Report')!)[0].bytes.equals(bytes),
  ).toBe(true);

  await app.page.getByRole('link', { name: 'Everything' }).click();
  await user.seesAll('Extra 7', 'Mar 4, 2026, 7:30 AM', 'Not answered');
  await expect(app.page.getByRole('textbox')).toHaveCount(0);
});

test('a photo stays when a retake is cancelled, and a large picture is scaled down', async ({
  app,
  user,
}) => {
  await app.page.context().grantPermissions(['camera']);
  await app.goto('/forms?template_id=5');
  await user.button('Take Photo').click();
  await user.button('Capture').click();
  const picture = user.form.field('Photo of the hook').locator('img');
  await expect(picture).toBeVisible();
  const first = await picture.getAttribute('src');

  await user.button('Retake Photo').click();
  await expect(user.button('Capture')).toBeEnabled();
  await user.button('Cancel').click();
  await app.goto('/forms?template_id=5');
  await expect(picture).toHaveAttribute('src', first!);

  const large = await app.page.evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 4096, height: 1024 }).toDataURL(),
  );
  await user.form.chooseFile('plate.png', Buffer.from(large.split(',')[1], 'base64'), 'image/png');
  await expect(picture).toHaveAttribute('alt', 'plate.jpg');
  await expect(picture).toHaveJSProperty('naturalWidth', 2048);
});

test('New Form wants a template and a job, and the list then shows that job', async ({
  app,
  user,
}) => {
  await user.link('Submissions').click();
  await user.seesAll(
    'Form Submissions',
    'Manage field forms',
    'All Submissions',
    'No form submissions yet',
  );
  await user.button('New Form').click();
  await expect(user.dialog).toContainText('Create New Form Submission');
  await expect(app.page.getByPlaceholder(/^Choose a (form|job)\.\.\.$/)).toHaveCount(2);
  await user.pick('Form Template', '', 'Job Safety Analysis (JSA) (v2.1)');
  await user.button('Continue to Form').click();
  await user.seesErrorAt('Job', 'Please select both a form template and a job');

  await user.pick('Job', 'paper', 'J-2047 - Monthly hoist inspections');
  await user.button('Continue to Form').click();
  await user.form.fillJsa();
  await user.form.submit.click();
  await user.seesToast('Form submitted successfully!');
  await user.link('Submissions').click();
  await expect(app.page.getByRole('link', { name: '(JSA)' })).toHaveText(
    /submitted.*Job: J-2047.*Submitted: \w+ \d+, \d{4}/,
  );
});

test('a number and a date never become another, and what is unclear gets a message', async ({
  app,
  user,
}) => {
  const { form } = user;
  await user.seesAll('JSA Safety Forms', 'Job Safety Analysis');
  await app.goto('/forms?template_id=4');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(/\(DVIR\)$/);

  const [odometer, date] = [form.field('Odometer'), form.field('Date')];
  await odometer.pressSequentially('84211');
  await date.fill('2026-03-04');
  for (const [input, value] of [
    [odometer, '84211'],
    [date, '2026-03-04'],
  ] as const) {
    await input.focus();
    await input.hover();
    await app.page.mouse.wheel(0, 100);
    await app.page.mouse.wheel(0, 100);
    await expect(input).toHaveValue(value);
  }

  await odometer.fill('');
  await odometer.pressSequentially('1 1/8');
  await user.sees('= 1.125');
  await odometer.fill('84,5');
  await date.focus();
  await app.page.keyboard.type('02292027');
  await expect(odometer).toHaveAccessibleDescription(/^The comma in "84,5" is unclear/);
  await expect(date).toHaveAccessibleDescription(/its month has no such day/);

  await user.openTab('Time');
  await app.goto('/forms?template_id=4');
  await expect(odometer).toHaveValue('84,5');
  await expect(date).toHaveAccessibleDescription(/its month has no such day/);
});

test('a tap or a scroll does not sign, and a changed answer takes the signature away', async ({
  app,
  user,
}) => {
  const { form } = user;
  const signed = app.page.getByText('Signed', { exact: true });
  await form.signature.click();
  await user.sees('A dot or a straight line is not a signature. Sign your name.');
  const box = (await form.signature.boundingBox())!;
  for (const [x, top] of [
    [100, -80],
    [200, 10],
    [300, 10],
  ]) {
    await app.page.mouse.move(box.x + x, box.y + box.height * 0.6);
    await app.page.mouse.down();
    await app.page.mouse.move(box.x + x + 20, box.y + top, { steps: 8 });
    await app.page.mouse.up();
  }
  await expect(signed).toBeHidden();
  await user.button('Clear').click();

  await form.fillJsa();
  await expect(signed).toBeVisible();
  await form.choice('Fall protection needed', 'Yes').check();
  await expect.poll(() => form.ink()).toBe(0);
  await form.submit.click();
  await user.seesToast('Technician signature: An answer changed after this was signed.');

  await form.choice('Fall protection needed', 'No').check();
  await expect.poll(() => form.ink()).toBeGreaterThan(0.001);
  await form.submit.click();
  await user.seesToast('Form submitted successfully!');
});

test("a defect's words and photos outlast a slip to N/A; a GIF shows, and a HEIC is refused", async ({
  app,
  user,
}) => {
  const { form } = user;
  await app.page.context().grantPermissions(['camera']);
  await app.goto('/forms?template_id=4');
  await form.choice('Horn', 'Unsatisfactory').check();
  await form.field('Issue with Horn').fill('Silent');
  await user.button('Add Photo').click();
  await expect(user.button('Capture')).toBeEnabled();
  await user.button('Capture').evaluate((button: HTMLElement) => [button.click(), button.click()]);
  const photos = app.page.getByRole('img', { name: /\.jpg$/ });
  await expect(photos).toHaveCount(1);

  const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=', 'base64');
  await form.chooseFile('wire.gif', gif, 'image/gif', 'Choose Photo');
  await expect(app.page.getByRole('img', { name: 'wire.jpg' })).toHaveJSProperty('naturalWidth', 1);
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
  for (const [name, type] of [
    ['phone.heic', 'image/heic'],
    ['renamed.jpg', 'image/jpeg'],
  ]) {
    await form.chooseFile(name, heic, type, 'Choose Photo');
    await user.seesToast(`"${name}" cannot be shown in a form or a PDF. Take the photo`);
  }

  await form.choice('Horn', 'N/A').check();
  await expect(photos).toHaveCount(0);
  await form.choice('Horn', 'Unsatisfactory').check();
  await expect(form.field('Issue with Horn')).toHaveValue('Silent');
  await expect(photos).toHaveCount(2);
});

test('Start Over on a retired template leads to the chooser', async ({ app, user, company }) => {
  const template = await company.addTemplate('Old Check', [{ label: 'Remarks' }]);
  await user.button('Change Template').click();
  await user.notice('focus');
  await app.page.getByRole('button', { name: 'Old Check' }).click();
  await user.form.field('Remarks').fill('Begun');
  await user.button('Change Template').click();

  company.office.save('templates', [{ recordId: template.recordId, active: false }]);
  await company.syncQuickBase();
  await user.notice('focus');
  await expect(app.page.getByRole('button', { name: 'Old Check' })).toBeHidden();
  await app.page.getByRole('link', { name: 'Old Check' }).click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Old Check');
  await user.button('Start Over').click();
  await user.dialog.getByRole('button', { name: 'Start Over' }).click();
  await user.sees('Select a Form Template');
});

test('a form goes on a ticket from its Details, or from the Forms tab with its answers kept', async ({
  app,
  user,
  company,
  person,
}) => {
  const ticket = await company.assign(person);
  await app.goto('/tickets');
  await user.button('Refresh').click();
  await user.ticket(ticket).getByRole('button', { name: 'Details' }).click();
  await user.link('Start Another Form').click();
  await user.sees('Select a Form Template');
  await app.page.getByRole('button', { name: /^Monthly Crane Inspection/ }).click();
  const forTicket = app.page.getByText(`For ticket #${ticket.number}`);
  await expect(forTicket).toBeVisible();

  await app.goto(`/time/new?ticket_id=${ticket.id}`);
  await user.button('Save').click();
  await user.sees('Currently Clocked In');
  await user.openTab('Forms');
  await user.form.fillJsa();
  await user.button('Put on This Ticket').scrollIntoViewIfNeeded();
  await user.button('Put on This Ticket').click();
  await expect(forTicket).toBeVisible();
  await expect(user.button('Put on This Ticket')).toBeHidden();
  await user.form.submit.click();
  await user.seesToast('Form submitted successfully!');
  await expect.poll(() => company.submissionsOf(person)).toMatchObject([{ ticket_id: ticket.id }]);
});
