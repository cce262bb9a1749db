import type { ReactElement } from 'react';
import { STATE_LABELS, type Quote } from '#shared/sales/quotes/tables.ts';
import { Tag } from '#renderer/components/Tag.tsx';
import { useToday } from '#renderer/components/use-now.ts';

const TONES = {
  draft: undefined,
  sent: 'info',
  answered: 'success',
  replaced: undefined,
  withdrawn: undefined,
} as const;

type QuoteState = Pick<Quote, 'state' | 'valid_until'>;

const EXPIRED = 'Expired, and not fully answered';

function isExpired({ state, valid_until }: QuoteState, today: string): boolean {
  return state === 'sent' && valid_until !== null && valid_until < today;
}

export function describeState(quote: QuoteState, today: string): string {
  return isExpired(quote, today) ? EXPIRED : STATE_LABELS[quote.state];
}

export function StateTag({ quote }: { quote: QuoteState }): ReactElement {
  const today = useToday();
  const tone = isExpired(quote, today) ? 'warning' : TONES[quote.state];
  return <Tag tone={tone}>{describeState(quote, today)}</Tag>;
}
