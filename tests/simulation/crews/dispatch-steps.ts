// What the dispatch desk does. Each step does nothing if there is nothing to do it to.
import { newId } from '#shared/platform/values.ts';
import { visitsOf, withVisits, type Visit } from '#shared/work/visits/visits.ts';
import { ticketEntry } from '#tests/support/entries.ts';
import { same } from '../same.ts';
import { User } from '../user-steps.ts';
import { DAYS } from './days.ts';

type Place = Pick<Visit, 'technician_id' | 'day'>;

export class Dispatcher extends User {
  async addTicket(assigned_to: string, due_date: string) {
    const [id, ticket_number] = [newId(), this.world.nextLabel()];
    await this.mustSave(
      'service_tickets.create',
      { id, entry: ticketEntry({ ticket_number, assigned_to, due_date }) },
      { kind: 'ticket.create', rowId: id },
    );
    return id;
  }

  /** One visit with no times makes it a plain ticket again. */
  async giveToCrew(id: string) {
    const { random } = this.world;
    const visits = Array.from({ length: 1 + random.below(4) }, () => ({
      id: newId(),
      ...this.somePlace(),
      start: random.pick([null, null, '07:00', '13:30']) ?? null,
      minutes: random.pick([null, null, 240]) ?? null,
    }));
    await this.changeVisits(id, () => visits);
  }

  /** If nobody else has a visit, theirs stay, unassigned. */
  async takeOff(id: string, personId: string) {
    await this.changeVisits(id, (visits) => {
      const others = visits.filter(({ technician_id }) => technician_id !== personId);
      return others.length > 0 ? others : visits.map((it) => ({ ...it, technician_id: null }));
    });
  }

  /** A drag on the board. */
  async moveVisit(id: string) {
    const chips = await this.tablet.call('dispatch.visits', { id });
    const chip = this.world.random.pick(chips);
    const { technician_id, day } = this.somePlace();
    if (!chip || (chip.assigned_to === technician_id && chip.due_date === day)) return;
    const to = { assigned_to: technician_id, due_date: day };
    await this.mustSave(
      'dispatch.move',
      { moves: [{ ...chip, visit_id: chip.visit.id, from: chip, to }], is_undo: false },
      { kind: 'ticket.update', rowId: id },
    );
    await this.checkBoardShows(
      id,
      chips.map((each) => placeOf(each === chip ? to : each)),
    );
  }

  private async changeVisits(id: string, change: (visits: Visit[]) => Visit[]) {
    if ((await this.tablet.call('dispatch.visits', { id })).length === 0) return;
    const ticket = await this.tablet.call('dispatch.ticket', { id });
    const visits = change(visitsOf(ticket));
    const changes = withVisits(ticket, visits);
    // The app sends nothing for a change that changes nothing.
    const isSame = Object.entries(changes).every(
      ([field, value]) =>
        JSON.stringify(value) === JSON.stringify(ticket[field as keyof typeof changes]),
    );
    if (isSame) return;
    await this.mustSave(
      'service_tickets.update',
      { id, version: ticket.version, changes },
      { kind: 'ticket.update', rowId: id },
    );
    await this.checkBoardShows(id, visits);
  }

  /** The model goes by what is sent, so this holds the app to what was asked of it. */
  private async checkBoardShows(id: string, wanted: Place[]) {
    const inOrder = (places: Place[]) =>
      places.map(({ technician_id, day }) => `${day} ${technician_id}`).sort();
    same(
      inOrder((await this.tablet.call('dispatch.visits', { id })).map(placeOf)),
      inOrder(wanted),
      `${this.tablet.name} does not show the visits that were just saved.`,
    );
  }

  private somePlace(): Place {
    const { random, server } = this.world;
    return {
      technician_id: random.chance(0.1) ? null : random.pick(server.people)!.id,
      day: random.pick(DAYS)!,
    };
  }
}

function placeOf(slot: { assigned_to: string | null; due_date: string | null }): Place {
  return { technician_id: slot.assigned_to, day: slot.due_date };
}
