// Where the office reads what the server has flagged on a form.
import type { ReactElement, ReactNode } from 'react';
import type { RecordSummary } from '#shared/inspection/form-archive/calls.ts';
import { RECENT_FLAG_DAYS, wordsForFlag } from '#shared/inspection/submissions/flags.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatFullMoment } from '#shared/platform/wall-time.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';

export function FlagTags({ flags }: Pick<RecordSummary, 'flags'>): ReactElement {
  return (
    <div className={layout.row}>
      {flags.map((flag) => (
        <Tag key={flag} tone="warning">
          {wordsForFlag(flag).label}
        </Tag>
      ))}
    </div>
  );
}

export function FlagMeanings({
  record: { flags, arrived_at },
}: {
  record: RecordSummary;
}): ReactNode {
  if (flags.length === 0) return null;
  return (
    <Notice tone="warning">
      {flags.map(wordsForFlag).map(({ label, meaning }) => (
        <p key={label}>
          <strong>{label}.</strong> {meaning}
        </p>
      ))}
      {arrived_at && <p>It arrived on {formatFullMoment(arrived_at, deviceZone())}.</p>}
    </Notice>
  );
}

export function RecentlyFlagged(): ReactNode {
  const count = useCallData('formArchive.recentlyFlagged', null) ?? 0;
  if (count === 0) return null;
  return (
    <Notice
      tone="warning"
      action={<LinkButton to="/admin/records?flag=recent">See Flagged Forms</LinkButton>}
    >
      The server has flagged {countOf(count, 'form')} in the last {RECENT_FLAG_DAYS} days.
    </Notice>
  );
}
