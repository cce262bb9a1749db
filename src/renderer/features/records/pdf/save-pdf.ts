import pdfMake from 'pdfmake/build/pdfmake.js';
import fonts from 'pdfmake/build/vfs_fonts.js';
import type { Content } from 'pdfmake/interfaces';
import { safeFileName } from '../../../../shared/files/attachment.ts';
import { localDate } from '../../../../shared/time/wall-time.ts';
import { call } from '../../../bridge/client.ts';
import { deviceZone } from '../../../components/device-zone.ts';
import { saveFile } from '../../files/save-file.ts';
import { formContent } from './form-content.ts';
import { documentOf } from './page-design.ts';
import { loadPictures, type Pictures } from './pictures.ts';
import { reportContent } from './report-content.ts';

pdfMake.addVirtualFileSystem(fonts);

export async function saveFormPdf(id: string): Promise<number> {
  const form = await call('records.get', { id });
  const pictures = await loadPictures([form]);
  const date = localDate(form.submitted_at, deviceZone());
  return save(
    `${form.template_name}, ${form.technician}, ${date}`,
    formContent(form, pictures),
    pictures,
  );
}

export async function saveServiceReport(ticket_id: string): Promise<number> {
  const report = await call('records.serviceReport', { ticket_id });
  const pictures = await loadPictures(report.forms);
  return save(
    `Service report ${report.ticket.ticket_number}`,
    reportContent(report, pictures),
    pictures,
  );
}

/** Answers with the number of pictures that are missing. */
async function save(title: string, content: Content[], pictures: Pictures): Promise<number> {
  const pdf = await pdfMake.createPdf(documentOf(title, content)).getBlob();
  saveFile(safeFileName(`${title}.pdf`), pdf);
  return [...pictures.values()].filter((picture) => 'problem' in picture).length;
}
