// What the payroll desk does.
import type { CallInput } from '#shared/contract.ts';
import { newId } from '#shared/platform/values.ts';
import { derivedIdOf } from '../office-rules.ts';
import { User } from '../user-steps.ts';
import { DAYS } from './days.ts';

export class PayrollClerk extends User {
  /** For up to two people and two days, in place of what they have. */
  async setLeave() {
    const { random, server } = this.world;
    const someOf = <Item>(items: Item[]) =>
      items.slice(random.below(items.length)).slice(0, 1 + random.below(2));
    await this.saveLeave({
      people: someOf(server.people).map(({ id }) => id),
      days: someOf(DAYS),
      kind: random.pick(['vacation', 'sick'] as const)!,
      // Odd minutes of its own, unlike the first vacation's, show which arrival stands.
      minutes: 1 + 2 * (Number(this.world.nextLabel().slice(1)) % 720),
    });
  }

  async takeLeaveBack() {
    const days = await this.tablet.call('leave.list', { start: DAYS[0], end: DAYS.at(-1)! });
    const leave = this.world.random.pick(days.filter(({ minutes }) => minutes > 0));
    if (!leave) return;
    const { user_id, day, kind } = leave;
    await this.saveLeave({ people: [user_id], days: [day], kind, minutes: 0 });
  }

  /** It waits for the server's answer, so the network must carry on meanwhile. */
  async issueRun() {
    const request = { id: newId(), date: DAYS[0], layout: 'employee', format: 'csv' } as const;
    const { digest } = await this.tablet.call('payroll.preview', request);
    let isOver = false;
    const issuing = this.mustSave(
      'payroll.issue',
      { ...request, digest },
      { kind: 'payroll.issue', rowId: request.id },
    ).finally(() => (isOver = true));
    const carrying = async () => {
      while (!isOver) await this.world.network.carry();
    };
    await Promise.all([issuing, carrying()]);
  }

  /** Each person's day travels as a change of its own. */
  async saveLeave(leave: CallInput<'leave.set'>) {
    const [first, ...others] = leave.people.flatMap((person) =>
      leave.days.map((day) => ({
        kind: 'leave.set',
        rowId: derivedIdOf(person, day),
        typed: { minutes: leave.minutes },
      })),
    );
    await this.mustSave('leave.set', leave, first);
    this.world.saves.push(...others.map((save) => ({ ...save, tablet: this.tablet })));
  }
}
