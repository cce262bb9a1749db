import Png from 'png-js';
import { AppError } from '../../../shared/errors.ts';
import type { Answers } from '../../../shared/forms/answers.ts';
import { answeredLines } from '../../../shared/forms/filling.ts';
import { isSignature } from '../../../shared/forms/ink.ts';
import { NOT_A_SIGNATURE } from '../../../shared/forms/signatures.ts';
import type { Template } from '../../../shared/forms/template.ts';

/** Far more than a pad has on any screen. */
const MOST_PIXELS = 4_000_000;

export async function requireInk(template: Template, answers: Answers): Promise<void> {
  for (const { line, answer } of answeredLines(template.lines, answers)) {
    if (answer.type !== 'signature') continue;
    const hasInk = await showsSignature(answer.png).catch(() => {
      throw new AppError('invalid', `${line.label}: The picture cannot be read. Sign again.`);
    });
    if (!hasInk) throw new AppError('invalid', `${line.label}: ${NOT_A_SIGNATURE}`);
  }
}

async function showsSignature(base64: string): Promise<boolean> {
  const png = new Png(Buffer.from(base64, 'base64'));
  const { width, height } = png;
  return width * height <= MOST_PIXELS && isSignature({ width, height, data: await png.decode() });
}
