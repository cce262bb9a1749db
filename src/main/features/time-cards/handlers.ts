import type { timeCardCalls } from '../../../shared/time-cards/calls.ts';
import type { Handlers } from '../feature.ts';
import { clockOut } from './clock-out.ts';
import { cardHistory } from './history.ts';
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
  'timeCards.summary': ({ date }, { workspace: { store, user } }) =>
    payPeriodSummary(store.db, user.id, date),

  async 'timeCards.current'(_input, { workspace: { store, user }, platform }) {
    const card = await currentCard(store.db, user.id);
    return card ? toTimeCard(store.db, card, platform.clock.now()) : null;
  },

  'timeCards.list': (input, { workspace: { store, user }, platform }) =>
    listCards(store.db, user.id, input, platform.clock.now()),

  async 'timeCards.overlapping'({ id, times }, { workspace: { store, user }, platform }) {
    const others = await overlapping(store.db, user.id, { id, ...times });
    return toTimeCards(store.db, others, platform.clock.now());
  },

  async 'timeCards.get'({ id }, { workspace: { store, user }, platform }) {
    const card = await cardById(store.db, user.id, id);
    return toTimeCard(store.db, card, platform.clock.now());
  },

  'timeCards.history': ({ id }, { workspace }) => cardHistory(workspace.store.db, id),

  'timeCards.create': (input, { workspace, platform }) =>
    createCard(workspace, input, platform.clock.now()),

  'timeCards.update': (input, { workspace, platform }) =>
    updateCard(workspace, input, platform.clock.now()),

  'timeCards.clockOut': (input, { workspace, platform }) =>
    clockOut(workspace, input, platform.clock.now()),

  'timeCards.void': (input, { workspace, platform }) =>
    voidCard(workspace, input, platform.clock.now()),
};
