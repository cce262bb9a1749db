import type { Page } from '@playwright/test';

export const VEHICLE_PARTS = [
  'Service brakes',
  'Parking brake',
  'Steering',
  'Lights and reflectors',
  'Tires',
  'Horn',
  'Windshield wipers',
  'Mirrors',
  'Coupling devices',
  'Wheels and rims',
  'Emergency equipment',
];

export class FormPage {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get signature() {
    return this.page.getByRole('img', { name: /signature/ });
  }

  get submit() {
    return this.page.getByRole('button', { name: 'Submit Form' });
  }

  field(question: string) {
    return this.page.getByLabel(question, { exact: true });
  }

  choice(question: string, name: string) {
    return this.field(question).getByRole('radio', { name, exact: true });
  }

  async sign(pad = this.signature) {
    await pad.evaluate((canvas) => canvas.scrollIntoView({ block: 'center' }));
    const box = (await pad.boundingBox())!;
    const { mouse } = this.page;
    await mouse.move(box.x + 40, box.y + box.height / 2);
    await mouse.down();
    for (let step = 1; step <= 24; step++) {
      const x = 40 + step * (box.width / 32) + 18 * Math.sin(step * 1.1);
      await mouse.move(box.x + x, box.y + box.height * (0.5 + 0.2 * Math.cos(step * 1.1)));
    }
    await mouse.up();
  }

  /** The share of the signature box that has ink on it. */
  ink() {
    return this.signature.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const dark = data.filter(
        (value, index) => index % 4 === 0 && value < 128 && data[index + 3] > 0,
      );
      return dark.length / (data.length / 4);
    });
  }

  async chooseFile(
    name: string,
    buffer: Buffer,
    mimeType = 'application/octet-stream',
    button = 'Choose File',
  ) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.getByRole('button', { name: button }).click();
    await (await chooser).setFiles({ name, buffer, mimeType });
  }

  async fillJsa() {
    await this.choice('Type of work', 'Repair').check();
    await this.field('Job steps').fill('Lock out\nRemove brake cover');
    await this.field('Hazards').fill('Stored energy, fall');
    await this.field('Controls').fill('Lockout, harness');
    await this.choice('Lockout/tagout applied', 'Yes').check();
    await this.choice('Fall protection needed', 'No').check();
    await this.sign();
  }

  async passParts(parts: string[]) {
    for (const part of parts) await this.choice(part, 'Satisfactory').check();
  }
}
