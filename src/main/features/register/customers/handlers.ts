import { z } from 'zod';
import { customerCalls } from '#shared/register/customers/calls.ts';
import { siteNameSchema } from '#shared/register/customers/tables.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk } from '#main/features/platform/accounts/author.ts';
import { mergeTwins } from './merge.ts';
import { findSite, listCustomers, listSites, readCustomer } from './queries.ts';

export const customerHandlers: Handlers<typeof customerCalls> = {
  'customers.list': ({ search, limit }, { db }) => listCustomers(db, search, limit),
  'customers.get': ({ id }, { db }) => readCustomer(db, id),
  'customers.site': ({ id }, { db }) => findSite(db, id),
  'customers.sites': ({ search, limit }, { db }) => listSites(db, search, limit),
  'customers.findSites': ({ search }, { workspace }) =>
    workspace.session.exchange({
      send: (client) => client.rpc('find_sites', { search }),
      expect: z.array(siteNameSchema),
    }),
  'customers.merge': atDesk('dispatch', mergeTwins),
};
