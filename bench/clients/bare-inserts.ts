import { join } from 'node:path';
import { openFile } from '#main/db/open.ts';
import { keyIn, openRecords } from '#tests/support/records.ts';
import { dataDir, measure } from './measure.ts';

// The floor: the rows that the portal stored, from memory into an empty database of the same kind.

const PAGE = 2000;

const rows = openRecords(dataDir)
  .prepare<[], unknown[]>('select * from time_cards order by rowid')
  .raw()
  .all();
const file = openFile(join(dataDir, 'bare.sqlite'), keyIn(dataDir));
file.pragma('synchronous = NORMAL');
const insert = file.prepare(`insert into time_cards values (${rows[0].map(() => '?').join()})`);
const insertPage = file.transaction((page: unknown[][]) => page.forEach((row) => insert.run(row)));

await measure(
  async () => {
    for (let start = 0; start < rows.length; start += PAGE)
      insertPage(rows.slice(start, start + PAGE));
  },
  () => file.prepare<[], number>('select count(*) from time_cards').pluck().get()!,
);
