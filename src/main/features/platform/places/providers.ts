// How to ask each geocoder, and how to read its answer.
import { z } from 'zod';
import { MOST_SUGGESTIONS, type Place } from '#shared/platform/places/place.ts';

interface Endpoint {
  path: string;
  parameters: Record<string, string>;
  answer: z.ZodType<Place[]>;
}

export interface Provider {
  search: Endpoint;
  reverse: Endpoint;
  /** The least time between two requests. */
  spacingMs: number;
}

const part = z.string().optional();

const photonAnswer = z
  .object({
    features: z.array(
      z.object({
        geometry: z.object({ coordinates: z.tuple([z.number(), z.number()], z.number()) }),
        properties: z.object({
          name: part,
          housenumber: part,
          street: part,
          city: part,
          state: part,
          postcode: part,
        }),
      }),
    ),
  })
  .transform(({ features }) =>
    features.map(({ geometry, properties }): Place => {
      const [longitude, latitude] = geometry.coordinates;
      const { name, housenumber, street, city, state, postcode } = properties;
      const lines = [name, [housenumber, street], city, [state, postcode]].map((line) =>
        [line].flat().filter(Boolean).join(' '),
      );
      return {
        address: [...new Set(lines)].filter(Boolean).join(', '),
        position: { latitude, longitude },
      };
    }),
  );

const nominatimPlace = z
  .object({ display_name: z.string(), lat: z.coerce.number(), lon: z.coerce.number() })
  .transform(({ display_name, lat, lon }): Place => ({
    address: display_name,
    position: { latitude: lat, longitude: lon },
  }));

const limit = String(MOST_SUGGESTIONS);

export const PROVIDERS: Record<'photon' | 'nominatim', Provider> = {
  photon: {
    search: { path: 'api', parameters: { limit }, answer: photonAnswer },
    reverse: { path: 'reverse', parameters: {}, answer: photonAnswer },
    spacingMs: 0,
  },
  nominatim: {
    search: {
      path: 'search',
      parameters: { format: 'json', limit },
      answer: z.array(nominatimPlace),
    },
    reverse: {
      path: 'reverse',
      parameters: { format: 'json' },
      answer: z.union([
        nominatimPlace.transform((place) => [place]),
        z.object({ error: z.unknown().nonoptional() }).transform(() => []),
      ]),
    },
    spacingMs: 1000,
  },
};
