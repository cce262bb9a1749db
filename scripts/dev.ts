import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { createServer } from 'vite';
import { freePort } from '#main/hosts/browser/listen.ts';
import { forgetBuild } from './launcher/build.ts';
import { onStop, ROOT, runCommand, runTool } from './launcher/command.ts';
import { obtainElectron } from './launcher/electron-binary.ts';
import { prepareBackend, readLaunch, runBrowserHost } from './launcher/launch.ts';

await runCommand(async () => {
  const launch = await readLaunch('npm run dev');
  const electron = launch.wantsBrowser ? null : obtainElectron();
  // The host restarts when main changes. Its address and token must outlast that.
  const variables = await prepareBackend({ ...launch, port: launch.port || (await freePort()) });

  if (electron !== null) {
    forgetBuild();
    return runTool('electron-vite', ['dev', '--watch'], variables);
  }

  const port = await freePort();
  const vite = await createServer({
    configFile: false,
    root: join(ROOT, 'src/renderer'),
    plugins: [react()],
    server: { host: '127.0.0.1', port, strictPort: true, hmr: { clientPort: port } },
  });
  await vite.listen();
  onStop(() => vite.close());

  return runBrowserHost(
    launch,
    ['--watch', '--watch-preserve-output', join(ROOT, 'src/main/browser.ts')],
    {
      ...variables,
      ELECTRON_RENDERER_URL: `http://127.0.0.1:${port}`,
      PORTAL_DEV_TOKEN: randomBytes(24).toString('hex'),
    },
  );
});
