import { Button } from '@fluentui/react-components';
import { DocumentPdfRegular } from '@fluentui/react-icons';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toasts } from '#renderer/components/toasts.ts';
import type { PdfOmission } from './save-pdf.ts';

interface Props {
  label: string;
  /** It imports its code when it is called, because the PDF writer and its fonts are twice the size of the app. */
  save: () => Promise<PdfOmission[]>;
}

export function usePdf(save: Props['save']): UseMutationResult<PdfOmission[], Error, void> {
  return useMutation({
    mutationFn: save,
    onError: (error) => toasts.failure('Failed to make the PDF', error),
    onSuccess: warnOfShortfalls,
  });
}

export function warnOfShortfalls(shortfalls: PdfOmission[]): void {
  if (shortfalls.length === 0) return;
  const lacks = new Intl.ListFormat('en-US').format(shortfalls.map(({ what }) => what));
  toasts.error(`The PDF lacks ${lacks}.`, shortfalls.map(({ why }) => why).join(' '));
}

export function PdfButton({ label, save }: Props): ReactElement {
  const saving = usePdf(save);
  return (
    <Button
      icon={<DocumentPdfRegular />}
      disabledFocusable={saving.isPending}
      onClick={() => saving.mutate()}
    >
      {label}
    </Button>
  );
}
