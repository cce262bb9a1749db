// Files that cannot be uploaded, because of a bad connection or a refusal by the server.
import type { FailingFile } from '#shared/field/sync-center/calls.ts';
import { deliveriesTable } from '#shared/inspection/submissions/tables.ts';
import { formatSize, isSmallCopy, smallCopyId } from '#shared/platform/files/attachment.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import type { Workspace } from '#main/workspace.ts';

export async function failingFiles({ store: { db }, sync }: Workspace): Promise<FailingFile[]> {
  const files = await db
    .selectFrom('attachments as file')
    .leftJoin('form_submissions as form', 'form.id', 'file.record_id')
    .select(['file.id', 'size', 'problem', 'attempts', 'template_name'])
    .where('state', '=', 'pending')
    .where('problem', 'is not', null)
    .orderBy('size', 'desc')
    .execute();
  const small = await db
    .selectFrom('attachments')
    .select('id')
    .where(
      'id',
      'in',
      files.map(({ id }) => smallCopyId(id)),
    )
    .execute();

  return files
    .filter(({ id }) => !isSmallCopy(id))
    .map((file) => ({
      ...file,
      form: file.template_name ?? 'Unfinished form',
      problem: file.problem ?? '',
      next_try_at: sync.uploader.nextTryOf(file)?.toISOString() ?? null,
      has_small_copy: small.some(({ id }) => id === smallCopyId(file.id)),
    }));
}

export async function discardFile(
  { db, touch, record }: Author,
  { id }: { id: string },
): Promise<void> {
  const file = await findRow(db, 'attachments', id);
  if (file?.state !== 'pending') return;

  await db.deleteFrom('attachments').where('id', '=', id).execute();
  touch('attachments');
  await record({
    kind: 'file.discard',
    table: deliveriesTable,
    rowId: file.record_id,
    baseVersion: 0,
    fields: {},
    unstored: { file_id: id },
    summary: {
      title: 'Discard a file',
      details: [{ label: 'Size', value: formatSize(file.size) }],
    },
  });
}
