import { PAGE_SIZE } from '../../../shared/paging.ts';
import { localDate } from '../../../shared/time/wall-time.ts';
import { startRead } from '../../bridge/head-start.ts';
import { deviceZone } from '../../components/device-zone.ts';

/** What /time opens with, for a save that leads there. */
export function startTimePageReads(): Promise<unknown> {
  const date = localDate(new Date(), deviceZone());
  return Promise.all([
    startRead('timeCards.current', null),
    startRead('timeCards.summary', { date }),
    startRead('timeCards.list', { limit: PAGE_SIZE }),
    startRead('timesheets.own', { date }),
  ]);
}
