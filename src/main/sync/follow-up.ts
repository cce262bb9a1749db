import { messageOf } from '#shared/platform/errors.ts';
import type { SyncContext } from './rules.ts';

/** Starts a feature's follow-up work for operations of this `kind`, without waiting for it. */
export function followUp({ rules, session, platform }: SyncContext, kind: string): void {
  rules.followUps[kind]?.(session).catch((error: unknown) => {
    platform.log.info(`The follow-up to ${kind} failed`, messageOf(error));
  });
}
