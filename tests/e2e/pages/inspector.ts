import { expect, type Locator } from '@playwright/test';
import { Technician } from './technician.ts';

/** Someone under the hook. It counts their taps, but for those in readings and the signature. */
export class Inspector {
  taps = 0;
  private readonly user: Technician;

  constructor(user: Technician) {
    this.user = user;
  }

  async tap(target: Locator) {
    this.taps += 1;
    await target.click();
  }

  async passEverySection() {
    await expect(this.user.field('Hook throat opening')).toBeVisible();
    const passing = this.user.button('All Satisfactory');
    while ((await passing.count()) > 0) await this.tap(passing.first());
  }

  async measure(throat: string, diameter: string) {
    const readings = {
      'Hook throat opening': throat,
      'Rope diameter': diameter,
      'Broken wires in one lay': '0',
      'Broken wires in one strand of a lay': '0',
    };
    for (const [label, value] of Object.entries(readings)) await this.user.field(label).fill(value);
  }

  async identify() {
    await this.user.field('Hook identifier').fill('HK-1');
    await this.user.field('Rope or chain identifier').fill('R-1');
  }

  async signAndSubmit(button: string) {
    await this.user.form.sign();
    await this.tap(this.user.button(button));
  }
}
