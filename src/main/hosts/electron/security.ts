import { app, session, shell, type Session, type WebContents } from 'electron';
import { DIRECTIONS_ADDRESS } from '#shared/platform/places/place.ts';

/** The only addresses that are handed to the system's browser. */
const EXTERNAL_PAGES = [DIRECTIONS_ADDRESS];

export function isOwnPage(url: string | undefined, pageUrl: string): boolean {
  const [theirs, ours] = [URL.parse(url ?? ''), new URL(pageUrl)];
  // Origins cannot be compared here, because every address on a custom scheme has the origin "null".
  return theirs?.protocol === ours.protocol && theirs.host === ours.host;
}

/** Without "persist:", so that nothing the page holds, such as a half-typed card, is written to disk. */
export function pageSession(): Session {
  return session.fromPartition('portal');
}

/** Keeps every window on our page, and grants that page position and the camera alone. */
export function lockDown(pageUrl: string): void {
  app.on('web-contents-created', (_event, contents) => confine(contents));

  const isGranted = (
    permission: string,
    url: string | undefined,
    media: (string | undefined)[],
  ): boolean => {
    const isCamera =
      permission === 'media' && media.length > 0 && media.every((type) => type === 'video');
    return isOwnPage(url, pageUrl) && (permission === 'geolocation' || isCamera);
  };
  pageSession().setPermissionRequestHandler((_contents, permission, decide, details) => {
    const media = 'mediaTypes' in details ? (details.mediaTypes ?? []) : [];
    decide(isGranted(permission, details.requestingUrl, media));
  });
  pageSession().setPermissionCheckHandler((_contents, permission, origin, details) =>
    isGranted(permission, origin, [details.mediaType]),
  );
}

function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(({ url }) => {
    const address = URL.parse(url);
    if (address !== null && EXTERNAL_PAGES.includes(address.origin + address.pathname)) {
      // It fails only where no browser is set up, and Windows then says so itself.
      shell.openExternal(address.href).catch(() => {});
    }
    return { action: 'deny' };
  });
  contents.on('will-navigate', (event) => {
    const isReload = event.url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
}
