import { Buffer } from 'node:buffer';
import type { Answer } from '../../../src/shared/inspection/forms/answers.ts';
import {
  attachmentPath,
  ATTACHMENTS_BUCKET,
  isMissingFile,
  smallCopyId,
  smallCopyName,
} from '../../../src/shared/platform/files/attachment.ts';
import type { Database } from '../_shared/database.ts';

interface QuickBaseFile {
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

interface Found {
  /** Null if there is nothing new to deliver. */
  file: QuickBaseFile | null;
  isSmall?: boolean;
  /** The names in Storage that the device has yet to upload. */
  missing: string[];
}

/** The full file. If it has not arrived, a photo's small copy, unless that was already delivered. */
export async function fileOf(
  database: Database,
  userId: string,
  answer: Answer,
  hasSmallCopy: boolean,
): Promise<Found> {
  if (answer.type === 'signature')
    return { file: { fileName: 'signature.png', data: answer.png }, missing: [] };
  if (answer.type !== 'file') return { file: null, missing: [] };

  const path = attachmentPath(userId, answer.id);
  const original = await read(database, path, answer.name);
  if (original !== null || hasSmallCopy) return { file: original, missing: original ? [] : [path] };

  const smallPath = attachmentPath(userId, smallCopyId(answer.id));
  const small = await read(database, smallPath, smallCopyName(answer.name));
  return { file: small, isSmall: true, missing: small ? [path] : [path, smallPath] };
}

async function read(
  database: Database,
  path: string,
  fileName: string,
): Promise<QuickBaseFile | null> {
  const { data, error } = await database.client.storage.from(ATTACHMENTS_BUCKET).download(path);
  if (data !== null)
    return { fileName, data: Buffer.from(await data.arrayBuffer()).toString('base64') };
  if (isMissingFile(error.message)) return null;
  throw new Error(`"${fileName}" could not be read from storage: ${error.message}`);
}
