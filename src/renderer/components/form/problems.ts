// Finds where in a form each error belongs. `FieldFrame` marks the fields that are on screen.

import { AppError, messageOf } from '#shared/platform/errors.ts';

export interface Problem {
  /** A field's name, or a path into a call's input. */
  field?: string;
  message: string;
}

/** In place of a field's name, for an error that is shown next to the form's buttons. */
export const WHOLE_FORM = 'whole_form';

export function problemOf(error: unknown): Problem {
  if (error instanceof AppError && error.code !== 'internal') return error;
  return { message: `Something went wrong: ${messageOf(error)}` };
}

/** The field on screen that a path leads to. For `entry.visits.0.day`, that may be `visits`. */
export function shownField(form: HTMLElement | null, path = ''): string {
  const frames = form?.querySelectorAll<HTMLElement>('[data-field]') ?? [];
  const names = [...frames].map(({ dataset }) => dataset.field ?? '');
  const matches = names.filter((name) => `.${path}.`.includes(`.${name}.`));
  return matches.toSorted((left, right) => right.length - left.length)[0] ?? WHOLE_FORM;
}

/** The browser reports a half-typed date as empty, so only its control can tell the two apart. */
export function unreadableFields(form: HTMLElement | null): Problem[] {
  return [...(form?.querySelectorAll('input') ?? [])]
    .filter(({ validity }) => validity.badInput || validity.typeMismatch)
    .map((input) => ({
      field: input.closest<HTMLElement>('[data-field]')?.dataset.field,
      message:
        input.type === 'email'
          ? 'Enter a whole email address, such as name@example.com.'
          : 'Finish this date or time, or clear it.',
    }));
}

export function clearUnreadableFields(form: HTMLElement | null): void {
  for (const input of form?.querySelectorAll('input') ?? [])
    if (input.validity.badInput) input.value = '';
}

export function focusFirstProblem(form: HTMLElement | null): void {
  const frame = form?.querySelector<HTMLElement>('[data-has-problem]');
  if (!frame) return;
  const control =
    frame.querySelector<HTMLElement>('input:invalid') ??
    frame.querySelector<HTMLElement>('[aria-invalid=true]:enabled') ??
    frame.querySelector<HTMLElement>('input');
  frame.scrollIntoView({ block: 'nearest' });
  (control ?? frame).focus();
}
