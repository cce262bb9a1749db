// What an admin does at their desk. Each step does nothing if there is nothing to do it to.
import { newId } from '#shared/platform/values.ts';
import { jobEntry, ticketEntry } from '../support/entries.ts';
import { byText, HOUR, User, ZONE } from './user-steps.ts';

export class OfficeRole extends User {
  async createTicket(defect_id?: string) {
    const { random } = this.world;
    const [id, label] = [newId(), this.world.nextLabel()];
    const entry = ticketEntry({
      ticket_number: label,
      title: label,
      assigned_to: this.someoneOrNobody(),
      job_id: random.pick(await this.ownJobs())?.id ?? null,
    });
    if (defect_id)
      await this.save('defects.repair', { id, entry, defect_id }, { kind: 'together', rowId: id });
    else
      await this.save(
        'service_tickets.create',
        { id, entry },
        { kind: 'ticket.create', rowId: id },
      );
  }

  async createYard() {
    const [id, name] = [newId(), this.world.nextLabel()];
    if (this.tablet.isUpdated)
      await this.save('yards.create', { id, entry: { name } }, { kind: 'yard.create', rowId: id });
  }

  async changeWinch() {
    const [yard, winch] = [this.some('yards'), this.some('winches')];
    if (!yard) return;
    const changes = { yard_id: yard.id };
    if (winch && winch.yard_id !== yard.id)
      return this.save(
        'winches.update',
        { ...winch, changes },
        { kind: 'winch.update', rowId: winch.id, typed: changes },
      );

    const [id, name] = [newId(), this.world.nextLabel()];
    await this.save(
      'winches.create',
      { id, entry: { name, ...changes } },
      { kind: 'winch.create', rowId: id },
    );
  }

  async sendToYard() {
    const yard = this.some('yards');
    const ticket = this.some('service_tickets', 'ticket_number, title', 'deleted_at is null');
    if (!yard || !ticket || ticket.yard_id === yard.id) return;
    const changes = { yard_id: yard.id };
    await this.save(
      'service_tickets.update',
      { ...ticket, changes },
      { kind: 'ticket.update', rowId: ticket.id, typed: changes },
    );
  }

  /** Nothing lists these, so they are read from the database. Undefined until the app is updated. */
  private some(table: string, order = 'name', condition = 'true') {
    if (!this.tablet.isUpdated) return undefined;
    const rows = this.tablet.withDatabase((database) =>
      database
        .prepare<[], { id: string; version: number; yard_id: string }>(
          `select * from ${table} where not is_removed and ${condition} order by ${order}`,
        )
        .all(),
    );
    return this.world.random.pick(rows);
  }

  async editTicket() {
    const { random } = this.world;
    const { items } = await this.tablet.call('dispatch.queue', { queue: 'all', today: this.today });
    const ticket = random.pick(
      byText(items, ({ ticket_number, title }) => ticket_number + title).slice(0, 8),
    );
    const assigned_to = this.someoneOrNobody();
    if (!ticket) return;

    const changes =
      random.chance(0.7) && assigned_to !== ticket.assigned_to
        ? { assigned_to }
        : { title: this.world.nextLabel() };
    await this.save(
      'service_tickets.update',
      { ...ticket, changes },
      { kind: 'ticket.update', rowId: ticket.id, typed: changes },
    );
  }

  async changeJob() {
    const job = this.world.random.pick(await this.ownJobs());
    const job_name = this.world.nextLabel();
    if (job && this.world.random.chance(0.6)) {
      const typed = { job_name };
      return this.save(
        'jobs.update',
        { ...job, changes: typed },
        { kind: 'job.update', rowId: job.id, typed },
      );
    }

    const id = newId();
    await this.save(
      'jobs.create',
      { id, entry: jobEntry({ job_number: job_name, job_name }) },
      { kind: 'job.create', rowId: id },
    );
  }

