// Encrypts and authenticates bytes: a 12-byte nonce, a 16-byte tag, then AES-256-GCM's output.
import { createCipheriv, createDecipheriv, randomBytes, scrypt } from 'node:crypto';
import { z } from 'zod';

const NONCE_BYTES = 12;
const HEADER_BYTES = NONCE_BYTES + 16;

/** One of OWASP's settings for scrypt: 32 MB, and a few tenths of a second. */
const USUAL_COST = { N: 2 ** 15, r: 8, p: 3 };

/** How a key is made from a passphrase. The limits keep a damaged file from taking all memory. */
export const scryptSettingsSchema = z.object({
  salt: z.string(),
  cost: z.object({ N: z.int().max(2 ** 17), r: z.int().max(8), p: z.int().max(8) }),
});
export type ScryptSettings = z.infer<typeof scryptSettingsSchema>;

export function newScryptSettings(cost = USUAL_COST): ScryptSettings {
  return { salt: randomBytes(16).toString('hex'), cost };
}

export function stretch(passphrase: string, { salt, cost }: ScryptSettings): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 512 * cost.N * cost.r };
    scrypt(passphrase, salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export function seal(key: Buffer, plain: Uint8Array | string): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  const body = [cipher.update(plain), cipher.final()];
  return Buffer.concat([nonce, cipher.getAuthTag(), ...body]);
}

/** Null for the wrong key, or bytes that have changed. */
export function unseal(key: Buffer, sealed: Buffer): Buffer | null {
  try {
    const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, NONCE_BYTES), {
      authTagLength: 16,
    });
    decipher.setAuthTag(sealed.subarray(NONCE_BYTES, HEADER_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(HEADER_BYTES)), decipher.final()]);
  } catch {
    return null;
  }
}
