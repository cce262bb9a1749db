// What the dispatch desk does. Each step does nothing if there is nothing to do it to.
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { newId } from '#shared/platform/values.ts';
import { visitsOf, withVisits, type Visit } from '#shared/work/visits/visits.ts';
import { ticketEntry } from '#tests/support/entries.ts';
import { same } from '../same.ts';
import { User } from '../user-steps.ts';
import { DAYS } from './days.ts';
import { CRANES } from './records.ts';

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

  async addVisit(id: string) {
    const visit = { id: newId(), ...this.somePlace(), start: null, minutes: null };
    await this.changeVisits(id, (visits) => [...visits.filter(({ day }) => day !== null), visit]);
  }

  async removeVisit(id: string) {
    await this.changeVisits(id, (visits) =>
      visits.length > 1 ? visits.toSpliced(this.world.random.below(visits.length), 1) : visits,
    );
  }

  /** Adds a crane, removes it, or gives it another inspection. */
  async changeCrane(id: string) {
    if ((await this.tablet.call('dispatch.visits', { id })).length === 0) return;
    const { random } = this.world;
    const { version, cranes } = await this.tablet.call('dispatch.ticket', { id });
    const crane = random.pick(CRANES)!;
    const listed = cranes?.find((one) => one.id === crane)?.template_id;
    const template_id = random.pick(
      [FREQUENT_ID, PERIODIC_ID, undefined].filter((template) => template !== listed),
    );
    const others = (cranes ?? []).filter((one) => one.id !== crane);
    const changes = { cranes: template_id ? [...others, { id: crane, template_id }] : others };
    await this.mustSave(
      'service_tickets.update',
      { id, version, changes },
      { kind: 'ticket.update', rowId: id },
    );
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
    // The board refuses to book someone twice.
    if (!chip || chips.some((one) => one.assigned_to === technician_id && one.due_date === day))
      return;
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
    const describe = (all: Visit[]) =>
      all
        .map(({ technician_id, day, start, minutes }) =>
          [day, technician_id, start, minutes].join(),
        )
        .sort();
    const isSame = describe(visits).join() === describe(visitsOf(ticket)).join();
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
