import type { BoardTicket, Technician } from './calls.ts';

/** How far the latest change to a ticket has got on its way to the tablets. */
export type Receipt = 'unsent' | 'awaiting_tablet' | 'on_old_tablet' | 'received';

type Dispatched = Pick<BoardTicket, 'is_unsent' | 'dispatched_at' | 'assigned_to' | 'taken_from'>;

/** The devices that have and have not received a change, by name. */
interface Whereabouts {
  having: string[];
  lacking: string[];
  /** The devices of earlier assignees that still show the ticket. */
  lingering: string[];
  /** The assignee, if they have no device to send it to. */
  deviceless: string | null;
}

function whereaboutsOf(
  { dispatched_at, assigned_to, taken_from }: Dispatched,
  technicians: readonly Technician[],
): Whereabouts {
  const isBehind = ({ received_through }: Technician['devices'][number]): boolean =>
    dispatched_at !== null && (received_through ?? '') < dispatched_at;
  const assignee = technicians.find(({ id }) => id === assigned_to);
  const devices = assignee?.devices ?? [];
  const formers = technicians.filter(({ id, is_active }) => is_active && taken_from.includes(id));

  return {
    having: devices.filter((device) => !isBehind(device)).map(({ name }) => name),
    lacking: devices.filter(isBehind).map(({ name }) => name),
    lingering: formers.flatMap((person) =>
      person.devices.filter(isBehind).map(({ name }) => `${person.name}'s ${name}`),
    ),
    deviceless: assignee && dispatched_at !== null && devices.length === 0 ? assignee.name : null,
  };
}

/** A change is received once every device that it concerns has it. */
export function receiptOf(ticket: Dispatched, technicians: readonly Technician[]): Receipt {
  if (ticket.is_unsent) return 'unsent';
  const { lacking, lingering, deviceless } = whereaboutsOf(ticket, technicians);
  if (lacking.length > 0 || deviceless !== null) return 'awaiting_tablet';
  return lingering.length > 0 ? 'on_old_tablet' : 'received';
}

const AND = new Intl.ListFormat('en-US');
const OR = new Intl.ListFormat('en-US', { type: 'disjunction' });

/** Describes the receipt by device, such as "Received on Shop PC. Not on Truck 14 yet." Empty if there are none. */
export function describeReceipt(ticket: Dispatched, technicians: readonly Technician[]): string {
  if (ticket.is_unsent) return 'Not sent from this computer yet.';
  const { having, lacking, lingering, deviceless } = whereaboutsOf(ticket, technicians);
  const sentences = [
    deviceless !== null && `${deviceless} has no device in use yet.`,
    having.length > 0 && `Received on ${AND.format(having)}.`,
    lacking.length > 0 && `Not on ${OR.format(lacking)} yet.`,
    lingering.length > 0 && `Still on ${AND.format(lingering)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
