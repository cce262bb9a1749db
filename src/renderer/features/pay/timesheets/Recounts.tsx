import type { ReactNode } from 'react';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import type { Sheet } from '#shared/pay/timesheets/calls.ts';
import { Notice } from '#renderer/components/Notice.tsx';

const CAUSE = 'An update changed how hours are counted.';

function describe({ hours_before, hours_after }: NonNullable<Sheet['recount']>): string {
  return `from ${formatHours(hours_before)} to ${formatHours(hours_after)} hours`;
}

/** Lists the timesheets whose totals an update changed, until each is approved. */
export function Recounts({ sheets }: { sheets: Sheet[] }): ReactNode {
  const lines = sheets.flatMap(({ name, recount, standing }) =>
    recount && standing.status !== 'approved' ? `${name}: ${describe(recount)}` : [],
  );
  if (lines.length === 0) return null;
  return <Notice tone="info">{[`${CAUSE} These timesheets moved:`, ...lines].join('\n')}</Notice>;
}

export function Recount({ recount, standing }: Pick<Sheet, 'recount' | 'standing'>): ReactNode {
  if (recount === null || standing.status === 'approved') return null;
  return (
    <Notice tone="info">
      {CAUSE} It took this pay period {describe(recount)}.
    </Notice>
  );
}
