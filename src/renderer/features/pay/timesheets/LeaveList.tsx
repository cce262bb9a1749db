import type { ReactNode } from 'react';
import { formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import { TIME_LABELS } from '#shared/pay/time-cards/kinds.ts';
import type { Sheet } from '#shared/pay/timesheets/calls.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { layout } from '#renderer/components/layout.ts';

export function LeaveList({ leave }: Pick<Sheet, 'leave'>): ReactNode {
  return leave.map(({ day, kind, minutes, is_from_dispatch }) => (
    <p key={day} className={layout.muted}>
      {TIME_LABELS[kind]}, {formatDate(day, 'EEE, MMM d')}: {formatHours(toHours(minutes))} hours
      {is_from_dispatch && ', entered by dispatch'}
    </p>
  ));
}
