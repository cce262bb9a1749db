import { HttpError } from '../_shared/caller.ts';

const MAX_LENGTH = 20_000;

// No quote, brace or backslash inside a value: how QuickBase would read one is not documented.
const CRITERION = /\{'?(\d+)'?\.([A-Z]+)\.(?:'([^'{}\\]*)'|([\w .@-]*))\}/g;

export interface Criterion {
  fieldId: number;
  operator: string;
  value: string;
}

/** Throws unless `where` is one whole expression, which cannot reach out of parentheses around it. */
export function criteriaOf(where: string): Criterion[] {
  if (where.trim() === '') return [];
  if (where.length > MAX_LENGTH || !isWholeExpression(where)) {
    throw new HttpError(400, "`where` must be criteria like {6.EX.'value'}, joined by AND or OR.");
  }
  // QuickBase reads such a value as another field, which may be one that the caller may not see.
  if (/_FID_/i.test(where)) throw new HttpError(400, 'A value in `where` cannot contain _FID_.');
  return [...where.matchAll(CRITERION)].map(([, fieldId, operator = '', quoted, bare]) => ({
    fieldId: Number(fieldId),
    operator,
    value: quoted ?? bare ?? '',
  }));
}

function isWholeExpression(where: string): boolean {
  const skeleton = where.replace(CRITERION, '{}').replace(/\s/g, '');
  if (!/^\(*\{\}\)*((AND|OR)\(*\{\}\)*)*$/.test(skeleton) || where.includes('{}')) return false;

  let depth = 0;
  for (const character of skeleton) {
    if (character === '(') depth += 1;
    if (character === ')') depth -= 1;
    if (depth < 0) return false;
  }
  return depth === 0;
}
