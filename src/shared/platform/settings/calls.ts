import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { companySettingsSchema, editedSettingsSchema } from './company.ts';

export const themeSchema = z.enum(['light', 'dark', 'sunlight']);
export type ThemeName = z.infer<typeof themeSchema>;

export const settingsCalls = {
  'settings.get': call(nothing, z.object({ theme: themeSchema }), ['settings']),
  'settings.setTheme': call(z.object({ theme: themeSchema }), nothing),
  /** Null until this device has them. */
  'company.get': call(nothing, companySettingsSchema.nullable(), ['company_settings']),
  /** Needs a connection. */
  'company.update': call(editedSettingsSchema, nothing),
  /** Logged in the clear, so it is held to one word: an address without its query. */
  'log.missingPage': call(z.object({ path: z.string().regex(/^\S{1,200}$/) }), nothing),
  'log.write': call(z.object({ message: z.string().max(4000) }), nothing),
};
