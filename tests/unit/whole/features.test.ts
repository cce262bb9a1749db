// The plan of the source: the same areas in every layer, and no circle of imports among features.
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { AREAS } from '#scripts/areas.js';
import { ROOT } from '#scripts/launcher/command.ts';

const LAYERS = ['src/shared', 'src/main/features', 'src/renderer/features'];
const OTHER_LAYERS = ['src/pdf', 'supabase/sql', 'tests/unit', 'tests/integration', 'tests/e2e'];
/** Page objects, and tests that span the areas. */
const NOT_AREAS = ['pages', 'whole'];

/** By feature, as in "pay/payroll", the others of its layer that it imports. */
function importsAmong(layer: string) {
  const graph = new Map<string, Set<string>>();
  const featureOf = (path: string) => /^([^/.]+\/[^/]+)\//.exec(posix.relative(layer, path))?.[1];
  for (const found of globSync(`${layer}/*/*/**/*.{ts,tsx}`, { cwd: ROOT })) {
    const file = found.replaceAll('\\', '/');
    const feature = featureOf(file)!;
    const imported = graph.get(feature) ?? new Set();
    graph.set(feature, imported);
    const source = readFileSync(join(ROOT, file), 'utf8');
    for (const [, path] of source.matchAll(/(?:from |import\()'([.#][^']+)'/g)) {
      const other = featureOf(
        path[0] === '#' ? `src/${path.slice(1)}` : posix.join(file, '..', path),
      );
      if (other !== undefined && other !== feature) imported.add(other);
    }
  }
  return graph;
}

function findCircle(graph: Map<string, Set<string>>): string[] {
  const cleared = new Set<string>();
  function follow(trail: string[], next: Iterable<string>): string[] {
    for (const feature of next) {
      if (trail.includes(feature)) return [...trail.slice(trail.indexOf(feature)), feature];
      const circle = cleared.has(feature) ? [] : follow([...trail, feature], graph.get(feature)!);
      if (circle.length > 0) return circle;
      cleared.add(feature);
    }
    return [];
  }
  return follow([], graph.keys());
}

test.each(LAYERS)('no circle of imports runs among the features of %s', (layer) => {
  const graph = importsAmong(layer);
  expect(findCircle(graph)).toEqual([]);

  // The search does find one.
  const [feature, [imported]] = [...graph].find(([, others]) => others.size > 0)!;
  graph.get(imported)!.add(feature);
  expect(findCircle(graph)).toContain(feature);
});

test.each([...LAYERS, ...OTHER_LAYERS])('each folder of %s is one of the areas', (layer) => {
  const folders = readdirSync(join(ROOT, layer), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !NOT_AREAS.includes(entry.name))
    .map(({ name }) => name);
  expect(AREAS).toEqual(expect.arrayContaining(folders));
  expect(folders.length).toBeLessThanOrEqual(10);
});
