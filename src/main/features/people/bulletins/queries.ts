import type { Bulletin } from '#shared/people/bulletins/calls.ts';
import type { Database } from '#main/db/open.ts';

export async function allBulletins(db: Database): Promise<Bulletin[]> {
  const rows = await db
    .selectFrom('bulletins')
    .selectAll()
    .where('is_deleted', '=', 0)
    .where('is_removed', '=', 0)
    .orderBy('created_at', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, is_active: row.is_active === 1 }));
}

export async function currentBulletins(db: Database): Promise<Bulletin[]> {
  const dismissals = await db.selectFrom('bulletin_dismissals').select('bulletin_id').execute();
  const dismissed = new Set(dismissals.map(({ bulletin_id }) => bulletin_id));
  return (await allBulletins(db)).filter(({ id, is_active }) => is_active && !dismissed.has(id));
}
