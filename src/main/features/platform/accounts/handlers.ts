import { z } from 'zod';
import type { accountCalls } from '#shared/platform/accounts/calls.ts';
import { AppError } from '#shared/platform/errors.ts';
import { confirmAddress, recover, sendCode, signUp } from '#main/backend/auth.ts';
import type { Handlers } from '#main/features/feature.ts';
import { managedUsers, ownProfile } from './profile.ts';
import { enterWithPassword, signInOnlineOrOff } from './sign-in.ts';

export const accountHandlers: Handlers<typeof accountCalls> = {
  'session.get': (_input, { accounts }) => accounts.describe(),

  'session.signIn': (credentials, context) => signInOnlineOrOff(context, credentials),

  async 'session.signUp'(registration, context) {
    const grant = await signUp(context.backend, registration);
    if (grant !== null) await enterWithPassword(context, grant, registration);
    return { needsConfirmation: grant === null };
  },

  'session.sendCode': (request, { backend }) => sendCode(backend, request),

  async 'session.confirm'(confirmation, context) {
    await confirmAddress(context.backend, confirmation);
    await signInOnlineOrOff(context, confirmation);
  },

  async 'session.recover'(recovery, context) {
    await enterWithPassword(context, await recover(context.backend, recovery), recovery);
  },

  'session.startAfresh': ({ email }, { accounts }) => accounts.startAfresh(email),
  'session.signOut': (_input, { accounts }) => accounts.signOut(),

  'profile.get': (_input, { workspace }) => ownProfile(workspace),

  async 'profile.refresh'(_input, { workspace: { sync } }) {
    await sync.syncNow();
    const { problem } = await sync.status();
    if (problem !== null) throw new AppError('backend', problem);
  },

  'users.list': (_input, { db }) => managedUsers(db),

  async 'users.update'({ id, changes }, { workspace }) {
    await workspace.session.exchange({
      send: (client) => client.rpc('admin_update_user', { target_user_id: id, changes }),
      expect: z.unknown(),
    });
    await workspace.sync.syncNow();
  },
};
