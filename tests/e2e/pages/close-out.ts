import { expect } from '@playwright/test';
import type { Technician } from './technician.ts';

interface Repair {
  note: string;
  photo?: Buffer;
}

/** A ticket's Close Out page. */
export class CloseOut {
  private readonly user: Technician;

  constructor(user: Technician) {
    this.user = user;
  }

  /** From the ticket's list of cranes. */
  async open() {
    await this.user.link('Close Out').click();
    await expect(this.user.page.getByRole('heading', { name: 'Parts Used' })).toBeVisible();
  }

  decisionOn(crane: string) {
    return this.user.page.getByRole('region', { name: `${crane} needs a decision` });
  }

  async tagOut(crane: string, tag: string) {
    await this.decisionOn(crane).getByRole('button', { name: 'Tag Out' }).click();
    await this.user.field('Tag Number').fill(tag);
    await this.user.field('Who Was Told').fill('Demo Foreman');
    await this.user.button('Tag It Out').click();
    await this.user.seesDialogs(0);
  }

  async recordRefusal(crane: string, name: string) {
    await this.decisionOn(crane).getByRole('button', { name: 'Customer Refuses' }).click();
    await this.user.field('Who refused').fill(name);
    await this.user.button('Record the Refusal').click();
    await this.user.seesDialogs(0);
  }

  /** Taps Mark Repaired on the finding with `part` in its name. */
  beginRepair(part: string) {
    const finding = this.user.page.getByRole('group', { name: part });
    return finding.getByRole('button', { name: 'Mark Repaired' }).click();
  }

  /** Answers "Was the rope replaced?". `fields` are the new part's, by their labels. */
  async fitNewPart(fields: Record<string, string>) {
    await this.user.button('Yes, Record the New One').click();
    for (const [label, value] of Object.entries(fields))
      await this.user.dialog.getByLabel(label).fill(value);
    await this.user.button('Record Replacement').click();
  }

  async finishRepair({ note, photo }: Repair) {
    await this.user.field('What was done').fill(note);
    if (photo !== undefined) {
      await this.user.form.chooseFile('after.png', photo, 'image/png', 'Choose Photo');
      await expect(this.user.button('Remove after.png')).toBeVisible();
    }
    await this.user.button('Close the Finding').click();
    await this.user.seesDialogs(0);
  }

  async returnToService(test: string) {
    await this.user.button('Return to Service').click();
    await this.user.field('How it was tested').fill(test);
    await this.user.button('Release the Crane').click();
    await this.user.seesDialogs(0);
  }

  async sign(summary: string) {
    await this.user.field('Summary').fill(summary);
    await this.user.radio('Signs').check();
    await this.user.field('Name').fill('Demo Foreman');
    await this.user.field('Title').fill('Maintenance foreman');
    await this.user.form.sign();
  }

  /** Gives the words of the report's PDF. */
  async finish() {
    await this.user.button('Finish the Report').click();
    await this.user.sees('This ticket has its report.');
    return this.user.readPdf('Save Report');
  }
}
