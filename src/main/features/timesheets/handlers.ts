import type { DateRange } from '../../../shared/date-range.ts';
import { payPeriodOf } from '../../../shared/time-cards/pay-period.ts';
import type { timesheetCalls } from '../../../shared/timesheets/calls.ts';
import { sumHours } from '../../../shared/timesheets/overtime.ts';
import { standingOf, wantsNewSignOff } from '../../../shared/timesheets/standing.ts';
import { shiftDate } from '../../../shared/wall-time.ts';
import type { Database } from '../../db/open.ts';
import type { Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/author.ts';
import { correctCard, enterCard } from './corrections.ts';
import { fingerprintOf } from './fingerprint.ts';
import { approveSigned, markAsSeen } from './marks.ts';
import { reopenedSheets } from './reopened.ts';
import { fullSheet, readPeriod, readPeriodInTurns, toSheet, type Worked } from './sheets.ts';

export const timesheetHandlers: Handlers<typeof timesheetCalls> = {
  async 'timesheets.period'({ date, job_id, except_jobs }, { workspace }) {
    const period = payPeriodOf(date);
    const everyone = await readPeriodInTurns(workspace.store.db, period);
    let people = everyone.filter(isListed);
    if (job_id !== null) people = onJobs(everyone, (job) => job === job_id);
    else if (except_jobs !== null)
      people = onJobs(everyone, (job) => !except_jobs.includes(job ?? ''));
    return {
      period,
      sheets: people.map(toSheet),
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
      standing: own?.standing ?? standingOf([]),
      recount: own?.recount ?? null,
      hours: sumHours(cards),
      fingerprint: fingerprintOf(cards),
      has_cards: cards.length > 0,
      earlier_to_sign: await earlierToSign(store.db, period, user.id),
    };
  },

  'timesheets.signOff': ({ date, fingerprint }, { workspace, platform }) =>
    workspace.store.write((writer) =>
      markAsSeen(
        { workspace, writer, now: platform.clock.now() },
        { kind: 'sign_off', app_version: platform.version },
        payPeriodOf(date),
        { user_id: workspace.user.id, fingerprint },
      ),
    ),
  'timesheets.approve': ({ date, ...seen }, context) =>
    writeAsAdmin(context, (author) =>
      markAsSeen(
        author,
        { kind: 'approval', app_version: context.platform.version },
        payPeriodOf(date),
        seen,
      ),
    ),
  'timesheets.approveSigned': ({ date }, context) =>
    writeAsAdmin(context, (author) =>
      approveSigned(author, payPeriodOf(date), context.platform.version),
    ),

  'timesheets.correctCard': (input, context) =>
    writeAsAdmin(context, (author) => correctCard(author, input)),
  'timesheets.enterCard': (input, context) =>
    writeAsAdmin(context, (author) => enterCard(author, input)),
};

/** Someone with no card is listed too, so that the office can enter one. */
function isListed({ is_active, cards, marks, payments }: Worked): boolean {
  return is_active === 1 || cards.length + marks.length + payments.length > 0;
}

/** Payments are not made by job, so a part of a sheet shows none. */
function onJobs(people: Worked[], isMeant: (jobId: string | null) => boolean): Worked[] {
  return people
    .map((person) => ({
      ...person,
      cards: person.cards.filter((card) => isMeant(card.billed_job_id)),
      payments: [],
    }))
    .filter(({ cards }) => cards.length > 0);
}

async function earlierToSign(
  db: Database,
  { start }: DateRange,
  userId: string,
): Promise<DateRange | null> {
  const last = payPeriodOf(shiftDate(start, -1));
  const [worked] = await readPeriod(db, last, userId);
  const isUnsigned = worked?.standing.status === 'open' && worked.cards.length > 0;
  if (isUnsigned || (worked && wantsNewSignOff(worked.standing))) return last;
  const reopened = await reopenedSheets(db, start, userId);
  return reopened.findLast(({ standing }) => wantsNewSignOff(standing))?.period ?? null;
}
