import { strict as assert } from 'node:assert';
import { judgeCraneWork } from './cranes/rules.ts';
import { followQuickBase, hasDeskFor, judgeCrewWork } from './crews/rules.ts';
import { decideCard, editTimes } from './leaver-rules.ts';
import { judgeOffice, readOutDefects } from './office-rules.ts';
import { mergeWithQuickBase } from './quickbase-rules.ts';
import {
  emptyRecords,
  type Job,
  type Ticket,
  type Verdict,
  type WireOperation,
  type Work,
} from './records.ts';
import { judgeSalesWork } from './sales/rules.ts';
import type { Server } from './server.ts';
import { inPlaceOfRefusal, mayWait, needsOtherWork } from './waiting-rules.ts';

// What the rules say that the server must hold. It shares no code with the product.

export class Model {
  /** The part that a restore takes back. */
  server = emptyRecords();
  readonly assignments = new Map<string, Ticket>();
  /** Those that the office made. */
  readonly quickBaseJobs = new Map<string, Job>();
  /** Every operation that the server has judged, and each verdict on it. */
  readonly seen = new Map<string, WireOperation & { userId: string; verdicts: Verdict[] }>();
  readonly sentValues = new Set<string>();
  /** The forms that were free to go to QuickBase at some time. */
  readonly released = new Set<string>();
  hasBeenRestored = false;
  /** Gives the server's own verdict where a story cannot predict it. */
  takeOnTrust?: (
    operation: WireOperation,
    given: { verdict: string; reason?: string },
  ) => Verdict | undefined;
  /** When the operations that are being judged arrived. */
  private now = 0;
  /** By operation. Work that is replayed is held only if it was held when the server first took it. */
  private readonly cameFromLeaver = new Map<string, boolean>();
  private backup = this.server;

  async begin(server: Server) {
    server.people.forEach(({ id }, index) =>
      this.server.users.set(id, { isActive: index < 2, wasEverActive: index < 2, isAdmin: false }),
    );
    for (const { recordId, employeeId, status, number, title } of server.company.office.list(
      'assignments',
    )) {
      const assignee = server.people.find((person) => person.employeeId === employeeId)?.id;
      this.assignments.set(await server.ticketIdOf(recordId), {
        recordId,
        number,
        title,
        assignee,
        isCompleted: status === 'Completed',
        isDeleted: false,
      });
    }
    for (const { id } of await server.company.sql('select id from bulletins'))
      this.server.bulletins.set(id as string, true);
    this.syncQuickBase(server);
  }

  backUp() {
    this.backup = structuredClone(this.server);
  }

  restore() {
    this.hasBeenRestored = true;
    this.server = structuredClone(this.backup);
  }

  syncQuickBase({ company }: Server) {
    const { cards } = this.server;
    mergeWithQuickBase(this.server, this.assignments, this.quickBaseJobs);
    followQuickBase(this.server);
    for (const { key, recordId } of company.office.list('assignments')) {
      const assignment = this.assignments.get(key as string);
      if (assignment) assignment.recordId ??= recordId;
    }

    this.linkWork();
    for (const card of cards.values()) card.hasSeenQuickBaseSync = true;
  }

  private linkWork() {
    const { tickets, cards, forms } = this.server;
    for (const work of [...cards.values(), ...forms.values()])
      work.isLinked ||= tickets.has(work.ticketId!);
  }

  checkVerdicts(
    userId: string,
    operations: WireOperation[],
    given: { verdict: string; reason?: string; version: number }[],
    now: number,
  ) {
    this.now = now;
    const notApplied = new Set<string>();
    operations.forEach((operation, index) => {
      const verdict = operation.depends_on.some((id) => notApplied.has(id))
        ? 'waiting'
        : this.expectedVerdict(userId, operation, given[index]);
      assert.equal(
        given[index].verdict,
        verdict,
        `${operation.kind} should be ${verdict}, but the server said ${JSON.stringify(given[index])}`,
      );
      (verdict === 'applied' ? this.server.applied : notApplied).add(operation.id);
      for (const [field, value] of Object.entries(operation.fields))
        this.sentValues.add(`${operation.row_id} ${field} ${value}`);
      this.seen.set(operation.id, {
        ...operation,
        userId,
        verdicts: [...(this.seen.get(operation.id)?.verdicts ?? []), verdict],
      });
    });
    if (notApplied.size < operations.length) this.linkWork();
  }

  private expectedVerdict(
    userId: string,
    operation: WireOperation,
    given: { verdict: string; reason?: string; version: number },
  ): Verdict {
    const isPatient = mayWait(this.server, operation, userId, this.now);
    if (isPatient && needsOtherWork(this.server, operation, given.reason)) return 'waiting';
    const verdict =
      this.takeOnTrust?.(operation, given) ?? this.judge(userId, operation, given.version);
    if (verdict === 'refused' && isPatient) return inPlaceOfRefusal(operation, given.reason);
    return verdict === 'waiting' && !isPatient ? 'refused' : verdict;
  }

