import { z } from 'zod';
import { BUILT_IN_FIELDS } from './app-tables.ts';
import { recordSchema } from './records.ts';

const count = z.number().int().nonnegative();

export const querySchema = z.object({
  from: z.string(),
  select: z.array(count).optional(),
  where: z.string().optional(),
  sortBy: z.array(z.object({ fieldId: count, order: z.enum(['ASC', 'DESC']) })).optional(),
  options: z.object({ skip: count.optional(), top: count.optional() }).optional(),
});
export type Query = z.infer<typeof querySchema>;

export const queryResultSchema = z.looseObject({
  data: z.array(recordSchema),
  /** A short page is not the last page. Only this count says when all have been read. */
  metadata: z.looseObject({ totalRecords: z.number() }),
});

/** The records after `recordId`. Paging by `skip` would hide one if another changed meanwhile. */
export function recordsAfter(recordId: number, query: Query): Query {
  const { recordId: fieldId } = BUILT_IN_FIELDS;
  return {
    ...query,
    select: [...new Set([fieldId, ...(query.select ?? [])])],
    where: [`{${fieldId}.GT.'${recordId}'}`, query.where].filter(Boolean).join('AND'),
    sortBy: [{ fieldId, order: 'ASC' }],
  };
}
