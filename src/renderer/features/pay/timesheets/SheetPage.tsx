import { Button } from '@fluentui/react-components';
import { CheckmarkRegular, ClockRegular } from '@fluentui/react-icons';
import { memo, useState, type ReactElement } from 'react';
import { describeSharedHours } from '#shared/pay/time-cards/period-totals.ts';
import { isOwing } from '#shared/pay/timesheets/balance.ts';
import type { FullSheet, SheetCard } from '#shared/pay/timesheets/calls.ts';
import { EXCEPTION_LABELS, type CardException } from '#shared/pay/timesheets/exceptions.ts';
import { describeHours } from '#shared/pay/timesheets/overtime.ts';
import { formatRange, weekFrom, type DateRange } from '#shared/platform/date-range.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePayCalendar } from '#renderer/features/platform/settings/use-pay-calendar.ts';
import { CardEntry } from '../time-cards/CardEntry.tsx';
import { CardList } from '../time-cards/CardList.tsx';
import { CorrectionDialog } from './CorrectionDialog.tsx';
import { LeaveList } from './LeaveList.tsx';
import { Payments } from './Payments.tsx';
import { Recount } from './Recounts.tsx';
import { Marks, StandingTag } from './SignOffStatus.tsx';
import { sheetAddress } from './sheet-address.ts';

const SAID_BY_CARD: CardException[] = ['open', 'held', 'overlapping', 'changed_since_correction'];

/** One technician's pay period, for the office to correct and approve. */
export function SheetPage({ date, userId }: { date: string; userId: string }): ReactElement {
  const [open, setOpen] = useState<SheetCard | 'new' | null>(null);
  const [savedIn, setSavedIn] = useState<DateRange>();
  const periodOf = usePayCalendar();
  const query = useCall('timesheets.sheet', { date, user_id: userId });

  return (
    <Page
      title={query.data?.name ?? 'Timesheet'}
      subtitle={`Pay period: ${formatRange(periodOf(date))}`}
      backTo={sheetAddress(date)}
      action={<AddButton onClick={() => setOpen('new')}>Enter a Card</AddButton>}
    >
      {savedIn && savedIn.start !== periodOf(date).start && (
        <Notice
          tone="info"
          action={
            <LinkButton to={sheetAddress(savedIn.start, userId)}>Open That Timesheet</LinkButton>
          }
        >
          That card is in the pay period {formatRange(savedIn)}.
        </Notice>
      )}
      <Loaded query={query} failure="Failed to load time cards">
        {(sheet) => (
          <>
            <Recount {...sheet} />
            <Approval sheet={sheet} />
            <Payments sheet={sheet} />
            {sheet.cards.length === 0 && (
              <EmptyState icon={ClockRegular} title="No time cards in this period" />
            )}
            <CardList cards={sheet.cards}>
              {(card) => (
                <SheetEntry card={card} exceptions={sheet.exceptions} onCorrect={setOpen} />
              )}
            </CardList>
          </>
        )}
      </Loaded>
      {open !== null && query.data && (
        <CorrectionDialog
          card={open === 'new' ? null : open}
          sheet={query.data}
          onSaved={(workDate) => setSavedIn(periodOf(workDate))}
          onClose={() => setOpen(null)}
        />
      )}
    </Page>
  );
}

function Approval({ sheet }: { sheet: FullSheet }): ReactElement {
  const approve = useAction('timesheets.approve', {
    success: 'Timesheet approved',
    failure: 'Failed to approve',
  });
  const withdraw = useAction('timesheets.withdraw', {
    success: 'Approval withdrawn',
    failure: 'Failed to withdraw the approval',
  });
  const { id, period, fingerprint, standing, hours, weeks, employee_id } = sheet;
  const hasBegun = period.start <= useToday();
  const isPaid = sheet.account !== null && !isOwing(sheet.balances);

  return (
    <Panel aria-label="Approval">
      <div className={layout.spread}>
        <div className={layout.tightStack}>
          <div className={layout.row}>
            <h2 className={layout.heading}>{describeHours(hours)}</h2>
            <StandingTag standing={standing} />
          </div>
          <p className={layout.muted}>Employee ID: {employee_id ?? 'Not assigned'}</p>
          {weeks.map((week) => (
            <p key={week.start} className={layout.muted}>
              {describeWeek(week.start, period)}: {describeHours(week)}
              {week.shared > 0 && `. ${describeSharedHours(week.shared)}`}
            </p>
          ))}
          <LeaveList leave={sheet.leave} />
        </div>
        <div className={layout.row}>
          {standing.approval !== null && !isPaid && (
            <Button onClick={() => withdraw.run({ date: period.start, user_id: id })}>
              Withdraw the Approval
            </Button>
          )}
          {standing.status !== 'approved' && hasBegun && (
            <Button
              appearance="primary"
              icon={<CheckmarkRegular />}
              onClick={() => approve.run({ date: period.start, user_id: id, fingerprint })}
            >
              {standing.sign_off?.is_current ? 'Approve' : 'Approve Without Sign-Off'}
            </Button>
          )}
          {!hasBegun && <p className={layout.muted}>This pay period has not begun.</p>}
        </div>
      </div>
      <Marks standing={standing} hours={hours} />
    </Panel>
  );
}

function describeWeek(start: string, period: DateRange): string {
  const week = weekFrom(start);
  const isCut = week.start < period.start || week.end > period.end;
  return `Workweek ${formatRange(week)}${isCut ? ', the part in this period' : ''}`;
}

interface EntryProps {
  onCorrect: (card: SheetCard) => void;
  card: SheetCard;
  exceptions: FullSheet['exceptions'];
}

const SheetEntry = memo(function SheetEntry({
  card,
  exceptions,
  onCorrect,
}: EntryProps): ReactElement {
  const own = exceptions.filter(
    ({ card_id, kind }) => card_id === card.id && !SAID_BY_CARD.includes(kind),
  );
  const tags = (
    <>
      {own.map(({ kind }) => (
        <Tag key={kind} tone="warning">
          {EXCEPTION_LABELS[kind]}
        </Tag>
      ))}
      {card.has_changed && <Tag tone="error">Changed since</Tag>}
    </>
  );
  return (
    <CardEntry
      card={card}
      tags={tags}
      action={<Button onClick={() => onCorrect(card)}>Correct</Button>}
    />
  );
});
