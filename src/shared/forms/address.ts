import type { FormTarget } from './calls.ts';

export function formAddress({ template_id, ticket_id, job_id }: FormTarget): string {
  const parameters = new URLSearchParams({ template_id });
  if (ticket_id !== null) parameters.set('ticket_id', ticket_id);
  if (job_id !== null) parameters.set('job_id', job_id);
  return `/forms?${parameters}`;
}

/** The list of templates, where the ticket alone would open its JSA. */
export function chooserAddress(ticket_id: string): string {
  return `/forms?${new URLSearchParams({ ticket_id, choose: 'template' })}`;
}
