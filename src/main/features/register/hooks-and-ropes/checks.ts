import { InvalidError } from '#shared/platform/errors.ts';
import { formatDate, localDate, systemZone } from '#shared/platform/wall-time.ts';
import type { Part } from '#shared/register/hooks-and-ropes/parts.ts';
import { doubtAboutSizes } from '#shared/register/hooks-and-ropes/sizes.ts';
import type { ComponentEntry } from '#shared/register/hooks-and-ropes/tables.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';

export function todayOf({ now }: Author): string {
  return localDate(now, systemZone());
}

export function checkFittingDate(author: Author, fittedOn: string, before: Part | undefined): void {
  if (fittedOn > todayOf(author))
    throw new InvalidError('The date fitted cannot be in the future.', 'fitted_on');
  if (before?.fitted_on && fittedOn < before.fitted_on)
    throw new InvalidError(
      `The one that it replaces was fitted on ${formatDate(before.fitted_on)}. This one cannot be earlier.`,
      'fitted_on',
    );
}

export function checkSizes(entry: ComponentEntry): void {
  const doubt = doubtAboutSizes(entry, entry.unit ?? 'in');
  if (doubt !== null) throw new InvalidError(doubt, 'is_confirmed');
}
