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

export function StateTag({ quote }: { quote: Pick<Quote, 'state' | 'valid_until'> }): ReactElement {
  const { state, valid_until } = quote;
  const today = useToday();
  if (state === 'sent' && valid_until !== null && valid_until < today)
    return <Tag tone="warning">Expired, and not fully answered</Tag>;
  return <Tag tone={TONES[state]}>{STATE_LABELS[state]}</Tag>;
}
