import { z } from 'zod';
import { AppError, InvalidError } from '#shared/platform/errors.ts';
import type { settingsCalls } from '#shared/platform/settings/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { readSetting, writeSetting } from '#main/settings.ts';
import { companySettings } from './company.ts';

export const settingsHandlers: Handlers<typeof settingsCalls> = {
  'settings.get': (_input, { platform }) => ({ theme: readSetting(platform.settings, 'theme') }),

  'settings.setTheme'({ theme }, { platform, announce }) {
    writeSetting(platform.settings, 'theme', theme);
    announce(['settings']);
  },

  'company.get': (_input, { db }) => companySettings(db),

  async 'company.update'(changes, { db, workspace }) {
    const settings = await companySettings(db);
    if (settings === null)
      throw new AppError('not_found', 'This device has not received the settings yet.');
    if (Object.keys(changes).length === 0) return;

    const changed = await workspace.session.exchange({
      send: (client) =>
        client.from('company_settings').update(changes).eq('id', settings.id).select('id'),
      expect: z.array(z.unknown()),
    });
    // When a row policy refuses an update, there is no error: it just matches no row.
    if (changed.length === 0) throw new InvalidError('Admin access required');
    await workspace.sync.syncNow();
  },

  'log.missingPage': ({ path }, { platform }) => platform.log.warn(`No such page: ${path}`),
  // Quoted, so that a line break in it cannot pass for another entry.
  'log.write': ({ message }, { platform }) => platform.log.warn('Page', JSON.stringify(message)),
};
