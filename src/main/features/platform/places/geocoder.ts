import { subDays } from 'date-fns';
import { z } from 'zod';
import { AppError } from '#shared/platform/errors.ts';
import { placeSchema, type Place } from '#shared/platform/places/place.ts';
import type { Geocoder } from '#shared/platform/settings/company.ts';
import { describeNetworkFailure } from '#main/backend/backend-error.ts';
import type { CallContext } from '#main/features/feature.ts';
import type { Platform } from '#main/platform.ts';
import { PROVIDERS } from './providers.ts';

const TIMEOUT_MS = 8000;
const DAYS_CACHED = 30;

/** When each host may next be asked, by the monotonic clock. */
const nextTurnAt = new Map<string, number>();

/** LocationIQ answers "no match" with this 404. Any other 404 means that the geocoder's address is wrong. */
const noMatchSchema = z.object({ error: z.literal('Unable to geocode') });

interface Question {
  geocoder: Geocoder;
  address: string;
  kind: 'search' | 'reverse';
  parameters: Record<string, string>;
}

/** Answers from the cache if the same question was asked before, so that also works offline. */
export async function askGeocoder(
  { workspace: { store }, backend, platform }: CallContext,
  question: Question,
): Promise<Place[]> {
  if (question.geocoder === 'none') return [];
  const provider = PROVIDERS[question.geocoder];
  const { path, parameters, answer } = provider[question.kind];

  // The address may carry parameters of its own, such as LocationIQ's key.
  const url = new URL(question.address, backend.url);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
  for (const [name, value] of Object.entries({ ...parameters, ...question.parameters }))
    url.searchParams.set(name, value);

  const now = platform.clock.now();
  const staleBefore = subDays(now, DAYS_CACHED).toISOString();
  const cached = await store.db
    .selectFrom('geocoder_answers')
    .select('places')
    .where('request', '=', url.href)
    .where('fetched_at', '>=', staleBefore)
    .executeTakeFirst();
  if (cached !== undefined) return z.array(placeSchema).parse(JSON.parse(cached.places));

  await waitForTurn(url.host, provider.spacingMs);
  const places = await fetchPlaces(platform, url, answer);
  await store.write(async ({ db }) => {
    await db.deleteFrom('geocoder_answers').where('fetched_at', '<', staleBefore).execute();
    await db
      .replaceInto('geocoder_answers')
      .values({ request: url.href, places: JSON.stringify(places), fetched_at: now.toISOString() })
      .execute();
  });
  return places;
}

async function waitForTurn(host: string, spacingMs: number): Promise<void> {
  const now = performance.now();
  const turn = Math.max(now, nextTurnAt.get(host) ?? 0);
  nextTurnAt.set(host, turn + spacingMs);
  await new Promise((resolve) => setTimeout(resolve, turn - now));
}

async function fetchPlaces(
  platform: Platform,
  url: URL,
  answer: z.ZodType<Place[]>,
): Promise<Place[]> {
  try {
    const response = await platform.fetch(url.href, {
      headers: { 'User-Agent': 'FieldServicePortal/1 (time card locations)' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body: unknown = await response.json().catch(() => null);
    if (response.status === 404 && noMatchSchema.safeParse(body).success) return [];
    if (!response.ok) throw new Error(`it answered ${response.status}`);

    const places = answer.pipe(z.array(placeSchema)).safeParse(body);
    if (!places.success) throw new Error('its answer is not what the chosen provider sends');
    return places.data;
  } catch (error) {
    throw new AppError(
      'backend',
      `The geocoder at ${url.host} failed: ${describeNetworkFailure(error)}.`,
    );
  }
}
