import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { TEMPLATE_TABLES } from '../forms/calls.ts';
import { usualFindingsTable } from './tables.ts';

const faultQuestionSchema = z.object({
  key: z.string(),
  label: z.string(),
  /** The name of the first template that asks it. */
  template: z.string(),
  /** Its template is a DVIR. */
  is_of_vehicles: z.boolean(),
});
export type FaultQuestion = z.infer<typeof faultQuestionSchema>;

export const usualFindingCalls = {
  /** Includes retired ones. Sorted by part and wording. */
  'usualFindings.list': call(nothing, z.array(usualFindingsTable.row), ['usual_findings']),
  /** The checks and readings of every template in use. */
  'usualFindings.questions': call(nothing, z.array(faultQuestionSchema), TEMPLATE_TABLES),
};
