import { Buffer } from 'node:buffer';
import { ATTACHMENTS_BUCKET, attachmentPath } from '../../../src/shared/files/attachment.ts';
import type { Answer } from '../../../src/shared/forms/answers.ts';
import type { Database } from '../_shared/database.ts';

export interface QuickBaseFile {
  fileName: string;
  /** Base64. */
  data: string;
}

interface Answered<Line> {
  line: Line;
  answer: Answer;
}

/** A line in QuickBase holds one file, so each photo of a defect follows it on a line of its own. */
export function withPhotoLines<Line extends { id: string; label: string }>({
  line,
  answer,
}: Answered<Line>): Answered<Line>[] {
  const photos = answer.type === 'condition' ? (answer.photos ?? []) : [];
  return [
    { line, answer },
    ...photos.map((photo, index) => ({
      line: { ...line, id: `${line.id}:${photo.id}`, label: `${line.label}, photo ${index + 1}` },
      answer: { ...photo, type: 'file' as const },
    })),
  ];
}

export function hasFile(answer: Answer): boolean {
  return answer.type === 'signature' || answer.type === 'file';
}

/** Null while the device has yet to upload it. */
export async function fileOf(
  database: Database,
  userId: string,
  answer: Answer,
): Promise<QuickBaseFile | null> {
  if (answer.type === 'signature') return { fileName: 'signature.png', data: answer.png };
  if (answer.type !== 'file') return null;

  const { data, error } = await database.client.storage
    .from(ATTACHMENTS_BUCKET)
    .download(attachmentPath(userId, answer.id));
  if (data !== null) {
    return {
      fileName: answer.name,
      data: Buffer.from(await data.arrayBuffer()).toString('base64'),
    };
  }
  // Storage says 400 as well as 404 for an object that it does not have.
  if (error.status === 400 || error.status === 404) return null;
  throw new Error(`"${answer.name}" could not be read from storage: ${error.message}`);
}
