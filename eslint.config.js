import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { AREAS } from '#scripts/areas.js';

const folder = (...names) => `^(#|[#.].*/)(${names.join('|')})/`;

const BANS = {
  electron: {
    regex: '^electron(-store|-updater)?(/|$)',
    message: 'Only hosts/electron, index.ts and the preload may import Electron.',
  },
  development: {
    regex: folder('sandbox', 'tests', 'scripts'),
    message: 'The product never imports what is there to develop it.',
  },
  main: { regex: folder('main'), message: 'Imports point one way: renderer -> shared <- main.' },
  pdf: { regex: '^#pdf/', message: 'The PDF layouts are built on shared, and not the other way.' },
  renderer: {
    regex: `${folder('renderer', 'preload')}|^react|^@fluentui/`,
    message: 'Imports point one way: renderer -> shared <- main.',
  },
  io: {
    regex: '^node:|^(fs|path|os|http|child_process|kysely|better-sqlite3)(/|$)|^@supabase/',
    message: 'Only the main process does I/O.',
  },
  hosts: { regex: folder('hosts'), message: 'The core knows its host only as a Platform.' },
  features: { regex: folder('features'), message: 'The sync engine knows no single feature.' },
};

function forbid(files, ...bans) {
  const patterns = bans.map((name) => BANS[name]);
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** Also for `import()`, which no-restricted-imports does not see. */
function forbidLaterAreas(area, files) {
  const later = folder(...AREAS.slice(AREAS.indexOf(area) + 1)).replaceAll('/', '\\u002F');
  const restriction = {
    selector: `[source.value=/${later}/]`,
    message: `An area imports only from those before it: ${AREAS.join(', ')}.`,
  };
  return { files, rules: { 'no-restricted-syntax': ['error', restriction] } };
}

const SOURCE = ['{src,sandbox,scripts,supabase,tests/stand-ins}/**/*.{ts,tsx}'];

export default defineConfig(
  globalIgnores(['out', 'dist', '.data', '.tools', 'test-results']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: SOURCE,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-alert': 'error' },
  },

  {
    files: ['tests/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc']",
          message: 'Await it, or the property cannot fail its test.',
        },
      ],
    },
  },

  AREAS.slice(0, -1).map((area) =>
    forbidLaterAreas(area, [`src/{shared,pdf,main/features,renderer/features}/${area}/**`]),
  ),
  {
    // What every feature stands on counts as the platform. One file types all of the tables.
    ...forbidLaterAreas('platform', [
      'src/main/{backend,db,sync}/**',
      'src/renderer/{bridge,components}/**/*.{ts,tsx}',
    ]),
    ignores: ['src/main/db/tables.ts'],
  },

  // Where several of these match a file, the last one holds.
  forbid(['**/*.{js,mjs,ts,tsx}'], 'electron'),
  forbid(['supabase/**/*.ts'], 'electron', 'development', 'main', 'renderer'),
  forbid(['src/shared/**/*.ts'], 'electron', 'development', 'main', 'renderer', 'pdf', 'io'),
  forbid(['src/pdf/**/*.ts'], 'electron', 'development', 'main', 'renderer', 'io'),
  forbid(['src/renderer/**/*.{ts,tsx}'], 'electron', 'development', 'main', 'io'),
  forbid(['src/preload/**/*.ts'], 'development', 'main', 'renderer', 'io'),
  forbid(['src/main/**/*.ts'], 'electron', 'development', 'renderer', 'hosts'),
  forbid(['src/main/sync/**/*.ts'], 'electron', 'development', 'renderer', 'hosts', 'features'),
  forbid(['src/main/hosts/**/*.ts', 'src/main/browser.ts'], 'electron', 'development', 'renderer'),
  forbid(['src/main/hosts/electron/**/*.ts', 'src/main/index.ts'], 'development', 'renderer'),
  // For its types.
  forbid(['tests/stand-ins/**/*.ts'], 'renderer'),
);
