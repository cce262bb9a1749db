import type { offboardingCalls } from '#shared/office/offboarding/calls.ts';
import { displayName, type Profile } from '#shared/platform/accounts/calls.ts';
import { AppError } from '#shared/platform/errors.ts';
import { RecordFile } from '#main/db/record-file.ts';
import type { CallContext, Handlers } from '#main/features/feature.ts';
import { countFiles, gatherWork } from '#main/features/field/sync-center/unsent-work.ts';
import { readWork } from '#main/features/field/sync-center/work-file.ts';
import { asAdmin } from '#main/features/platform/accounts/author.ts';
import { storedProfile } from '#main/features/platform/accounts/profile.ts';
import { decideCard, decideForm, readHeldWork, seeLeftWork } from './held-work.ts';
import { sendWorkForUser } from './send-for-user.ts';

export const offboardingHandlers: Handlers<typeof offboardingCalls> = {
  'offboarding.heldWork': (_input, { db }) => readHeldWork(db),
  'offboarding.decideCard': asAdmin(decideCard),
  'offboarding.decideForm': asAdmin(decideForm),
  'offboarding.seeLeftWork': asAdmin(seeLeftWork),

  async 'offboarding.onThisComputer'(_input, context) {
    return (await deactivatedUsersHere(context)).map((profile) => ({
      id: profile.id,
      name: displayName(profile),
    }));
  },

  async 'offboarding.takeIn'({ id }, context) {
    const owner = (await deactivatedUsersHere(context)).find((profile) => profile.id === id);
    if (owner === undefined)
      throw new AppError('not_found', 'This computer has no records for that person.');
    const { session } = context.workspace;
    const user = { id, email: owner.email, full_name: owner.full_name };

    return context.accounts.takeOver(
      user,
      (exchange) => session.exchange(exchange),
      async ({ store }) => {
        const work = await gatherWork(store.db);
        await sendWorkForUser(context, id, work);
        return { changes: work.changes, drafts: work.drafts.length, files: countFiles(work.files) };
      },
    );
  },

  async 'offboarding.loadWork'(file, context) {
    const work = await readWork(file);
    await sendWorkForUser(context, work.ownerId, work);
    return {
      changes: work.operations.length,
      drafts: work.drafts.length,
      files: countFiles(work.files),
    };
  },
};

/** Only an admin's device knows other people's profiles. */
async function deactivatedUsersHere({
  platform,
  backend,
  db,
  userId,
}: CallContext): Promise<Profile[]> {
  const deactivated: Profile[] = [];
  for (const file of RecordFile.all(platform)) {
    const profile = await storedProfile(db, file.userId);
    if (file.backendId === backend.id && file.userId !== userId && profile?.deactivated_at)
      deactivated.push(profile);
  }
  return deactivated;
}
