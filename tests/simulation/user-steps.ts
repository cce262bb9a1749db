// What people do on their tablets. Each step does nothing if there is nothing to do it to.
import { strict as assert } from 'node:assert';
import type { CallInput, CallName } from '#shared/contract.ts';
import { asShown, REVIEW_LINE } from '#shared/inspection/defects/review.ts';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import { equipmentOf } from '#shared/inspection/forms/filling.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import { newId } from '#shared/platform/values.ts';
import { SAMPLE_PNG, sampleAnswers } from '../support/sample-answers.ts';
import type { Tablet } from './tablet.ts';
import type { Save, World } from './world.ts';

export const HOUR = 3_600_000;
export const ZONE = 'America/Chicago';

export class User {
  protected readonly world: World;
  protected readonly tablet: Tablet;

  constructor(world: World, tablet: Tablet) {
    this.world = world;
    this.tablet = tablet;
  }

  async addCard(isOpen: boolean, ticketId?: string) {
    const now = this.tablet.now().getTime();
    const [id, notes] = [newId(), this.world.nextLabel()];
    const times = {
      clock_in: new Date(now - 2 * HOUR).toISOString(),
      clock_out: isOpen ? null : new Date(now).toISOString(),
      break_minutes: 0,
    };
    const ticket_id = ticketId ?? (await this.someTicket())?.id ?? null;
    await this.save(
      'timeCards.create',
      {
        id,
        ticket_id,
        times,
        notes,
        job_id: null,
        in_location: null,
        out_location: null,
        time_zone: ZONE,
      },
      { kind: 'time_card.create', rowId: id, typed: { ...times, notes } },
    );
  }

  async editCard(part: 'notes' | 'break') {
    const card = await this.someCard(({ is_editable }) => is_editable);
    if (!card) return;
    const { id, version, clock_in, clock_out, break_minutes } = card;
    const notes = part === 'notes' ? this.world.nextLabel() : undefined;
    const times =
      part === 'break' ? { clock_in, clock_out, break_minutes: break_minutes + 5 } : undefined;
    await this.save(
      'timeCards.update',
      { id, version, changes: { notes, times } },
      { kind: 'time_card.update', rowId: id, typed: times ?? { notes } },
    );
  }

  async clockOut() {
    const card = await this.someCard(({ clock_out }) => clock_out === null);
    if (!card) return;
    const { id, break_minutes } = card;
    const at = this.tablet.now().toISOString();
    await this.save(
      'timeCards.clockOut',
      { id, at },
      { kind: 'time_card.update', rowId: id, typed: { clock_out: at, break_minutes } },
    );
  }

  async voidCard() {
    const card = await this.someCard(() => true);
    if (card)
      await this.save(
        'timeCards.void',
        { id: card.id, reason: 'Mistake' },
        { kind: 'time_card.update', rowId: card.id },
      );
  }

  /** The crane inspection, template 5, gets a photo. */
  async submitForm(template_id: string, ticketId?: string) {
    const { tablet } = this;
    if (!(await tablet.call('forms.templates')).some(({ id }) => id === template_id)) return;
    const ticket_id = ticketId ?? (await this.someTicket())?.id ?? null;
    const { id, template } = await tablet.call('forms.open', {
      template_id,
      ticket_id,
      job_id: null,
      time_zone: ZONE,
    });
    const answers = await sampleAnswers(
      template,
      async (line) => [
        ...(await tablet.call('forms.options', { line })).items,
        { key: '1', label: 'Typed', equipment_id: null },
      ],
      tablet.now(),
    );
    if (template.kind === 'dvir') await this.inspectTruck(template, answers);
    const fileLine = template.lines.find(({ type }) => type === 'file');
    const file = fileLine && Buffer.from(`Photo ${this.world.nextLabel()}`.padEnd(50_000));
    if (file)
      answers[fileLine.id] = {
        type: 'file',
        ...(await tablet.call('files.attach', {
          draft_id: id,
          name: 'hook.bin',
          media_type: '',
          base64: file.toString('base64'),
          small_copy: file.subarray(0, 12).toString('base64'),
        })),
      };
    await this.save(
      'forms.submit',
      { id, answers },
      { kind: 'submission.create', rowId: id, answers, file },
    );
  }

  /** Sometimes finds a defect, and signs for the earlier ones. */
  private async inspectTruck(template: Template, answers: Answers) {
    if (this.world.random.chance(0.6)) {
      const { id } = template.lines.find(({ type }) => type === 'condition') ?? {};
      if (id)
        answers[id] = {
          type: 'condition',
          status: 'Unsatisfactory',
          description: this.world.nextLabel(),
        };
    }
    const equipment_id = equipmentOf(template, answers);
    const earlier = equipment_id
      ? await this.tablet.call('defects.toReview', { equipment_id })
      : [];
    if (earlier.length > 0)
      answers[REVIEW_LINE.id] = { type: 'signature', png: SAMPLE_PNG, defects: asShown(earlier) };
  }

  async signOff() {
    const date = this.tablet.now().toISOString().slice(0, 10);
    const { standing, fingerprint, has_cards } = await this.tablet.call('timesheets.own', { date });
    if (has_cards && !standing.sign_off?.is_current)
      await this.save(
        'timesheets.signOff',
        { date, fingerprint },
        { kind: 'timesheet.sign_off', rowId: this.tablet.person.id },
      );
  }

