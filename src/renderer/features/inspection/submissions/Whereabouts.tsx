import { CheckmarkCircleFilled, CloudRegular, TabletRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { SubmissionSummary } from '#shared/inspection/submissions/submission.ts';
import { Tag } from '#renderer/components/Tag.tsx';

export const PLACES = {
  device: { tone: 'warning', Icon: TabletRegular, label: 'On this device' },
  server: { tone: 'info', Icon: CloudRegular, label: 'On the server' },
  quickbase: { tone: 'success', Icon: CheckmarkCircleFilled, label: 'In QuickBase' },
} as const;

/** Shows that the form is submitted, and how far it has been delivered. */
export function Whereabouts({ place }: { place: SubmissionSummary['whereabouts'] }): ReactElement {
  const { tone, Icon, label } = PLACES[place];
  return (
    <>
      <Tag>submitted</Tag>
      <Tag tone={tone}>
        <Icon /> {label}
      </Tag>
    </>
  );
}
