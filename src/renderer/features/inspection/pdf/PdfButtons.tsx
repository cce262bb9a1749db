import { Button } from '@fluentui/react-components';
import { DocumentPdfRegular } from '@fluentui/react-icons';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toasts } from '#renderer/components/toasts.ts';
import type * as Pdf from './save-pdf.ts';

export function FormPdfButton({ id }: { id: string }): ReactElement {
  return <PdfButton label="Save as PDF" save={(pdf) => pdf.saveFormPdf(id)} />;
}

/** The customer's copy, and the company's own. */
export function ServiceReportButton({ ticketId }: { ticketId: string }): ReactElement {
  return (
    <>
      <PdfButton label="Service Report" save={(pdf) => pdf.saveServiceReport(ticketId)} />
      <PdfButton label="Internal Report" save={(pdf) => pdf.saveInternalReport(ticketId)} />
    </>
  );
}

interface Props {
  label: string;
  save: (pdf: typeof Pdf) => Promise<Pdf.Shortfall[]>;
}

export function usePdf(save: Props['save']): UseMutationResult<Pdf.Shortfall[], Error, void> {
  return useMutation({
    // The typesetter and its fonts are twice the size of the app, so they load when first used.
    mutationFn: async () => save(await import('./save-pdf.ts')),
    onError: (error) => toasts.failure('Failed to make the PDF', error),
    onSuccess(shortfalls) {
      if (shortfalls.length === 0) return;
      const lacks = new Intl.ListFormat('en-US').format(shortfalls.map(({ what }) => what));
      toasts.error(`The PDF lacks ${lacks}.`, shortfalls.map(({ why }) => why).join(' '));
    },
  });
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
