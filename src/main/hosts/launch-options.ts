import { z } from 'zod';
import { parseBackendConfig, type BackendConfig } from '../backend/config.ts';
import { deployedConfigPath, readDeployedConfig } from './deployed-config.ts';

const variablesSchema = z.object({
  PORTAL_BACKEND_URL: z.string().optional(),
  PORTAL_BACKEND_KEY: z.string().default(''),
  PORTAL_BACKEND_IDENTITY: z.string().optional(),
  PORTAL_CONFIG_FILE: z.string().default(deployedConfigPath),
  PORTAL_DATA_DIR: z.string().optional(),
  PORTAL_PORT: z.coerce.number().default(0),
  /** With hot reload: Vite's address, and a token that outlasts restarts of the host. */
  ELECTRON_RENDERER_URL: z.url().optional(),
  PORTAL_DEV_TOKEN: z.string().optional(),
});
export type LaunchVariables = z.input<typeof variablesSchema>;

export interface LaunchOptions {
  /** Null if the user has to enter it on the connect screen. */
  backend: BackendConfig | null;
  updateUrl?: string;
  dataDir?: string;
  port: number;
  devServerUrl?: string;
  devToken?: string;
}

/** The host's options: from the launcher's environment variables, or else from the file that IT deploys. */
export function readLaunchOptions(environment: NodeJS.ProcessEnv): LaunchOptions {
  const variables = variablesSchema.parse(environment);
  const address = variables.PORTAL_BACKEND_URL;
  const company =
    address === undefined
      ? readDeployedConfig(variables.PORTAL_CONFIG_FILE)
      : {
          backend: parseBackendConfig(
            address,
            variables.PORTAL_BACKEND_KEY,
            variables.PORTAL_BACKEND_IDENTITY,
          ),
        };

  return {
    backend: null,
    ...company,
    dataDir: variables.PORTAL_DATA_DIR,
    port: variables.PORTAL_PORT,
    devServerUrl: variables.ELECTRON_RENDERER_URL,
    devToken: variables.PORTAL_DEV_TOKEN,
  };
}
