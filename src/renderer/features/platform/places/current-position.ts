import { POSITION_TIMEOUT_MS, type Position } from '#shared/platform/places/place.ts';
import { call } from '#renderer/bridge/client.ts';

/** Asks the browser, and then the operating system. A failure's message can be shown to the user. */
export async function currentPosition(): Promise<Position> {
  try {
    return await positionFromPage();
  } catch (error) {
    const fromSystem = await call('places.systemPosition', null);
    if (fromSystem === null) throw error;
    return fromSystem;
  }
}

function positionFromPage(): Promise<Position> {
  return new Promise((resolve, reject) => {
    if (!navigator.geolocation) throw new Error('Geolocation is not supported by your browser');
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => resolve({ latitude, longitude }),
      (error) =>
        reject(new Error(`Failed to get location: ${error.message || 'no position is available'}`)),
      { enableHighAccuracy: true, timeout: POSITION_TIMEOUT_MS, maximumAge: 0 },
    );
  });
}
