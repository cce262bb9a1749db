// Answers as Photon and Nominatim do, from a few demo places.
import { Hono, type Context } from 'hono';
import { searchFor } from '#shared/platform/search.ts';
import { DEMO_PLACES } from './demo/places.ts';

export const GEOCODER_PATH = '/geocoder/';

/** In degrees. */
const NEAR = 0.02;

type Place = (typeof DEMO_PLACES)[number];

function matching(context: Context): Place[] {
  const { q = '', limit = '10' } = context.req.query();
  return DEMO_PLACES.filter((place) => searchFor(q)(place.slice(0, 5).join(' '))).slice(
    0,
    Number(limit),
  );
}

function nearest(context: Context): Place[] {
  const { lat, lon } = context.req.query();
  const distance = (place: Place): number =>
    Math.hypot(place[5] - Number(lat), place[6] - Number(lon));
  return DEMO_PLACES.filter((place) => distance(place) < NEAR)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 1);
}

function asPhoton(places: Place[]): object {
  const features = places.map(([housenumber, street, city, state, postcode, lat, lon]) => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [lon, lat] },
    properties: { housenumber, street, city, state, postcode, country: 'United States' },
  }));
  return { type: 'FeatureCollection', features };
}

function asNominatim(place: Place): object {
  return {
    display_name: [...place.slice(0, 5), 'United States'].join(', '),
    lat: String(place[5]),
    lon: String(place[6]),
  };
}

export const geocoder = new Hono()
  .basePath(GEOCODER_PATH)
  .get('/photon/api', (context) => context.json(asPhoton(matching(context))))
  .get('/photon/reverse', (context) => context.json(asPhoton(nearest(context))))
  .use('/nominatim/*', async (context, next) => {
    const isIdentified = !/^(node|undici|Mozilla|$)/.test(context.req.header('user-agent') ?? '');
    if (!isIdentified) return context.text('Identify your application in the User-Agent.', 403);
    if (context.req.query('format') !== 'json') return context.html('<html>Search</html>');
    return next();
  })
  .get('/nominatim/search', (context) => context.json(matching(context).map(asNominatim)))
  .get('/nominatim/reverse', (context) =>
    context.json(nearest(context).map(asNominatim)[0] ?? { error: 'Unable to geocode' }),
  );
