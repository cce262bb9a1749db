// Photos and signatures, made ready for a PDF.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { attachmentsOf } from '#shared/inspection/forms/answers.ts';
import type { FormPaper } from '#shared/inspection/pdf/forms.ts';
import type { PrintedFinding } from '#shared/inspection/service-reports/report.ts';
import { messageOf } from '#shared/platform/errors.ts';
import { isPicture } from '#shared/platform/files/attachment.ts';
import type { Pictures, Picture } from '#pdf/platform/pictures.ts';
import { sizeOfPlainJpeg } from '#pdf/platform/plain-jpeg.ts';
import { call } from '#renderer/bridge/client.ts';
import { toJpeg } from '#renderer/features/platform/files/prepare-file.ts';

/** Sharp at half a page's width, and small enough to mail a report with dozens. */
const LONGEST_SIDE = 1200;
/** That of a photo's small copy, and still 200 dots to the inch as it is printed. */
const LONGEST_SIDE_OF_MANY = 640;
const MANY_PHOTOS = 40;

interface Pictured {
  forms?: FormPaper[];
  findings?: Pick<PrintedFinding, 'photos' | 'reported_by' | 'repair_photos'>[];
  signature?: string | null;
}

export async function loadPictures({
  forms = [],
  findings = [],
  signature,
}: Pictured): Promise<Pictures> {
  const answers = forms.flatMap((form) =>
    Object.values(form.answers).map((answer) => ({ answer, owner_id: form.user_id })),
  );
  const signatures = [
    signature,
    ...answers.map(({ answer }) => answer.type === 'signature' && answer.png),
  ];
  const photos = [
    ...answers.flatMap(({ answer, owner_id }) =>
      attachmentsOf(answer).map((photo) => ({ ...photo, owner_id })),
    ),
    ...findings.flatMap((finding) =>
      finding.photos.map((photo) => ({ ...photo, owner_id: finding.reported_by })),
    ),
    ...findings.flatMap(({ repair_photos = [] }) => repair_photos),
  ].filter(isPicture);
  const prefers_small = photos.length > MANY_PHOTOS;
  const longestSide = prefers_small ? LONGEST_SIDE_OF_MANY : LONGEST_SIDE;

  const pictures: Pictures = new Map();
  for (const png of signatures)
    if (png && !pictures.has(png))
      pictures.set(
        png,
        await prepared(`signature ${pictures.size}`, Promise.resolve(png), longestSide),
      );
  for (const { id, size, owner_id } of photos)
    if (!pictures.has(id))
      pictures.set(
        id,
        await prepared(id, call('files.read', { id, size, owner_id, prefers_small }), longestSide),
      );
  return pictures;
}

/**
 * A plain JPEG that is small enough, as a small copy is, goes in as it is. Any other is drawn afresh,
 * so that WebP and a turned camera come out right, and one bad file spoils no report.
 */
async function prepared(
  image: string,
  base64: Promise<string>,
  longestSide: number,
): Promise<Picture> {
  try {
    const bytes = fromBase64(await base64);
    const size = sizeOfPlainJpeg(bytes);
    if (size && Math.max(size.width, size.height) <= longestSide)
      return { image, bytes, aspect: size.width / size.height };

    const bitmap = await createImageBitmap(new Blob([bytes]));
    const aspect = bitmap.width / bitmap.height;
    return { image, bytes: await (await toJpeg(bitmap, longestSide)).bytes(), aspect };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
