import { Button } from '@fluentui/react-components';
import { DocumentPdfRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { countOf } from '../../components/count-of.ts';
import { toasts } from '../../components/toasts.ts';
import type * as Pdf from './pdf/save-pdf.ts';

export function FormPdfButton({ id }: { id: string }): ReactElement {
  return <PdfButton label="Save as PDF" save={(pdf) => pdf.saveFormPdf(id)} />;
}

export function ServiceReportButton({ ticketId }: { ticketId: string }): ReactElement {
  return <PdfButton label="Service Report" save={(pdf) => pdf.saveServiceReport(ticketId)} />;
}

interface Props {
  label: string;
  /** Answers with the number of pictures that it had to leave out. */
  save: (pdf: typeof Pdf) => Promise<number>;
}

function PdfButton({ label, save }: Props): ReactElement {
  const saving = useMutation({
    // The typesetter and its fonts are twice the size of the app, so they load when first used.
    mutationFn: async () => save(await import('./pdf/save-pdf.ts')),
    onError: (error) => toasts.failure('Failed to make the PDF', error),
    onSuccess(missing) {
      if (missing > 0)
        toasts.error(`The PDF lacks ${countOf(missing, 'picture')}.`, 'It says which, and why.');
    },
  });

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
