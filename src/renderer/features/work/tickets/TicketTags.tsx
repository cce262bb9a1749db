import {
  AlertUrgentFilled,
  ArrowDownFilled,
  ArrowUpFilled,
  CheckmarkFilled,
  PauseCircleFilled,
  WarningFilled,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { AssignedTicket } from '#shared/work/tickets/calls.ts';
import { describeHold, isOverdue } from '#shared/work/tickets/ticket.ts';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';

const PRIORITY_TAGS = {
  high: (
    <Tag tone="error">
      <ArrowUpFilled /> High priority
    </Tag>
  ),
  medium: <Tag>Medium priority</Tag>,
  low: (
    <Tag>
      <ArrowDownFilled /> Low priority
    </Tag>
  ),
};

const STATUS_TAGS = {
  open: <Tag tone="info">Open</Tag>,
  in_progress: <Tag tone="warning">In Progress</Tag>,
  completed: (
    <Tag tone="success">
      <CheckmarkFilled /> Completed
    </Tag>
  ),
};

interface Props {
  ticket: AssignedTicket;
  today: string;
}

export function TicketTags({ ticket, today }: Props): ReactElement {
  const hold = describeHold(ticket, today);
  return (
    <div className={layout.row}>
      {isOverdue(ticket, today) && (
        <Tag tone="error">
          <WarningFilled /> Overdue
        </Tag>
      )}
      {ticket.is_emergency ? (
        <Tag tone="error">
          <AlertUrgentFilled /> Emergency
        </Tag>
      ) : (
        PRIORITY_TAGS[ticket.priority]
      )}
      {hold === null ? (
        STATUS_TAGS[ticket.status]
      ) : (
        <Tag tone="warning">
          <PauseCircleFilled /> {hold}
        </Tag>
      )}
    </div>
  );
}
