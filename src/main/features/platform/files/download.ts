import { z } from 'zod';
import { AppError, messageOf } from '#shared/platform/errors.ts';
import {
  attachmentPath,
  ATTACHMENTS_BUCKET,
  isMissingFile,
  smallCopyId,
  type Attachment,
} from '#shared/platform/files/attachment.ts';
import type { UserSession } from '#main/backend/user-session.ts';

const JPEG_START = Buffer.from([0xff, 0xd8]);

/** The file, or its small copy while the server has only that. */
export async function download(
  session: UserSession,
  ownerId: string,
  { id, size }: Pick<Attachment, 'id' | 'size'>,
  { prefersSmall = false } = {},
): Promise<Buffer> {
  async function fetchFile(
    fileId: string,
    isIt: (content: Buffer) => boolean,
  ): Promise<Buffer | null> {
    try {
      return await session.exchange({
        async send({ storage }) {
          const { data } = await storage
            .from(ATTACHMENTS_BUCKET)
            .download(attachmentPath(ownerId, fileId));
          return { data: data && Buffer.from(await data.arrayBuffer()) };
        },
        // Checking the size also catches a Wi-Fi login page that is sent in place of the file.
        expect: z.instanceof(Buffer).refine(isIt),
      });
    } catch (error) {
      if (isMissingFile(messageOf(error))) return null;
      throw error;
    }
  }

  const whole = (): Promise<Buffer | null> => fetchFile(id, ({ length }) => length === size);
  const small = (): Promise<Buffer | null> =>
    fetchFile(smallCopyId(id), (copy) => copy.indexOf(JPEG_START) === 0);
  const content = prefersSmall
    ? ((await small()) ?? (await whole()))
    : ((await whole()) ?? (await small()));
  if (content === null)
    throw new AppError(
      'not_found',
      'The server does not have this file. Its tablet has yet to send it, or it was discarded there.',
    );
  return content;
}
