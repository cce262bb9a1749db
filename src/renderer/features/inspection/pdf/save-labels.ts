import { InvalidError } from '#shared/platform/errors.ts';
import { safeFileName } from '#shared/platform/files/attachment.ts';
import { WHOLE_LIST } from '#shared/platform/paging.ts';
import { siteLabel } from '#shared/register/customers/tables.ts';
import { craneName, craneOutline } from '#shared/register/equipment/identity.ts';
import { withPrintableText } from '#pdf/platform/font.ts';
import { render } from '#pdf/platform/render.ts';
import { labelSheets } from '#pdf/register/labels.ts';
import { call } from '#renderer/bridge/client.ts';
import { saveFile } from '#renderer/features/platform/files/save-file.ts';
import { type PdfOmission, letterhead } from '#renderer/features/platform/pdf/save-pdf.ts';

export async function saveLabels(
  of: { site_id: string } | { crane_id: string },
): Promise<PdfOmission[]> {
  const file = 'crane_id' in of ? await call('cranes.get', { id: of.crane_id }) : null;
  const one = file ? [{ ...file.crane, place: file.site && siteLabel(file.site) }] : [];
  const cranes =
    'site_id' in of ? (await call('cranes.list', { ...of, limit: WHOLE_LIST })).items : one;
  if (cranes[0] === undefined) throw new InvalidError('There is no crane here yet.');

  const labels = cranes.map((crane) => ({
    id: crane.id,
    name: craneName(crane),
    outline: craneOutline(crane),
    place: crane.place ?? '',
  }));
  const { data } = withPrintableText({ labels, company: (await letterhead()).company_name ?? '' });
  saveFile(
    safeFileName(`Labels, ${file ? file.crane.unit_number : cranes[0].place}.pdf`),
    await render(labelSheets(data.labels, data.company)),
  );
  return [];
}
