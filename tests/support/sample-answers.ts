import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import type { RelationshipOption } from '#shared/inspection/forms/calls.ts';
import { choicesOf, type Template, type TemplateLine } from '#shared/inspection/forms/template.ts';
import { localDate, toWallTime } from '#shared/platform/wall-time.ts';
import { padWith, toPng } from './pictures.ts';

// prettier-ignore
export const SAMPLE_INK = padWith([[[10, 32], [22, 8], [34, 32], [50, 14], [62, 30], [90, 18]]], 100, 40);

/** A small picture that passes for a signature. */
export const SAMPLE_PNG = toPng(SAMPLE_INK);

type OptionsFor = (line: TemplateLine) => Promise<RelationshipOption[]>;

/** An answer to each required line. */
export async function sampleAnswers(
  template: Template,
  optionsFor: OptionsFor,
  deviceNow = new Date(),
) {
  // A form cannot be dated after the day that its device shows.
  const now = new Date(Math.min(Date.now(), deviceNow.getTime()));
  const answers: Answers = {};
  for (const line of template.lines) {
    if (line.is_required) answers[line.id] = await sampleAnswer(line, optionsFor, now);
  }
  return answers;
}

async function sampleAnswer(
  line: TemplateLine,
  optionsFor: OptionsFor,
  now: Date,
): Promise<Answer> {
  switch (line.type) {
    case 'signature':
      return { type: 'signature', png: SAMPLE_PNG };
    case 'condition':
      return { type: 'condition', status: 'Satisfactory', description: '' };
    case 'relationship':
      return { type: 'reference', ...(await optionsFor(line))[0] };
    case 'yes_no':
    case 'multiple_choice':
      return { type: 'text', value: choicesOf(line)[0] };
    case 'number':
      return { type: 'text', value: '1' };
    case 'reading':
      return { type: 'reading', value: '1', description: '' };
    case 'date':
      return { type: 'text', value: localDate(now, 'America/Chicago') };
    case 'datetime':
      return { type: 'text', value: toWallTime(now, 'America/Chicago') };
    default:
      return { type: 'text', value: `Answer to ${line.label}` };
  }
}
