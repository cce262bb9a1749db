// What Vite does for an import that ends in "?inline", for tests that Node runs by itself.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';

registerHooks({
  resolve: (name, context, next) =>
    name.endsWith('?inline')
      ? { url: `${next(name.replace('?inline', ''), context).url}?inline`, shortCircuit: true }
      : next(name, context),
  load(url, context, next) {
    if (!url.endsWith('?inline')) return next(url, context);
    const source = `export default 'data:;base64,${readFileSync(new URL(url), 'base64')}'`;
    return { format: 'module', source, shortCircuit: true };
  },
});
