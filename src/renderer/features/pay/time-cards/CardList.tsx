import { Fragment, type ReactElement } from 'react';
import type { ListedCard } from '#shared/pay/time-cards/calls.ts';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { useLayout } from '#renderer/components/layout.ts';
import { useFirstCards } from '#renderer/components/use-first-cards.ts';

interface Props<Card> {
  cards: Card[];
  children: (card: Card) => ReactElement;
}

/** Cards in the order given, with each day's total above its first. */
export function CardList<Card extends ListedCard>({ cards, children }: Props<Card>): ReactElement {
  const layout = useLayout();
  const firstOfDay = new Set(
    cards.filter((card, index) => card.work_date !== cards[index - 1]?.work_date),
  );
  return (
    <>
      {useFirstCards(cards).map((card) => (
        <Fragment key={card.id}>
          {firstOfDay.has(card) && (
            <p className={layout.spread}>
              <span className={layout.strong}>{formatDate(card.work_date, 'EEEE, MMM d')}</span>{' '}
              <span className={layout.strong}>Day's total: {formatHours(card.day_hours)}</span>
            </p>
          )}
          {children(card)}
        </Fragment>
      ))}
    </>
  );
}
