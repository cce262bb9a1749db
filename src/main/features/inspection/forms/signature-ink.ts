import Png from 'png-js';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import { answeredLines } from '#shared/inspection/forms/filling.ts';
import { isSignature } from '#shared/inspection/forms/signature-ink.ts';
import { NOT_A_SIGNATURE } from '#shared/inspection/forms/signatures.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import { InvalidError } from '#shared/platform/errors.ts';

/** Far more pixels than a signature pad has on any screen. */
const MOST_PIXELS = 4_000_000;

export async function requireInk(template: Template, answers: Answers): Promise<void> {
  for (const { line, answer } of answeredLines(template.lines, answers)) {
    if (answer.type !== 'signature') continue;
    const hasInk = await showsSignature(answer.png).catch(() => {
      throw new InvalidError(`${line.label}: The picture cannot be read. Sign again.`);
    });
    if (!hasInk) throw new InvalidError(`${line.label}: ${NOT_A_SIGNATURE}`);
  }
}

async function showsSignature(base64: string): Promise<boolean> {
  const png = new Png(Buffer.from(base64, 'base64'));
  const { width, height } = png;
  return width * height <= MOST_PIXELS && isSignature({ width, height, data: await png.decode() });
}
