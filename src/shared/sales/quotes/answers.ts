import type { QuoteFile } from './calls.ts';
import { headingOf, type Line } from './lines.ts';

/**
 * Why that answer cannot be recorded, or null. An approval can always be taken back, and given again while no later
 * revision offers its line. The server checks revisions too, in `private.answer_line`.
 */
export function whyNotAnswerable(file: QuoteFile, line: Line, isApproved: boolean): string | null {
  const earlier = file.answers.find(({ line_id }) => line_id === line.id);
  if (earlier?.is_approved) return null;
  if (file.approved_elsewhere.includes(line.id))
    return `"${headingOf(line)}" is approved in another revision.`;

  const isGivenAgain = Boolean(earlier?.ticket_id) && !file.offered_again.includes(line.id);
  const isClosed = file.is_replaced || (isApproved && file.quote.state === 'withdrawn');
  if (isClosed && !isGivenAgain)
    return 'This quote was withdrawn or replaced. Record the answer on its latest revision.';
  if (isApproved && file.overtaken.includes(line.id))
    return `"${headingOf(line)}" has since been closed or put on another ticket, or its crane has moved.`;
  return null;
}
