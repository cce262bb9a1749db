// Photos and signatures, made ready for a PDF.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { messageOf } from '../../../../shared/errors.ts';
import { isPicture } from '../../../../shared/files/attachment.ts';
import { attachmentsOf } from '../../../../shared/forms/answers.ts';
import type { FormPaper } from '../../../../shared/papers/papers.ts';
import { call } from '../../../bridge/client.ts';
import { toJpeg } from '../../files/prepare-file.ts';

/** Sharp at half a page's width, and small enough to mail a report with dozens. */
const LONGEST_SIDE = 1200;

/** `aspect` is its width over its height. */
export type Picture = { image: string; aspect: number } | { problem: string };
/** A photo by its id, and a signature by its own base64. */
export type Pictures = Map<string, Picture>;

export async function loadPictures(forms: FormPaper[]): Promise<Pictures> {
  const pictures: Pictures = new Map();
  for (const { answers, user_id: owner_id } of forms) {
    for (const answer of Object.values(answers)) {
      if (answer.type === 'signature')
        pictures.set(answer.png, await redrawn(Promise.resolve(answer.png)));

      for (const { id, size, media_type } of attachmentsOf(answer)) {
        if (isPicture({ media_type }))
          pictures.set(id, await redrawn(call('files.read', { id, size, owner_id })));
      }
    }
  }
  return pictures;
}

/** Drawn afresh, so that WebP and a turned camera come out right, and one bad file spoils no report. */
async function redrawn(base64: Promise<string>): Promise<Picture> {
  try {
    const bitmap = await createImageBitmap(new Blob([fromBase64(await base64)]));
    return {
      aspect: bitmap.width / bitmap.height,
      image: `data:image/jpeg;base64,${toBase64(await (await toJpeg(bitmap, LONGEST_SIDE)).bytes())}`,
    };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
