import { z } from 'zod';
import { defectColumnsSchema } from '../../../shared/defects/defect.ts';
import { id, instant } from '../../../shared/values.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const defectsTable = {
  name: 'defects',
  columns: syncedColumns.extend(defectColumnsSchema.shape),
};

export const reviewsTable = {
  name: 'defect_reviews',
  columns: syncedColumns.extend({
    defect_id: id,
    status: z.string(),
    reviewer_name: z.string(),
    reviewed_at: instant,
  }),
};

export const defectTables = [defectsTable, reviewsTable];

export interface DefectTables {
  defect_reviews: Pulled<typeof reviewsTable>;
  defects: Pulled<typeof defectsTable>;
  /** Copies of other people's photos, of the defects that the user is sent to repair. */
  repair_photos: { id: string; content: Buffer };
}
