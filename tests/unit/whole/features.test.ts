// The plan of the source: one name for each feature, and no circle of imports among them.
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '#scripts/launcher/command.ts';

const LAYERS = ['src/shared', 'src/main/features', 'src/renderer/features'];
/** Folders that serve every feature. */
const NOT_FEATURES = ['declare', 'hosts', 'pages', 'releases', 'whole'];

function foldersIn(path: string) {
  return readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !NOT_FEATURES.includes(entry.name))
    .map(({ name }) => name);
}

function importsAmong(layer: string) {
  const graph = new Map(foldersIn(layer).map((feature) => [feature, new Set<string>()]));
  for (const [feature, imported] of graph) {
    for (const file of globSync(`${feature}/**/*.{ts,tsx}`, { cwd: join(ROOT, layer) })) {
      for (const [, path] of readFileSync(join(ROOT, layer, file), 'utf8').matchAll(
        /(?:from |import\()'(\.[^']+)'/g,
      )) {
        const [other] = posix.join(file.replaceAll('\\', '/'), '..', path).split('/');
        if (other !== feature && graph.has(other)) imported.add(other);
      }
    }
  }
  return graph;
}

function findCircle(graph: Map<string, Set<string>>, trail: string[] = []): string[] {
  for (const feature of trail.length === 0 ? graph.keys() : graph.get(trail.at(-1)!)!) {
    const circle = trail.includes(feature)
      ? [...trail.slice(trail.indexOf(feature)), feature]
      : findCircle(graph, [...trail, feature]);
    if (circle.length > 0) return circle;
  }
  return [];
}

test.each(LAYERS)('no circle of imports runs among the features of %s', (layer) => {
  const graph = importsAmong(layer);
  expect(findCircle(graph)).toEqual([]);

  // The search does find one.
  const [feature, [imported]] = [...graph].find(([, others]) => others.size > 0)!;
  graph.get(imported)!.add(feature);
  expect(findCircle(graph)).toContain(feature);
});

test('a feature goes by its name in src/shared everywhere else', () => {
  const names = [
    ...[...LAYERS, 'tests/unit', 'tests/integration', 'tests/e2e'].flatMap(foldersIn),
    ...readdirSync(join(ROOT, 'supabase/sql')).map((file) => file.split('.')[0]),
  ];
  const features = foldersIn('src/shared');
  expect(names.filter((name) => !features.includes(name))).toEqual([]);
});
