import type { ReactElement } from 'react';
import { useHasDesk } from '#renderer/features/platform/accounts/use-desk.ts';
import { PdfButton } from '#renderer/features/platform/pdf/PdfButton.tsx';

export function FormPdfButton({ id }: { id: string }): ReactElement {
  return (
    <PdfButton
      label="Save as PDF"
      save={async () => (await import('./save-pdf.ts')).saveFormPdf(id)}
    />
  );
}

/** The customer's copy, and the company's own. That lists everyone's hours, so the office needs an admin for it. */
export function ServiceReportButton({
  ticketId,
  isOwn = true,
}: {
  ticketId: string;
  isOwn?: boolean;
}): ReactElement {
  const isAdministrator = useHasDesk();
  return (
    <>
      <PdfButton
        label="Service Report"
        save={async () => (await import('./save-pdf.ts')).saveServiceReport(ticketId)}
      />
      {(isOwn || isAdministrator) && (
        <PdfButton
          label="Internal Report"
          save={async () => (await import('./save-pdf.ts')).saveInternalReport(ticketId)}
        />
      )}
    </>
  );
}
