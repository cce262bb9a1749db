import { z } from 'zod';

export const ticketProgressSchema = z.object({
  time: z.enum(['not-started', 'in-progress', 'completed']),
  jsa: z.boolean(),
  dvir: z.boolean(),
});
export type TicketProgress = z.infer<typeof ticketProgressSchema>;

/**
 * What one technician has done on one ticket, from their own cards and forms.
 * The server has this rule too, as `private.missing_ticket_work`. tickets-agreement.test.ts checks that they agree.
 */
export function ticketProgress(
  cards: readonly { clock_out: string | null }[],
  forms: readonly { template_kind: string }[],
): TicketProgress {
  return {
    time: timeProgress(cards),
    jsa: forms.some((form) => form.template_kind === 'jsa'),
    dvir: forms.some((form) => form.template_kind === 'dvir'),
  };
}

export function canComplete(progress: TicketProgress): boolean {
  return progress.time === 'completed' && progress.jsa && progress.dvir;
}

function timeProgress(cards: readonly { clock_out: string | null }[]): TicketProgress['time'] {
  if (cards.length === 0) return 'not-started';
  return cards.some((card) => card.clock_out === null) ? 'in-progress' : 'completed';
}
