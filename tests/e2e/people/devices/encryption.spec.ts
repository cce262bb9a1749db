import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import { filesHolding, openRecords } from '#tests/support/records.ts';

/** Grain, so that it is large enough to get a small copy. */
function drawPhoto(seed: number[]) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 900 });
  const pen = canvas.getContext('2d')!;
  const picture = pen.createImageData(1200, 900);
  picture.data.forEach((_, at) => (picture.data[at] = at % 4 === 3 ? 255 : seed[at % seed.length]));
  pen.putImageData(picture, 0, 0);
  return canvas.toDataURL('image/jpeg').split(',')[1];
}

test("after a day's work and a kill nothing is in the clear, and a lost key costs no work", async ({
  app,
  user,
  company,
  person,
}) => {
  const [note, address, hazard] = [
    'Gate code 7391 for Dock',
    '18 Quarry Spur Road',
    'Live bus bar',
  ];
  const ticket = await company.assign(person, { siteName: address });
  await user.signIn(person);
  await expect(user.ticket(ticket)).toContainText(address);
  app.loseSignal();

  await user.step(ticket, 'Time').click();
  await user.field('Notes').fill(note);
  await user.button('Save').click();
  await user.sees('Currently Clocked In');
  await user.openTab('Tickets');
  await user.step(ticket, 'JSA').click();
  await user.field('Hazards').fill(hazard);
  await app.goto('/forms?template_id=5');
  const photo = Buffer.from(await app.page.evaluate(drawPhoto, [...randomBytes(4099)]), 'base64');
  await user.form.chooseFile('hook.jpg', photo, 'image/jpeg');
  await expect(app.page.getByRole('img', { name: 'hook.jpg' })).toBeVisible();
  await app.kill();

  const inside = openRecords(app.dataDir);
  const sizes = inside.prepare('select size from attachments order by size').pluck().all();
  inside.close();
  expect(sizes).toEqual([expect.any(Number), photo.length]);
  expect(sizes[0]).toBeLessThan(photo.length / 4);
  expect(filesHolding(app.dataDir, note, address, hazard, photo.subarray(9000, 9060))).toEqual([]);

  const secrets = join(app.dataDir, 'secrets');
  for (const name of readdirSync(secrets)) rmSync(join(secrets, name));
  await app.start();
  await expect(app.page.getByText(`${person.email}: `)).toBeVisible();
  await inspect(app.page, 'locked');
  app.link.heal();
  await user.signIn(person);
  await expect.poll(() => company.cardsOf(person)).toMatchObject([{ notes: note }]);
});
