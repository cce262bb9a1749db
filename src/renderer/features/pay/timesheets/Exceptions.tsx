import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactNode } from 'react';
import type { Sheet } from '#shared/pay/timesheets/calls.ts';
import { EXCEPTION_LABELS } from '#shared/pay/timesheets/exceptions.ts';
import { exceptionsToReview } from '#shared/pay/timesheets/readiness.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';
import { sheetAddress } from './sheet-address.ts';

const SHOWN_AT_FIRST = 6;

const useStyles = makeStyles({ panel: { gap: '4px' }, list: { rowGap: 0 } });

export function Exceptions({ sheets }: { sheets: Sheet[] }): ReactNode {
  const styles = useStyles();
  const [showsAll, setShowsAll] = useState(false);

  const groups = exceptionsToReview(sheets);
  const items = groups.flatMap((group) => group.items);
  if (items.length === 0) return null;

  const counts = groups.map(
    (group) =>
      `${EXCEPTION_LABELS[group.kind]}: ${group.items.reduce((sum, { cards }) => sum + cards, 0)}`,
  );
  return (
    <Panel
      heading="Exceptions"
      className={styles.panel}
      action={<p className={layout.muted}>{counts.join(' · ')}</p>}
    >
      <ul className={mergeClasses(layout.tiles, styles.list)}>
        {(showsAll ? items : items.slice(0, SHOWN_AT_FIRST)).map(({ kind, sheet, date, cards }) => (
          <li key={`${kind} ${sheet.id}`} className={mergeClasses(layout.row, styles.list)}>
            <Tag tone="warning">{EXCEPTION_LABELS[kind]}</Tag>
            <TextLink to={sheetAddress(date, sheet.id)}>
              {sheet.name}, {formatDate(date, 'MMM d')}
              {cards > 1 && ` +${cards - 1}`}
            </TextLink>
          </li>
        ))}
      </ul>
      {items.length > SHOWN_AT_FIRST && (
        <Button appearance="subtle" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show Fewer' : `Show All ${items.length}`}
        </Button>
      )}
    </Panel>
  );
}
