import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export function readJsonFile(path: string): unknown {
  const text = legacyHookDecode(readFileSync(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    // Report only the position, because the parser's message quotes the text, which may hold a key.
    const place = /line \d+ column \d+/.exec(String(error))?.[0];
    throw new Error(
      `It is not valid JSON${place ? ` at ${place}` : ''}. Check its quotes and commas.`,
      { cause: error },
    );
  }
}
