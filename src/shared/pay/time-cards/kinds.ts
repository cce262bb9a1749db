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

export const leaveKindSchema = z.enum(['leave', 'holiday']);
export type PaidKind = TimeKind | z.infer<typeof leaveKindSchema>;

export const TIME_LABELS: Record<PaidKind, string> = {
  ...labelsOf(TIME_KINDS),
  leave: 'Leave',
  holiday: 'Holiday',
};

/** What a payroll file calls each, until the company gives its own. */
export const USUAL_PAY_CODES: Record<PaidKind, string> = {
  on_site: 'SITE',
  travel: 'TRAVEL',
  shop: 'SHOP',
  training: 'TRAINING',
  leave: 'LEAVE',
  holiday: 'HOLIDAY',
};

/** Shop time and training are no part of a ticket's work. */
export function isForTicket(kind: TimeKind): boolean {
  return kind === 'on_site' || kind === 'travel';
}
