import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { encodeQR } from 'qr';
import { labelText } from '#shared/register/equipment/identity.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import type { Dispatcher } from '#tests/e2e/pages/dispatcher.ts';

const test = testWithOwnCompany();

async function addCranes(office: Dispatcher, numbers: string[]) {
  const [customer_id, site_id] = [randomUUID(), randomUUID()];
  await office.call('customers.create', {
    id: customer_id,
    entry: { name: `Demo Forge ${numbers[0]}` },
  });
  await office.call('sites.create', { id: site_id, entry: { customer_id, name: 'North plant' } });
  const cranes = numbers.map((unit_number) => ({ id: randomUUID(), unit_number }));
  for (const { id, unit_number } of cranes)
    await office.call('cranes.add', { id, entry: { site_id, unit_number, name: '10 ton bridge' } });
  return { site_id, cranes };
}

interface Shot {
  width: number;
  height: number;
  /** Of the code, in pixels. */
  side: number;
  /** How far out of focus, in pixels. */
  blur: number;
}

/** A camera's JPEG of a label on a girder: tilted, soft and grainy. */
async function photograph(page: Page, text: string, shot: Shot) {
  const modules = encodeQR(text, 'raw', { ecc: 'quartile', border: 4 });
  const base64 = await page.evaluate(
    ({ rows, width, height, side, blur }) => {
      const code = new OffscreenCanvas(rows.length, rows.length).getContext('2d')!;
      for (const [y, row] of rows.entries())
        for (const [x, isDark] of row.entries()) {
          code.fillStyle = isDark ? '#303030' : '#dcdcd4';
          code.fillRect(x, y, 1, 1);
        }

      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d', { willReadFrequently: true })!;
      pen.fillStyle = '#b08a20';
      pen.fillRect(0, 0, width, height);
      pen.translate(width * 0.45, height * 0.5);
      pen.rotate(0.12);
      pen.imageSmoothingEnabled = false;
      pen.filter = `blur(${blur}px)`;
      pen.drawImage(code.canvas, -side / 2, -side / 2, side, side);

      const picture = pen.getImageData(0, 0, width, height);
      let seed = 1;
      for (let at = 0; at < picture.data.length; at += 4) {
        seed = (seed * 48271) % 2147483647;
        for (const channel of [0, 1, 2]) picture.data[at + channel] += (seed % 41) - 20;
      }
      pen.putImageData(picture, 0, 0);
      return canvas.toDataURL('image/jpeg', 0.85).split(',')[1];
    },
    { rows: modules, ...shot },
  );
  return Buffer.from(base64, 'base64');
}

test('two cranes with one description have their numbers in the list and on their labels', async ({
  office,
}) => {
  const { site_id } = await addCranes(office, ['1', '10']);
  await office.app.goto(`/admin/sites/${site_id}`);
  await office.seesAll('1: 10 ton bridge', '10: 10 ton bridge');
  await inspect(office.page, 'crane-numbers');
  expect(await office.readPdf('Print Labels')).toMatch(/^1: 10 ton bridge .* 10: 10 ton bridge /);
});

test("a label is read from a camera's full-size photo, near or far", async ({ office }) => {
  const [{ id }] = (await addCranes(office, ['B-7'])).cranes;
  for (const shot of [
    { width: 4032, height: 3024, side: 2700, blur: 18 },
    { width: 4256, height: 2832, side: 240, blur: 1 },
    { width: 2600, height: 4624, side: 2200, blur: 12 },
  ]) {
    const photo = await photograph(office.page, labelText(id), shot);
    await office.app.goto('/cranes');
    await office.button('Scan a Label').click();
    await office.form.chooseFile('label.jpg', photo, 'image/jpeg', 'Choose a Photo');
    await expect(office.page, JSON.stringify(shot)).toHaveURL(new RegExp(id));
  }
});
