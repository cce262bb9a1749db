import { randomBytes } from 'node:crypto';
import { InvalidError } from '#shared/platform/errors.ts';
import { startCore } from '#main/core.ts';
import type { LaunchOptions } from '../launch-options.ts';
import { serveRendererFile } from '../renderer-files.ts';
import { lockFolder } from './folder-lock.ts';
import { listen } from './listen.ts';
import { nodePlatform } from './platform.ts';
import { createRoutes } from './routes.ts';
import { serveSockets } from './socket.ts';

export interface BrowserHost {
  /** With the token. */
  url: string;
  close(): Promise<void>;
}

export async function startBrowserHost(
  options: LaunchOptions,
  rendererDir: string,
): Promise<BrowserHost> {
  const { dataDir, devServerUrl } = options;
  if (dataDir === undefined) throw new InvalidError('No data folder is set. Give PORTAL_DATA_DIR.');

  const unlock = lockFolder(dataDir);
  const platform = nodePlatform(dataDir);
  const core = await startCore(platform, options.backend);

  const token = options.devToken ?? randomBytes(24).toString('hex');
  const routes = createRoutes(core, token, (request) =>
    devServerUrl === undefined
      ? serveRendererFile(rendererDir, request)
      : fromDevServer(devServerUrl, request),
  );
  const listener = await listen((request) => routes.fetch(request), options.port);
  const closeSockets = serveSockets(listener.server, core, routes, platform.log);
  platform.log.info(`Started. ${platform.description}`);

  return {
    url: `${listener.url}/?token=${token}`,
    async close() {
      closeSockets();
      await listener.close();
      await core.close();
      unlock();
    },
  };
}

async function fromDevServer(devServerUrl: string, request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const headers = { accept: request.headers.get('accept') ?? '*/*' };
  const response = await fetch(new URL(devServerUrl).origin + pathname + search, { headers });
  return new Response(response.body, response);
}
