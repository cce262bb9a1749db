import { messageOf } from '#shared/platform/errors.ts';
import type { placeCalls } from '#shared/platform/places/calls.ts';
import { MOST_SUGGESTIONS, SHORTEST_ADDRESS_SEARCH } from '#shared/platform/places/place.ts';
import { isPublicNominatim } from '#shared/platform/settings/company.ts';
import { matching } from '#main/db/search.ts';
import type { Handlers } from '#main/features/feature.ts';
import { companySettings } from '../settings/company.ts';
import { askGeocoder } from './geocoder.ts';

export const placeHandlers: Handlers<typeof placeCalls> = {
  async 'places.sites'({ text }, { db }) {
    if (text.length < SHORTEST_ADDRESS_SEARCH) return [];
    const sites = await db
      .selectFrom('jobs')
      .select('site_location')
      .distinct()
      .where('site_location', 'is not', null)
      .where('deleted_at', 'is', null)
      .where(matching(text, ['site_location', 'customer_name', 'job_number']))
      .limit(MOST_SUGGESTIONS)
      .execute();
    return sites.map(({ site_location }) => ({
      address: site_location?.slice(0, 500) ?? '',
      position: null,
    }));
  },

  async 'places.suggest'({ text }, context) {
    const settings = await companySettings(context.workspace.store.db);
    if (
      settings === null ||
      text.length < SHORTEST_ADDRESS_SEARCH ||
      isPublicNominatim(settings.suggest_url)
    )
      return [];

    const { suggest_provider: geocoder, suggest_url: address } = settings;
    try {
      const places = await askGeocoder(context, {
        geocoder,
        address,
        kind: 'search',
        parameters: { q: text.toLowerCase() },
      });
      return places.slice(0, MOST_SUGGESTIONS);
    } catch (error) {
      context.platform.log.info('The geocoder failed', messageOf(error));
      throw error;
    }
  },

  async 'places.addressAt'({ latitude, longitude }, context) {
    const settings = await companySettings(context.workspace.store.db);
    if (settings === null) return null;

    const { reverse_provider: geocoder, reverse_url: address } = settings;
    // Rounded to about ten meters, so that a return to the same spot is answered from the cache.
    const parameters = { lat: latitude.toFixed(4), lon: longitude.toFixed(4) };
    const [place] = await askGeocoder(context, { geocoder, address, kind: 'reverse', parameters });
    return place?.address ?? null;
  },

  'places.systemPosition': (_input, { platform }) =>
    platform.position().catch((error: unknown) => {
      platform.log.info('The system has no position', messageOf(error));
      return null;
    }),
};
