import { strict as assert } from 'node:assert';

/** Fails with `claim`, and the first lines that differ. */
export function same(actual: unknown, wanted: unknown, claim: string) {
  try {
    assert.deepEqual(actual, wanted);
  } catch (error) {
    const differences = (error as Error).message.split('\n').filter((line) => /^[+-]/.test(line));
    throw new Error([claim, ...differences.slice(0, 14)].join('\n'), { cause: error });
  }
}

export function byId(rows: Record<string, unknown>[]) {
  return new Map(rows.map(({ id, ...rest }) => [id, rest]));
}

export function expected<Value>(
  rows: Map<string, Value>,
  read: (value: Value, id: string) => object,
) {
  return new Map([...rows].map(([id, value]) => [id, read(value, id)]));
}
