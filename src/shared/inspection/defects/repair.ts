import type { TicketEntry } from '../../work/tickets/tables.ts';
import type { Defect } from './defect.ts';
import { describeReport } from './review.ts';

export function repairOf(defect: Defect, zone: string): Partial<TicketEntry> {
  return {
    ...defect.place,
    title: `Repair: ${defect.part}`,
    description: [defect.description, defect.recommendation, describeReport(defect, zone)]
      .filter(Boolean)
      .join('\n'),
    equipment_name: defect.unit ?? defect.place.equipment_name,
    priority: 'high',
  };
}

/** True for a crane finding that this ticket is to repair. A truck's defect needs the office's certification. */
export function isClosedByRepair(
  { status, severity, ticket_id }: Pick<Defect, 'status' | 'severity' | 'ticket_id'>,
  ticketId: string,
): boolean {
  return status === 'open' && severity !== null && ticket_id === ticketId;
}

/** The values that reopen a closed finding. */
export const REOPENED = {
  status: 'open',
  certified_at: null,
  certifier_name: null,
  certification_note: null,
  closed_on_ticket_id: null,
  closed_by_form: null,
};
