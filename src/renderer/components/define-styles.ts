import { createDOMRenderer, makeStyles, type GriffelStyle } from '@griffel/core';

/** `App` gives this to Fluent too, so that each rule is added to the page only once. */
export const styleRenderer = createDOMRenderer();

/** Like Fluent's `makeStyles`, but gives the class names at once, with no hook to call. */
export function defineStyles<Name extends string>(
  styles: Record<Name, GriffelStyle>,
): Record<Name, string> {
  return makeStyles(styles)({ dir: 'ltr', renderer: styleRenderer });
}
