import type { ReactElement } from 'react';
import { PdfButton } from '#renderer/features/platform/pdf/PdfButton.tsx';

export function FormPdfButton({ id }: { id: string }): ReactElement {
  return (
    <PdfButton
      label="Save as PDF"
      save={async () => (await import('./save-pdf.ts')).saveFormPdf(id)}
    />
  );
}

/** The customer's copy, and the company's own. */
export function ServiceReportButton({ ticketId }: { ticketId: string }): ReactElement {
  return (
    <>
      <PdfButton
        label="Service Report"
        save={async () => (await import('./save-pdf.ts')).saveServiceReport(ticketId)}
      />
      <PdfButton
        label="Internal Report"
        save={async () => (await import('./save-pdf.ts')).saveInternalReport(ticketId)}
      />
    </>
  );
}
