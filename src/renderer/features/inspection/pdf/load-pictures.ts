// Photos and signatures, made ready for a PDF.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { attachmentsOf } from '#shared/inspection/forms/answers.ts';
import type { PrintedForm } from '#shared/inspection/pdf/forms.ts';
import type { PrintedFinding } from '#shared/inspection/service-reports/report.ts';
import { messageOf } from '#shared/platform/errors.ts';
import { isPicture } from '#shared/platform/files/attachment.ts';
import type { Pictures, Picture } from '#pdf/platform/pictures.ts';
import { sizeOfPlainJpeg } from '#pdf/platform/plain-jpeg.ts';
import { call } from '#renderer/bridge/client.ts';
import { toJpeg } from '#renderer/features/platform/files/prepare-file.ts';

/** In pixels. Sharp at half a page's width, and small enough to email dozens. */
const LONGEST_SIDE = 1200;
/** The size of a photo's small copy, which still prints at 200 dots per inch. */
const LONGEST_SIDE_OF_MANY = 640;
const MANY_PHOTOS = 40;

interface Pictured {
  forms?: PrintedForm[];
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
 * A small, plain JPEG is used as it is. Any other picture is redrawn, which handles WebP and camera rotation. A
 * file that cannot be read is reported, and does not stop the PDF.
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
