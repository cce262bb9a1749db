import type { DateRange } from '../../../shared/time/date-range.ts';
import { payPeriodOf } from '../../../shared/time/pay-period.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import type { timesheetCalls } from '../../../shared/timesheets/calls.ts';
import { sumHours } from '../../../shared/timesheets/overtime.ts';
import { standingOf } from '../../../shared/timesheets/standing.ts';
import type { Database } from '../../db/open.ts';
import type { Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/as-admin.ts';
import { correctCard, enterCard } from './corrections.ts';
import { fingerprintOf } from './fingerprint.ts';
import { approveSigned, markAsSeen } from './marks.ts';
import { reopenedSheets } from './reopened.ts';
import { fullSheet, readPeriod, readPeriodInTurns, toSheet } from './sheets.ts';

export const timesheetHandlers: Handlers<typeof timesheetCalls> = {
  async 'timesheets.period'({ date, job_id }, { workspace }) {
    const period = payPeriodOf(date);
    const people = (await readPeriodInTurns(workspace.store.db, period))
      .map((person) => ({
        ...person,
        cards: person.cards.filter((card) => job_id === null || card.billed_job_id === job_id),
      }))
      // Someone with no card is listed too, so that the office can enter one.
      .filter(
        ({ cards, marks, is_active }) =>
          cards.length > 0 || (job_id === null && (is_active === 1 || marks.length > 0)),
      );
    return {
      period,
      sheets: people.map((person) => toSheet(person, period)),
      hours: sumHours(people.flatMap(({ cards }) => cards)),
    };
  },

  'timesheets.sheet': ({ date, user_id }, { workspace, platform }) =>
    fullSheet(workspace.store.db, payPeriodOf(date), user_id, platform.clock.now()),

  'timesheets.reopened': ({ date }, { workspace }) => reopenedSheets(workspace.store.db, date),

  async 'timesheets.own'({ date }, { workspace: { store, user } }) {
    const period = payPeriodOf(date);
    const [own] = await readPeriod(store.db, period, user.id);
    const cards = own?.cards ?? [];
    return {
      period,
      standing: own?.standing ?? standingOf([], ''),
      hours: sumHours(cards),
      fingerprint: fingerprintOf(cards),
      has_cards: cards.length > 0,
      earlier_to_sign: await earlierToSign(store.db, period, user.id),
    };
  },

  'timesheets.signOff': ({ date, fingerprint }, { workspace, platform }) =>
    workspace.store.write((writer) =>
      markAsSeen({ workspace, writer, now: platform.clock.now() }, 'sign_off', payPeriodOf(date), {
        user_id: workspace.user.id,
        fingerprint,
      }),
    ),
  'timesheets.approve': ({ date, ...seen }, context) =>
    writeAsAdmin(context, (author) => markAsSeen(author, 'approval', payPeriodOf(date), seen)),
  'timesheets.approveSigned': ({ date }, context) =>
    writeAsAdmin(context, (author) => approveSigned(author, payPeriodOf(date))),

  'timesheets.correctCard': (input, context) =>
    writeAsAdmin(context, (author) => correctCard(author, input)),
  'timesheets.enterCard': (input, context) =>
    writeAsAdmin(context, (author) => enterCard(author, input)),

  // Loaded when first used: a tablet's start should not wait for the spreadsheet libraries.
  'timesheets.export': async (input, { workspace }) =>
    (await import('./export.ts')).exportPayroll(workspace.store.db, input),
};

async function earlierToSign(
  db: Database,
  { start }: DateRange,
  userId: string,
): Promise<DateRange | null> {
  const last = payPeriodOf(shiftDate(start, -1));
  const [worked] = await readPeriod(db, last, userId);
  const status = worked?.standing.status;
  if (status === 'reopened' || (status === 'open' && worked?.cards.length)) return last;
  const reopened = await reopenedSheets(db, start, userId);
  return reopened.findLast(({ standing }) => standing.status === 'reopened')?.period ?? null;
}
