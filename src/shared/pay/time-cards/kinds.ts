import { z } from 'zod';
import { labelsOf } from '../../platform/schema/fields.ts';

export const TIME_KINDS = {
  on_site: ['On site'],
  travel: ['Travel'],
  shop: ['Shop'],
  training: ['Training'],
};
export const timeKindSchema = z.enum(['on_site', 'travel', 'shop', 'training']);
export type TimeKind = z.infer<typeof timeKindSchema>;

/** The kinds of leave that a person can take. */
export const AWAY_LABELS = { vacation: 'Vacation', sick: 'Sick leave', unpaid: 'Unpaid leave' };
export const awayKindSchema = z.enum(['vacation', 'sick', 'unpaid']);

/** `leave` is paid leave that was entered before leave had kinds. */
export const leaveKindSchema = z.enum([...awayKindSchema.options, 'leave', 'holiday']);
export type LeaveKind = z.infer<typeof leaveKindSchema>;
export type PaidKind = TimeKind | LeaveKind;

export const TIME_LABELS: Record<PaidKind, string> = {
  ...labelsOf(TIME_KINDS),
  ...AWAY_LABELS,
  leave: 'Leave',
  holiday: 'Holiday',
};

/** What a payroll file calls each, until the company gives its own. */
export const USUAL_PAY_CODES: Record<PaidKind, string> = {
  on_site: 'SITE',
  travel: 'TRAVEL',
  shop: 'SHOP',
  training: 'TRAINING',
  vacation: 'VACATION',
  sick: 'SICK',
  unpaid: 'UNPAID',
  leave: 'LEAVE',
  holiday: 'HOLIDAY',
};

/** Shop time and training are no part of a ticket's work. */
export function isForTicket(kind: TimeKind): boolean {
  return kind === 'on_site' || kind === 'travel';
}
