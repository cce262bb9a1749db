import { z } from 'zod';
import {
  ATTACHMENTS_BUCKET,
  attachmentPath,
  type Attachment,
} from '../../../shared/files/attachment.ts';
import { transferTimeout } from '../../backend/backend.ts';
import type { UserSession } from '../../backend/user-session.ts';

export async function download(
  session: UserSession,
  ownerId: string,
  { id, size }: Pick<Attachment, 'id' | 'size'>,
): Promise<Buffer> {
  const blob = await session.exchange({
    send: ({ storage }) => storage.from(ATTACHMENTS_BUCKET).download(attachmentPath(ownerId, id)),
    // The size also tells the file from a captive portal's page.
    expect: z.instanceof(Blob).refine((file) => file.size === size),
    timeoutMs: transferTimeout(size),
  });
  return Buffer.from(await blob.arrayBuffer());
}
