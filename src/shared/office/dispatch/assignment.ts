import type { BoardTicket, Technician } from './calls.ts';

/** What to tell whoever gives this person a ticket. Null if there is nothing to tell. */
export function assignmentWarning(person: Technician | undefined): string | null {
  if (person === undefined || person.has_employee_id) return null;
  return `${person.name} has no employee ID. They get the ticket, but QuickBase keeps the assignee that it has until they are given one under User Management.`;
}

/** True for a ticket that is completed and has no technician or no date, so that it appears nowhere on the board. */
export function isOffTheBoard({
  status,
  assigned_to,
  due_date,
}: Pick<BoardTicket, 'status' | 'assigned_to' | 'due_date'>): boolean {
  return status === 'completed' && (assigned_to === null || due_date === null);
}

export function staysCompleted({ ticket_number }: Pick<BoardTicket, 'ticket_number'>): string {
  return `#${ticket_number} is completed, so it stays where it is. Open it and change its status first.`;
}
