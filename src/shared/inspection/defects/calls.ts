import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { requiredText } from '../../platform/schema/fields.ts';
import { searchText } from '../../platform/search.ts';
import { listSort } from '../../platform/sorting.ts';
import { id, instant } from '../../platform/values.ts';
import { ticketEntrySchema } from '../../work/tickets/tables.ts';
import { defectSchema } from './defect.ts';
import { defectsTable, defectStatusSchema } from './tables.ts';

const defectViewSchema = z.enum(['open', 'unreviewed', 'all']);
export type DefectView = z.infer<typeof defectViewSchema>;

const unitSchema = z.object({
  id,
  name: z.string(),
  kind: z.string(),
  serial_number: z.string().nullable(),
  is_active: z.boolean(),
  open_defects: z.number(),
  last_inspected_at: instant.nullable(),
});
export type Unit = z.infer<typeof unitSchema>;

export const DEFECT_TABLES = [
  'defects',
  'defect_reviews',
  'equipment',
  'sites',
  'service_tickets',
  'jobs',
  'form_submissions',
  'profiles',
];

export const defectCalls = {
  /** Newest first. */
  'defects.list': call(
    z.object({
      view: defectViewSchema,
      equipment_id: id.optional(),
      search: searchText,
      sort: listSort,
      limit: listLimit,
    }),
    pageOf(defectSchema),
    DEFECT_TABLES,
  ),
  /** What a truck's next DVIR must show: each defect that is open, or certified and not reviewed. */
  'defects.toReview': call(
    z.object({ equipment_id: id, other_units: z.array(id).default([]) }),
    z.array(defectSchema),
    DEFECT_TABLES,
  ),
  /** The defects that a ticket is to repair, and any that were found on it. Oldest first. */
  'defects.onTicket': call(z.object({ id }), z.array(defectSchema), DEFECT_TABLES),
  'defects.certify': call(
    z.object({
      id,
      status: defectStatusSchema.exclude(['open'], 'Say whether the defect was repaired.'),
      note: defectsTable.fields.certification_note.entry,
    }),
    nothing,
  ),
  /** A technician marks a crane's finding as repaired. */
  'defects.close': call(
    z.object({
      id,
      ticket_id: id.nullable(),
      note: requiredText('The note', 1000, { whenBlank: 'Say what was done.' }).entry,
      /** Photos of the repair. Attach them first, with the finding's id as the draft id. */
      photos: z.array(attachmentSchema).max(20, 'A repair can have at most 20 photos.').default([]),
    }),
    nothing,
  ),
  /** Takes back a repair of a crane's finding that was marked by mistake. */
  'defects.reopen': call(z.object({ id }), nothing),
  /** Creates a repair ticket for this defect, with the id `id`. */
  'defects.repair': call(z.object({ id, entry: ticketEntrySchema, defect_id: id }), nothing),
  'defects.units': call(nothing, z.array(unitSchema), [
    'equipment',
    'sites',
    'defects',
    'form_submissions',
  ]),
};