  /** Does what a ticket still needs, and completes it. */
  async finishTicket() {
    const ticket = await this.someTicket();
    if (!ticket) return;
    const { id, progress } = ticket;
    if (progress.time === 'not-started') await this.addCard(false, id);
    if (!progress.jsa) await this.submitForm('2', id);
    if (!progress.dvir) await this.submitForm('4', id);
    await this.save('tickets.complete', { id }, { kind: 'ticket.complete', rowId: id });
  }

  async changeBulletin() {
    const { random } = this.world;
    const bulletin = random.pick(
      byText(await this.tablet.call('bulletins.all'), ({ message }) => message),
    );
    if (!bulletin || random.chance(0.4)) {
      const id = newId();
      return this.save(
        'bulletins.create',
        { id, entry: { message: this.world.nextLabel() } },
        { kind: 'bulletin.create', rowId: id },
      );
    }
    const { id, version, is_active } = bulletin;
    if (random.chance(0.4))
      await this.save('bulletins.delete', { id }, { kind: 'bulletin.delete', rowId: id });
    else
      await this.save(
        'bulletins.update',
        { id, version, changes: { is_active: !is_active } },
        { kind: 'bulletin.switch', rowId: id },
      );
  }

  async dismissBulletin() {
    const bulletin = this.world.random.pick(
      byText(await this.tablet.call('bulletins.current'), ({ message }) => message),
    );
    if (bulletin)
      await this.save(
        'bulletin_dismissals.create',
        { id: newId(), entry: { bulletin_id: bulletin.id } },
        { kind: 'bulletin.dismiss', rowId: bulletin.id },
      );
  }

  async answerParked() {
    const change = this.world.random.pick(await this.tablet.call('sync.parked'));
    if (!change) return;
    const wasRefused = this.world.model.seen.get(change.id)?.verdicts.includes('refused');
    const keepsFailing = change.reason.includes('tried again by itself');
    assert(wasRefused || keepsFailing, `"${change.title}" is parked though no rule refused it.`);
    if (keepsFailing || this.world.random.chance(0.7)) await this.tablet.call('sync.retry', change);
    else await this.discard(change);
  }

  async discard({ id }: { id: string }) {
    await this.tablet.call('sync.discard', { id });
    this.world.discarded.add(id);
    this.world.note('discarded');
  }

  async carryWorkOver() {
    const other = this.world.tablets.find(
      (tablet) => tablet !== this.tablet && tablet.person === this.tablet.person,
    );
    // An older app refuses a file that it might not understand.
    if (other && (other.isUpdated || !this.tablet.isUpdated) && (await other.isSignedIn()))
      await other.call('sync.loadWork', await this.savedWork());
  }

  /** One of the two writes of a save fails. The user must be told, and neither may stay. */
  async saveOntoFailingDisk() {
    const { tablet } = this;
    if ((await tablet.call('profile.get')).deactivated_at) return;
    const table = this.world.random.pick(['outbox', 'time_cards']);
    const now = tablet.now().toISOString();
    tablet.withDatabase((database) =>
      database.exec(
        `create trigger disk before insert on ${table} begin select raise(abort, 'disk'); end`,
      ),
    );
    const result = await tablet.core.call('timeCards.create', {
      id: newId(),
      ticket_id: null,
      job_id: null,
      in_location: null,
      out_location: null,
      notes: 'Never saved',
      time_zone: ZONE,
      times: { clock_in: now, clock_out: now, break_minutes: 0 },
    });
    tablet.withDatabase((database) => database.exec('drop trigger disk'));
    assert(
      !result.ok && tablet.faults.pop()?.includes('disk'),
      'A save that failed was not reported.',
    );
  }

  /** A rule of the app's may say no. Then nothing was promised. */
  protected async save<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
    save: Omit<Save, 'tablet'>,
  ) {
    const result = await this.tablet.core.call(name, input);
    assert(
      result.ok || result.failure.code === 'invalid',
      `${name} failed: ${JSON.stringify(result)}`,
    );
    if (result.ok) this.keep(name, save);
    return result.ok;
  }

  /** For a change that no rule of the app's stands against. */
  protected async mustSave<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
    save: Omit<Save, 'tablet'>,
  ) {
    await this.tablet.call(name, input);
    this.keep(name, save);
  }

  private keep(name: CallName, save: Omit<Save, 'tablet'>) {
    this.world.saves.push({ ...save, tablet: this.tablet });
    this.world.note(`saved ${save.kind}`, `  saved ${name}`);
  }

  private async savedWork() {
    const passphrase = 'blue hook 12';
    return { ...(await this.tablet.call('sync.saveWork', { passphrase })), passphrase };
  }

  private async someTicket() {
    const { items } = await this.tablet.call('tickets.list', {});
    return this.world.random.pick(
      byText(
        items.filter(({ status }) => status !== 'completed'),
        ({ ticket_number }) => ticket_number,
      ),
    );
  }

  /** One of the latest few, so that two tablets often change the same card. */
  private async someCard(
    suits: (card: { clock_out: string | null; is_editable: boolean }) => boolean,
  ) {
    const { items } = await this.tablet.call('timeCards.list', {});
    return this.world.random.pick(
      byText(
        items.filter((card) => card.voided_at === null && suits(card)),
        ({ notes }) => notes!,
      ).slice(-3),
    );
  }
}

export function byText<Item>(items: Item[], textOf: (item: Item) => string) {
  return items.toSorted((left, right) => textOf(left).localeCompare(textOf(right)));
}
