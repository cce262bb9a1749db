import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { placeSchema, positionSchema } from './place.ts';

const searchSchema = z.object({ text: z.string().trim().max(500) });

export const placeCalls = {
  /** The company's own job sites, which need no connection. */
  'places.sites': call(searchSchema, z.array(placeSchema)),
  /** Suggestions from the geocoder. Empty if it has none. Fails if it cannot be reached. */
  'places.suggest': call(searchSchema, z.array(placeSchema)),
  /** Null where the geocoder knows no address. */
  'places.addressAt': call(positionSchema, z.string().nullable()),
  'places.systemPosition': call(nothing, positionSchema.nullable()),
};
