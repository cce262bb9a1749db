import { z } from 'zod';
import { typedText } from '../values.ts';

export const MAX_ADDRESS_LENGTH = 500;

export const POSITION_TIMEOUT_MS = 10_000;
export const SHORTEST_ADDRESS_SEARCH = 3;
export const MOST_SUGGESTIONS = 5;

export const positionSchema = z.object({
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
});
export type Position = z.infer<typeof positionSchema>;

export const placeSchema = z.object({
  address: typedText('A location', MAX_ADDRESS_LENGTH),
  /** Null for an address that was only typed. */
  position: positionSchema.nullable(),
});
export type Place = z.infer<typeof placeSchema>;

export function formatPosition({ latitude, longitude }: Position): string {
  return `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`;
}

export const DIRECTIONS_ADDRESS = 'https://www.google.com/maps/dir/';

export function directionsTo(address: string): string {
  return `${DIRECTIONS_ADDRESS}?${new URLSearchParams({ api: '1', destination: address })}`;
}
