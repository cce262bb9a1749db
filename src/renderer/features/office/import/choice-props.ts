import type { ImportChoices, ImportPreview } from '#shared/office/import/calls.ts';

/** For a part of the preview in which the user can change how the file is read. */
export interface Choosing {
  preview: ImportPreview;
  choices: ImportChoices;
  onChange: (choices: Partial<ImportChoices>) => void;
}
