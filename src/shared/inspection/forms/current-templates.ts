// Which JSA and which DVIR a ticket's buttons open.
import { z } from 'zod';
import type { TemplateKind } from './template.ts';

export const stepKindSchema = z.enum(['jsa', 'dvir']);
export type StepKind = z.infer<typeof stepKindSchema>;

/** QuickBase record ids. A ticket's DVIR button always has the DVIR id in its address, whichever template it opens. */
const JSA_TEMPLATE_ID = '2';
export const DVIR_TEMPLATE_ID = '4';

interface InUse {
  id: string;
  kind: TemplateKind;
}

/** The template that the office chose, or else record 2 or 4, or else the first of this kind. */
export function currentOf<Item extends InUse & { chosen_as: StepKind | null }>(
  templates: readonly Item[],
  kind: StepKind,
): Item | undefined {
  const ofKind = templates.filter((template) => template.kind === kind);
  const usualId = kind === 'jsa' ? JSA_TEMPLATE_ID : DVIR_TEMPLATE_ID;
  return (
    ofKind.find(({ chosen_as }) => chosen_as === kind) ??
    ofKind.find(({ id }) => id === usualId) ??
    ofKind[0]
  );
}

interface FormRequest {
  template_id: string | null;
  ticket_id: string | null;
}

/** The step that an address stands for, if it is that of a ticket's JSA or DVIR button. */
export function requestedStep({ template_id, ticket_id }: FormRequest): StepKind | null {
  if (ticket_id === null) return null;
  if (template_id === null) return 'jsa';
  return template_id === DVIR_TEMPLATE_ID ? 'dvir' : null;
}

/** The id of the template that an address opens. `begun` are the drafts for its ticket and job, latest first. */
export function pickTemplate(
  templates: readonly (InUse & { is_current: boolean })[],
  request: FormRequest,
  begun: readonly InUse[] = [],
): string | null {
  const current = (kind: StepKind): InUse | undefined =>
    templates.find((template) => template.kind === kind && template.is_current);
  const step = requestedStep(request);
  if (step !== null) return (begun.find(({ kind }) => kind === step) ?? current(step))?.id ?? null;

  const { template_id } = request;
  if (template_id === null) return (current('jsa') ?? templates[0])?.id ?? null;
  if ([...begun, ...templates].some(({ id }) => id === template_id)) return template_id;
  // A link to a template that is gone must not open another one in its place.
  return template_id === DVIR_TEMPLATE_ID ? (current('dvir')?.id ?? null) : null;
}
