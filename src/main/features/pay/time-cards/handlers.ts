import type { timeCardCalls } from '#shared/pay/time-cards/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser } from '#main/features/platform/accounts/author.ts';
import { clockOut } from './clock-out.ts';
import { cardHistory } from './history.ts';
import { requirePeriodRecords } from './period-records.ts';
import {
  cardById,
  currentCard,
  listCards,
  overlapping,
  toTimeCard,
  toTimeCards,
} from './queries.ts';
import { createCard, updateCard, voidCard } from './save.ts';
import { payPeriodSummary } from './summary.ts';

export const timeCardHandlers: Handlers<typeof timeCardCalls> = {
  async 'timeCards.summary'({ date }, context) {
    await requirePeriodRecords(context, date);
    return payPeriodSummary(context.db, context.userId, date);
  },

  async 'timeCards.current'(_input, { db, userId, now }) {
    const card = await currentCard(db, userId);
    return card ? toTimeCard(db, card, now) : null;
  },

  async 'timeCards.list'(input, context) {
    if (input.period) await requirePeriodRecords(context, input.period.start);
    return listCards(context.db, context.userId, input, context.now);
  },

  async 'timeCards.overlapping'({ id, times }, { db, userId, now }) {
    const others = await overlapping(db, userId, { id, ...times });
    return toTimeCards(db, others, now);
  },

  async 'timeCards.get'({ id }, { db, userId, now }) {
    const card = await cardById(db, userId, id);
    return toTimeCard(db, card, now);
  },

  'timeCards.history': ({ id }, { db }) => cardHistory(db, id),

  'timeCards.create': asUser(createCard),
  'timeCards.update': asUser(updateCard),
  'timeCards.clockOut': asUser(clockOut, { evenAfterLeaving: true }),
  'timeCards.void': asUser(voidCard),
};
