import type { ReactElement } from 'react';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import type { Sheet } from '#shared/pay/timesheets/calls.ts';
import { STANDING_LABELS, type Standing } from '#shared/pay/timesheets/sign-off-status.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';

const TONES = { open: 'neutral', signed: 'info', approved: 'success', reopened: 'error' } as const;

export function StandingTag({ standing: { status } }: { standing: Standing }): ReactElement {
  return <Tag tone={TONES[status]}>{STANDING_LABELS[status]}</Tag>;
}

/** Who signed off and who approved, and whether a change has come since. */
export function Marks({ standing, hours }: Pick<Sheet, 'standing' | 'hours'>): ReactElement {
  const marks = [
    { verb: 'Signed off', mark: standing.sign_off },
    { verb: 'Approved', mark: standing.approval },
  ];

  return (
    <>
      {marks.map(({ verb, mark }) => {
        if (mark === null) return null;
        const made = `${verb} by ${mark.maker_name} on ${formatMoment(mark.made_at, deviceZone())}, at ${formatHours(mark.hours)} hours.`;
        return mark.is_current ? (
          <p key={verb} className={layout.muted}>
            {made}
          </p>
        ) : (
          <Notice key={verb} tone="warning">
            {made} {describeChange(mark.hours, hours.total)}
          </Notice>
        );
      })}
    </>
  );
}

function describeChange(marked: number, now: number): string {
  return formatHours(marked) === formatHours(now)
    ? 'A card has been started or changed since, though the total is the same.'
    : `The timesheet has changed since, and now comes to ${formatHours(now)}.`;
}