  /** From a few numbers, so that two desks often import the same one. */
  async importTickets() {
    // Someone who has just been given the desk may not have the company's history yet.
    if ((await this.tablet.call('sync.status')).heldFrom !== null) return;
    const name = `${this.world.nextLabel()}.csv`;
    const rows = [0, 3].map((first) => `0-${first + this.world.random.below(3)},${name},E-101`);
    const file = {
      name,
      base64: Buffer.from(['Ticket,Title,Technician', ...rows].join('\n')).toString('base64'),
    };
    const { added } = await this.tablet.call('import.preview', file);
    if (added.tickets > 0)
      await this.save('import.confirm', file, { kind: 'import.batch', rowId: name });
  }

  async settleClash() {
    const [clash] = await this.tablet.call('dispatch.clashes');
    if (clash)
      await this.save(
        'dispatch.settleClash',
        { id: clash.id, takesLostValue: false },
        { kind: 'clash.dismiss', rowId: clash.id },
      );
  }

  async correctCard() {
    const cards = (await this.someSheet())?.cards ?? [];
    const card = this.world.random.pick(byText(cards, ({ notes }) => notes!).slice(-3));
    if (!card) return;
    const typed = { notes: this.world.nextLabel() };
    await this.save(
      'timesheets.correctCard',
      { ...card, reason: 'Mistyped', changes: typed },
      { kind: 'time_card.correct', rowId: card.id, typed },
    );
  }

  async enterCard() {
    const now = this.tablet.now();
    const [id, notes] = [newId(), this.world.nextLabel()];
    const times = {
      clock_in: new Date(now.getTime() - 3 * HOUR).toISOString(),
      clock_out: now.toISOString(),
      break_minutes: 0,
    };
    const user_id = this.world.random.pick(this.world.server.people)!.id;
    await this.save(
      'timesheets.enterCard',
      { id, user_id, times, notes, job_id: null, time_zone: ZONE, reason: 'Forgotten' },
      { kind: 'time_card.enter', rowId: id, typed: { ...times, notes } },
    );
  }

  async approve() {
    const sheet = await this.someSheet();
    if (sheet && sheet.standing.status !== 'approved')
      await this.save(
        'timesheets.approve',
        { date: this.today, user_id: sheet.id, fingerprint: sheet.fingerprint },
        { kind: 'timesheet.approve', rowId: sheet.id },
      );
  }

  async seeToDefect() {
    const { random } = this.world;
    const { items } = await this.tablet.call('defects.list', { view: 'open' });
    const defect = random.pick(byText(items, ({ description }) => description));
    if (!defect) return;
    if (random.chance(0.5)) return this.createTicket(defect.id);

    const status = random.pick(['repaired', 'no_repair_needed'] as const)!;
    await this.save(
      'defects.certify',
      { id: defect.id, status, note: 'Looked at' },
      { kind: 'defect.certify', rowId: defect.id },
    );
  }

  async decideHeldWork() {
    const { random } = this.world;
    const { cards, forms } = await this.tablet.call('offboarding.heldWork');
    const is_accepted = random.chance(0.7);
    const card = random.pick(byText(cards, ({ notes }) => notes!));
    const form = random.pick(
      byText(forms, ({ submitted_at, template_name }) => submitted_at + template_name),
    );
    if (card)
      await this.save(
        'offboarding.decideCard',
        { ...card, is_accepted },
        { kind: 'time_card.decide', rowId: card.id },
      );
    if (form)
      await this.save(
        'offboarding.decideForm',
        { ...form, is_accepted },
        { kind: 'submission.decide', rowId: form.id },
      );
  }

  private get today() {
    return this.tablet.now().toISOString().slice(0, 10);
  }

  private someoneOrNobody() {
    return this.world.random.pick([...this.world.server.people, null])?.id ?? null;
  }

  private async ownJobs() {
    const { items } = await this.tablet.call('jobs.list', {});
    return items.filter(({ job_number }) => job_number.startsWith('#'));
  }

  /** Undefined while this device has yet to pull that person. */
  private async someSheet() {
    const user_id = this.world.random.pick(this.world.server.people)!.id;
    const isKnown = (await this.tablet.call('dispatch.technicians')).some(
      ({ id }) => id === user_id,
    );
    return isKnown
      ? this.tablet.call('timesheets.sheet', { date: this.today, user_id })
      : undefined;
  }
}
