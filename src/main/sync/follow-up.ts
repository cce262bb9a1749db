import { messageOf } from '#shared/platform/errors.ts';
import type { SyncContext } from './rules.ts';

/** Starts what a feature wants done after `kind`, and does not wait for it. */
export function followUp({ rules, session, platform }: SyncContext, kind: string): void {
  rules.followUps[kind]?.(session).catch((error: unknown) => {
    platform.log.info(`The follow-up to ${kind} failed`, messageOf(error));
  });
}
