import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

// Fluent UI writes its styles at run time, which needs 'unsafe-inline'. Inline scripts stay forbidden.
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "font-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'self'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** One flat folder of plain names, so that no path can lead out of it. */
const ASSET_PATH = /^\/assets\/\w[\w.-]*$/;

/** Serves the built renderer. Every path but an asset's is a route, and gets the page. */
export async function serveRendererFile(rendererDir: string, request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const file = ASSET_PATH.test(pathname) ? pathname : 'index.html';

  const content = await readFile(join(rendererDir, file)).catch(() => null);
  if (content === null) return new Response('Not found', { status: 404 });
  return new Response(content, {
    headers: {
      'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
      'Cache-Control': file === 'index.html' ? 'no-store' : 'private, max-age=31536000, immutable',
    },
  });
}
