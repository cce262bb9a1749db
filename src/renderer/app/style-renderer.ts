import { createDOMRenderer } from '@fluentui/react-components';

const renderer = createDOMRenderer(document);
const inserted = new WeakSet<object>();

/** Fluent's own goes through all of a component's rules again for each instance that is mounted. */
export const styleRenderer: typeof renderer = {
  ...renderer,
  insertCSSRules(rules) {
    if (inserted.has(rules)) return;
    inserted.add(rules);
    renderer.insertCSSRules(rules);
  },
};
