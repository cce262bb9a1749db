import type { Part } from '../../../shared/components/parts.ts';
import { doubtAboutSizes } from '../../../shared/components/sizes.ts';
import type { ComponentEntry } from '../../../shared/components/tables.ts';
import { AppError } from '../../../shared/errors.ts';
import { formatDate, localDate, systemZone } from '../../../shared/wall-time.ts';
import type { Author } from '../users/author.ts';

export function todayOf({ now }: Author): string {
  return localDate(now, systemZone());
}

export function checkFittingDate(author: Author, fittedOn: string, before: Part | undefined): void {
  if (fittedOn > todayOf(author))
    throw new AppError('invalid', 'The date fitted cannot be in the future.');
  if (before?.fitted_on && fittedOn < before.fitted_on)
    throw new AppError(
      'invalid',
      `The one that it replaces was fitted on ${formatDate(before.fitted_on, 'MMM d, yyyy')}. This one cannot be earlier.`,
    );
}

export function checkSizes(entry: ComponentEntry): void {
  const doubt = doubtAboutSizes(entry, entry.unit ?? 'in');
  if (doubt !== null) throw new AppError('invalid', doubt);
}