  /** `version` is what the server says that the row has now. It serves only to order edits. */
  private judge(userId: string, operation: WireOperation, version: number): Verdict {
    const { id, kind, row_id, fields, base_version, device_id } = operation;
    const { users, tickets, cards, forms, bulletins, applied } = this.server;
    const user = users.get(userId)!;
    if (!user.wasEverActive) return 'refused';
    if (applied.has(id)) return 'applied';
    if (!operation.acceptance) this.cameFromLeaver.set(id, !user.isActive);
    const isHeld = this.cameFromLeaver.get(id)!;
    const onCraneWork = judgeCraneWork(this.server.register, operation, userId, this.now);
    if (onCraneWork) return onCraneWork;
    const onCrewWork = judgeCrewWork(this.server, operation, userId);
    if (onCrewWork) return onCrewWork;
    const onSalesWork = judgeSalesWork(this.server, operation);
    if (onSalesWork) return onSalesWork;

    const ticketId = fields.ticket_id as string | null;
    const work = { userId, ticketId, isLinked: ticketId === null || tickets.has(ticketId) };
    const card = cards.get(row_id);
    const isAdmin = user.isActive && user.isAdmin;
    switch (kind) {
      case 'together':
        return this.judgeTogether(userId, operation, version);
      case 'time_card.create':
        if (!card)
          cards.set(row_id, {
            ...work,
            hasSeenQuickBaseSync: false,
            clockIn: fields.clock_in,
            clockOut: fields.clock_out,
            breakMinutes: fields.break_minutes,
            isHeld,
            notes: [fields.notes],
            corrections: [],
          });
        return 'applied';
      case 'time_card.update':
        if (!card) return 'refused';
        card.isLinked ||= tickets.has(card.ticketId!);
        editTimes(card, operation, version, !isHeld);
        // The office's correction stands against an edit that was made without knowing of it.
        if (
          card.corrections.some(
            (made) => made.version > base_version && made.device_id !== device_id,
          )
        )
          return 'applied';
        if ('notes' in fields && fields.notes !== card.notes.at(-1)) card.notes.push(fields.notes);
        return 'applied';
      case 'submission.create':
        if (forms.has(row_id)) return 'applied';
        forms.set(row_id, { ...work, templateId: fields.template_id, isHeld });
        if (!isHeld) this.released.add(row_id);
        readOutDefects(this.server, operation);
        return 'applied';
      case 'time_card.decide':
        return isAdmin ? decideCard(card, operation, version) : 'refused';

      case 'submission.decide':
        if (!isAdmin || !forms.has(row_id)) return 'refused';
        forms.get(row_id)!.isHeld &&= !fields.is_accepted;
        if (fields.is_accepted) this.released.add(row_id);
        return 'applied';

      case 'left_work.hand_in':
        return 'applied';

      case 'ticket.complete':
        return user.isActive ? this.complete(userId, row_id) : 'refused';
      case 'bulletin.dismiss':
        return 'applied';
      case 'bulletin.create':
        if (isAdmin && !bulletins.has(row_id)) bulletins.set(row_id, true);
        return isAdmin ? 'applied' : 'refused';
      case 'bulletin.switch':
        if (!isAdmin || !bulletins.has(row_id)) return 'refused';
        bulletins.set(row_id, fields.is_active as boolean);
        return 'applied';
      case 'bulletin.delete':
        if (isAdmin) bulletins.delete(row_id);
        return isAdmin ? 'applied' : 'refused';
      default:
        return judgeOffice(
          this.server,
          { userId, isAllowed: isAdmin || hasDeskFor(user, kind) },
          operation,
          version,
        );
    }
  }

  private judgeTogether(userId: string, operation: WireOperation, version: number): Verdict {
    const before = structuredClone(this.server);
    for (const step of operation.fields.steps as WireOperation[]) {
      const verdict = this.judge(userId, { ...operation, ...step }, version);
      if (verdict === 'applied') continue;
      this.server = before;
      return verdict;
    }
    return 'applied';
  }

  private complete(userId: string, ticketId: string): Verdict {
    const isOnTicket = (work: Work) => work.userId === userId && work.ticketId === ticketId;
    const allCards = [...this.server.cards.values()].filter(isOnTicket);
    if (allCards.some((card) => !card.isLinked && !card.hasSeenQuickBaseSync)) return 'waiting';

    const ticket = this.server.tickets.get(ticketId);
    if (ticket?.assignee !== userId || ticket.isDeleted) return 'refused';

    const cards = allCards.filter((card) => card.isLinked && !card.voidedAt);
    const forms = [...this.server.forms.values()].filter(
      (form) => isOnTicket(form) && form.isLinked,
    );
    const hasForms = ['2', '4'].every((id) => forms.some(({ templateId }) => templateId === id));
    ticket.isCompleted ||= cards.length > 0 && cards.every((card) => card.clockOut) && hasForms;
    return ticket.isCompleted ? 'applied' : 'refused';
  }
}
