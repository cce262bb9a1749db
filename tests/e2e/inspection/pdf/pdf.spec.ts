// The PDFs are kept in test-results/pdf, to be looked at.
import { mkdirSync, writeFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect, testWithOwnCompany } from '#tests/e2e/fixtures.ts';

const test = testWithOwnCompany();

const ACCENTS = 'Señor Muñoz, Zoë and Łukasz met at the façade: ⅜″ → ½″ at 20 °C ✓';
const LONG = `${ACCENTS} ${'The lining is glazed and worn to the rivets on the drive side. '.repeat(90)}End of remarks.`;
const PHOTOS = 9;

async function read(name: string, { bytes }: { bytes: Buffer }) {
  mkdirSync('test-results/pdf', { recursive: true });
  writeFileSync(`test-results/pdf/${name}.pdf`, bytes);
  const { text, totalPages } = await extractText(new Uint8Array(bytes), { mergePages: true });
  const pictures = bytes.toString('latin1').match(/\/Subtype \/Image/g)?.length;
  return { text: text.replace(/\s+/g, ' '), totalPages, pictures };
}

/** Upright and wide ones, in each format that a tablet may hold. */
function drawPhoto(index: number) {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = index % 3 === 0 ? [900, 1600] : [1600, 1200];
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = `hsl(${index * 40} 35% 55%)`;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: 'white', font: '140px sans-serif' });
  pen.fillText(`Demo ${index}`, 120, 400);
  return canvas.toDataURL(['image/jpeg', 'image/png', 'image/webp'][index % 3]);
}

test('a form and a service report save as PDFs: offline for their technician, and for the office', async ({
  app,
  user,
  office,
  company,
  person,
}) => {
  test.slow();
  await company.sql("update profiles set full_name = 'Demo Peña' where id = $1", person.id);
  const ticket = await company.assign(person, {
    title: 'Révision du frein',
    description: 'Gate code 4471.',
    siteName: 'Bay 1',
  });
  await user.signIn(person);
  app.loseSignal();

  await user.step(ticket, 'Time').click();
  await user.field('Notes').fill('Replaced both linings.\nTested under load.');
  await user.button('Save').click();
  await user.button('Clock Out').click();

  await app.goto(`/forms?template_id=5&ticket_id=${ticket.id}`);
  await user.form.choice('Crane', 'C-201 40-ton ladle crane').check();
  await user.form.field('Hook identifier').fill('H'.repeat(150));
  await user.form.field('Rope or chain identifier').fill('<b>R-77</b> 👍');
  await user.form.passParts(['Hook', 'Hoist chain', 'Wire rope', 'Limit switches', 'Controls']);
  await user.form.choice('Brakes', 'Unsatisfactory').check();
  await user.field('Issue with Brakes').fill(ACCENTS);
  for (let index = 1; index <= PHOTOS; index++) {
    const [, type, base64] = /^data:(.+);base64,(.+)$/.exec(
      await app.page.evaluate(drawPhoto, index),
    )!;
    const name = `brake-${index}.${type.slice(6)}`;
    await user.form.chooseFile(name, Buffer.from(base64, 'base64'), type, 'Choose Photo');
    await expect(user.button(`Remove ${name}`)).toBeVisible();
  }
  await user.form.field('Remarks').fill(LONG);
  await user.form.field('Inspector name').fill('Demo Peña');
  await user.form.sign();
  await user.form.submit.click();
  await user.isAt('/tickets');

  await app.goto('/form-submissions');
  await app.page.getByRole('link', { name: 'Monthly Crane Inspection' }).click();
  const saved = await user.download('Save as PDF');
  await user.seesToast('The PDF lacks 1 character.');
  const form = await read('form', saved);
  expect(saved.name).toMatch(/^Monthly Crane Inspection, C-201 .+, Demo Peña, [\d-]+\.pdf$/);
  expect(form.pictures).toBe(PHOTOS + 1);
  for (const words of [
    ACCENTS,
    'Demo Steel Works',
    'serial number DEMO-C-201',
    '<b>R-77</b> [U+1F44D]',
    'End of remarks.',
    `Page ${form.totalPages} of ${form.totalPages}`,
  ])
    expect(form.text).toContain(words);

  await user.openTab('Tickets');
  await user.button('Details').click();
  const own = await read('own-report', await user.download('Service Report'));
  expect(own.text).toMatch(/UNSIGNED.*Révision du frein.*Demo Peña.*Brakes.*End of remarks/);
  expect(own.text).not.toMatch(/Gate code|Replaced both linings|INTERNAL/);

  const internal = await user.download('Internal Report');
  expect(internal.name).toBe(`Service Report ${ticket.number} (internal).pdf`);
  expect((await read('internal-report', internal)).text).toMatch(
    /Gate code.*Replaced both linings.*Hours.*End of remarks/,
  );

  app.link.heal();
  await user.button('Close').click();
  await user.refresh();
  await user.seesSyncStatus('Synced', 60_000);
  await office.refresh();
  await office.open('Records');
  await office.pick('Technician', 'pena', 'Demo Peña');
  await office.button('Monthly Crane Inspection').click();
  const whole = await read('report', await office.download('Service Report'));
  expect(whole).toMatchObject({ pictures: PHOTOS + 1, totalPages: own.totalPages });
  expect(whole.text).not.toContain('has the forms of');
});
