// What people do at a crane. Each step does nothing if there is nothing to do it to.
import { strict as assert } from 'node:assert';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { newId } from '#shared/platform/values.ts';
import { answersTo, fault, said } from '#tests/support/cranes.ts';
import { byText, User, ZONE } from '../user-steps.ts';

/** The hook's check is a hoist's, so a merge of hoists must carry its findings over. */
const CHECKS = ['controls', 'stop', 'hook'];

/** A crane's description is a label, because twins share their number. */
export class Inspector extends User {
  async sites() {
    return byText((await this.tablet.call('customers.sites', {})).items, ({ name }) => name);
  }

  async cranes() {
    const { items } = await this.tablet.call('cranes.list', {});
    return byText(
      items.filter(({ site_id }) => site_id),
      ({ name }) => name,
    );
  }

  /** One of the latest few, so that people often meet at one crane. */
  async someCrane() {
    return this.world.random.pick((await this.cranes()).slice(-5))?.id;
  }

  async addCrane(site_id: string, unit_number: string) {
    const id = newId();
    const entry = { site_id, unit_number, name: this.world.nextLabel() };
    await this.mustSave('cranes.add', { id, entry }, { kind: 'together', rowId: id });
    return id;
  }

  async inspect(craneId: string, severity?: 'safety' | 'repair') {
    const { random } = this.world;
    const target = {
      crane_id: craneId,
      template_id: FREQUENT_ID,
      ticket_id: null,
      time_zone: ZONE,
    };
    if ((await this.tablet.call('cranes.get', { id: craneId }))!.hoists.length === 0) {
      await assert.rejects(this.tablet.call('inspections.open', target), /would go unchecked/);
      return this.world.note('a pull is cut between a crane and its hoist');
    }

    const draft = await this.tablet.call('inspections.open', target);
    const { lines } = draft.template;
    const given: Answers = {};
    for (const { id } of await this.openFindings(craneId)) {
      const isCorrected = random.chance(0.4);
      const carrying = lines.find(({ carries }) => carries?.id === id)!;
      given[carrying.id] = said(isCorrected ? 'Corrected' : 'Still present');
      const check = lines.find((line) => line.id === carrying.carries!.check);
      if (check && !isCorrected) given[check.id] = fault({ is_known: true });
    }

    const key = random.pick(CHECKS);
    const findings = severity ? [this.world.nextLabel()] : [];
    for (const description of findings) {
      const { id } = lines.find((line) => line.id.split(':').at(-1) === key)!;
      given[id] = fault({ description, severity, is_known: false });
    }
    await this.mustSave(
      'forms.submit',
      { id: draft.id, answers: { ...answersTo(draft), ...given } },
      { kind: 'submission.create', rowId: draft.id, craneId, findings },
    );
  }

  async repair(craneId: string) {
    for (const { id } of (await this.openFindings(craneId)).slice(0, 2))
      await this.mustSave(
        'defects.close',
        { id, ticket_id: null, note: 'Replaced' },
        { kind: 'defect.close', rowId: id },
      );
  }

  async tagOut(craneId: string) {
    const [id, tag_number] = [newId(), this.world.nextLabel()];
    await this.mustSave(
      'tag_outs.create',
      { id, entry: { equipment_id: craneId, tag_number, reason: 'Worn rope', told: 'Foreman' } },
      { kind: 'tag_out.create', rowId: id, craneId },
    );
  }

  async someTaggedCrane() {
    const inForce = await this.tablet.call('tagOuts.inForce');
    const tagged = (await this.cranes()).filter(({ id }) =>
      inForce.some(({ equipment_id }) => equipment_id === id),
    );
    return this.world.random.pick(tagged)?.id;
  }

  /** All the tag-outs that this tablet shows on it. The app says no while it knows of a safety finding. */
  async release(craneId: string) {
    const ids = (await this.tablet.call('tagOuts.inForce'))
      .filter(({ equipment_id }) => equipment_id === craneId)
      .map(({ id }) => id);
    const note = this.world.nextLabel();
    const [first, ...others] = ids.map((rowId) => ({
      kind: 'tag_out.release',
      rowId,
      releaseNote: note,
    }));
    if (!first || !(await this.save('tagOuts.release', { ids, note }, first))) return false;
    this.world.saves.push(...others.map((save) => ({ ...save, tablet: this.tablet })));
    return true;
  }

  private async openFindings(craneId: string) {
    const { findings } = (await this.tablet.call('cranes.get', { id: craneId }))!;
    return byText(
      findings.filter(({ status }) => status === 'open'),
      ({ description }) => description,
    );
  }
}
