import { firstDayNeeded } from '#shared/pay/time-cards/history.ts';
import type { timesheetCalls } from '#shared/pay/timesheets/calls.ts';
import { sumHours } from '#shared/pay/timesheets/overtime.ts';
import { standingOf, wantsNewSignOff } from '#shared/pay/timesheets/sign-off-status.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { holdsFrom } from '#shared/platform/sync/history.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser, atDesk } from '#main/features/platform/accounts/author.ts';
import { periodOn } from '#main/features/platform/settings/company.ts';
import { readHeldFrom } from '#main/sync/state.ts';
import { requirePeriodRecords } from '../time-cards/period-records.ts';
import { correctCard, enterCard } from './corrections.ts';
import { fingerprintOf } from './fingerprint.ts';
import { reopenedSheets } from './reopened.ts';
import { fullSheet, partsOf, readPeriod, toSheet, type Worked } from './sheets.ts';
import { approveSigned, markAsSeen, withdrawApproval } from './sign-offs.ts';

export const timesheetHandlers: Handlers<typeof timesheetCalls> = {
  async 'timesheets.period'({ date, job_id, except_jobs }, { db }) {
    const period = await periodOn(db, date);
    const everyone = await readPeriod(db, period);
    let people = everyone.filter(isListed);
    if (job_id !== null) people = onJobs(everyone, (job) => job === job_id);
    else if (except_jobs !== null)
      people = onJobs(everyone, (job) => !except_jobs.includes(job ?? ''));
    return {
      period,
      sheets: people.map(toSheet),
      hours: sumHours(people.flatMap(partsOf)),
    };
  },

  'timesheets.sheet': async ({ date, user_id }, { db, now }) =>
    fullSheet(db, await periodOn(db, date), user_id, now),

  'timesheets.reopened': ({ date }, { db }) => reopenedSheets(db, date),

  async 'timesheets.own'({ date }, context) {
    await requirePeriodRecords(context, date);
    const { db, userId } = context;
    const period = await periodOn(db, date);
    const [own] = await readPeriod(db, period, userId);
    const worked = own ?? { cards: [], leave: [] };
    return {
      period,
      standing: own?.standing ?? standingOf([]),
      recount: own?.recount ?? null,
      leave: worked.leave,
      hours: sumHours(partsOf(worked)),
      fingerprint: fingerprintOf(worked),
      has_cards: partsOf(worked).length > 0,
      earlier_to_sign: await earlierToSign(db, period, userId),
    };
  },

  'timesheets.signOff': asUser((author, seen) =>
    markAsSeen(author, 'sign_off', { ...seen, user_id: author.userId }),
  ),
  'timesheets.approve': atDesk('payroll', (author, seen) => markAsSeen(author, 'approval', seen)),
  'timesheets.withdraw': atDesk('payroll', withdrawApproval),
  'timesheets.approveSigned': atDesk('payroll', approveSigned),
  'timesheets.correctCard': atDesk('payroll', correctCard),
  'timesheets.enterCard': atDesk('payroll', enterCard),
};

/** Someone with no card is listed too, so that the office can enter one. */
function isListed({ is_active, cards, leave, marks, payments }: Worked): boolean {
  return is_active === 1 || cards.length + leave.length + marks.length + payments.length > 0;
}

/** Payments are not recorded by job, so a sheet that is filtered by job shows none. */
function onJobs(people: Worked[], isMeant: (jobId: string | null) => boolean): Worked[] {
  return people
    .map((person) => ({
      ...person,
      cards: person.cards.filter((card) => isMeant(card.billed_job_id)),
      leave: [],
      payments: [],
    }))
    .filter(({ cards }) => cards.length > 0);
}

async function earlierToSign(
  db: Database,
  { start }: DateRange,
  userId: string,
): Promise<DateRange | null> {
  const last = await periodOn(db, shiftDate(start, -1));
  if (!holdsFrom(await readHeldFrom(db), firstDayNeeded(last))) return null;
  const [worked] = await readPeriod(db, last, userId);
  const isUnsigned = worked?.standing.status === 'open' && worked.cards.length > 0;
  if (isUnsigned || (worked && wantsNewSignOff(worked.standing))) return last;
  const reopened = await reopenedSheets(db, start, userId);
  return reopened.findLast(({ standing }) => wantsNewSignOff(standing))?.period ?? null;
}
