import { z } from 'zod';
import type { TemplateKind } from './template.ts';

/** What a template is for. A template whose kind nobody has chosen is treated as internal. */
export const settledKindSchema = z.enum(['jsa', 'dvir', 'inspection', 'internal']);
export type SettledKind = z.infer<typeof settledKindSchema>;

export const KIND_LABELS: Record<SettledKind, string> = {
  jsa: 'JSA',
  dvir: 'DVIR',
  inspection: 'For the customer',
  internal: 'Internal',
};

/**
 * The ticket step that a form of this kind completes.
 * The server has this rule too, as `private.step_of`. forms-agreement.test.ts checks that they agree.
 */
export function stepOf(kind: SettledKind | null): TemplateKind {
  return kind === 'jsa' || kind === 'dvir' ? kind : 'inspection';
}

const NAMES: [SettledKind, RegExp][] = [
  ['jsa', /\b(jsa|jha|job (safety|hazard) analysis)\b/],
  ['dvir', /\b(e?dvir|vehicle inspection)\b/],
  // "Inspection" alone could be of the company's own harnesses, ladders or shop.
  ['inspection', /\b(crane|hoist) (inspection|load test)\b/],
];

/** A "JSA Audit" is about JSAs, and is not one. */
const ABOUT_ANOTHER_FORM = /\b(audit|review|training|quiz|feedback|non|not|no|internal|shop)\b/;

/** Null unless the name clearly suggests exactly one kind. */
export function kindInName(name: string): SettledKind | null {
  const words = name
    .toLowerCase()
    .replaceAll('.', '')
    .replace(/[^a-z]+/g, ' ');
  const [only, another] = NAMES.filter(([, pattern]) => pattern.test(words));
  return only && !another && !ABOUT_ANOTHER_FORM.test(words) ? only[0] : null;
}
