import { createHash } from 'node:crypto';
import { InvalidError } from '#shared/platform/errors.ts';

export interface BackendConfig {
  url: string;
  key: string;
  /** Names this backend's files on the device. */
  id: string;
}

/** `identity` replaces the address as the backend's id where the address changes between starts, as the sandbox's does. */
export function parseBackendConfig(address: string, key: string, identity?: string): BackendConfig {
  const parsed = URL.parse(address.trim());
  if (parsed === null || !['http:', 'https:'].includes(parsed.protocol)) {
    throw new InvalidError(
      `"${address}" is not a backend address. It should look like https://example.supabase.co.`,
      'url',
    );
  }
  if (!/^[\w.-]+$/.test(key.trim())) {
    throw new InvalidError(
      "The backend's key is empty or has characters that a key cannot have.",
      'key',
    );
  }
  if (isSecretKey(key.trim())) {
    throw new InvalidError('That is a secret key. The app takes the publishable key only.', 'key');
  }

  const url = (parsed.origin + parsed.pathname).replace(/\/+$/, '');
  const id = createHash('sha256')
    .update(identity ?? url)
    .digest('hex')
    .slice(0, 16);
  return { url, key: key.trim(), id };
}

/** Checks an address from a user or a file. It must be secure, because passwords will be sent to it. */
export function parseCompanyBackend(address: string, key: string): BackendConfig {
  const config = parseBackendConfig(
    address.includes('://') ? address : `https://${address.trim()}`,
    key,
  );
  if (!isEncryptedOrLocal(config.url))
    throw new InvalidError("The server's address must start with https://.", 'url');
  return config;
}

export function isEncryptedOrLocal(address: string): boolean {
  const url = URL.parse(address);
  return (
    url?.protocol === 'https:' ||
    (url?.protocol === 'http:' && ['127.0.0.1', 'localhost'].includes(url.hostname))
  );
}

// An older project's keys are tokens that name their role.
function isSecretKey(key: string): boolean {
  const claims = Buffer.from(key.split('.')[1] ?? '', 'base64url').toString();
  return key.startsWith('sb_secret_') || claims.includes('service_role');
}
