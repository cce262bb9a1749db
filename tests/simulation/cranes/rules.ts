// The model's rules for cranes. Nobody here can name a site that they never had a ticket for, and
// nobody is deactivated, so the server may refuse none of it.
import { findingIdOf } from '../office-rules.ts';
import type { Verdict, WireOperation } from '../records.ts';
import { survivorOf, type Register } from './records.ts';

type Rule = (register: Register, operation: WireOperation, userId: string) => unknown;

interface SentForm {
  equipment_id: string;
  template: { crane?: object; lines: { id: string; carries?: { id: string } }[] };
  answers: Record<string, Record<string, unknown> | undefined>;
}

const RULES: Partial<Record<string, Rule>> = {
  'customer.create': () => {},
  'site.create': () => {},
  'hoist.create': () => {},
  'crane.create': ({ cranes }, { row_id, fields }) =>
    cranes.set(row_id, { siteId: fields.site_id as string }),
  'crane.update': ({ cranes }, { row_id, fields }) =>
    (cranes.get(row_id)!.siteId = fields.site_id as string),
  'twins.merge': merge,
  'defect.close': ({ findings }, { row_id }, userId) => (findings.get(row_id)!.closedBy ??= userId),
  'tag_out.create': tagOut,
  'tag_out.release': release,
};

/** Undefined for an operation that is not about cranes. */
export function judgeCraneWork(
  register: Register,
  operation: WireOperation,
  userId: string,
): Verdict | undefined {
  const isInspection = (operation.fields as Partial<SentForm>).template?.crane !== undefined;
  const rule = isInspection ? fileInspection : RULES[operation.kind];
  rule?.(register, operation, userId);
  return rule && 'applied';
}

function merge(register: Register, { row_id, fields }: WireOperation) {
  const survivor = survivorOf(register, fields.merged_into as string);
  if (survivor !== row_id) register.cranes.get(row_id)!.mergedInto ??= survivor;
}

/** From the answers alone, not from what the app read out of them. */
function fileInspection(register: Register, { row_id, fields }: WireOperation, userId: string) {
  const { equipment_id: craneId, template, answers } = fields as unknown as SentForm;
  noteLateWork(register, craneId);

  for (const { id, carries } of template.lines) {
    const answer = answers[id];
    if (carries && answer?.value === 'Corrected')
      register.findings.get(carries.id)!.closedBy ??= userId;
    if (answer?.status === 'Unsatisfactory' && !answer.is_known)
      register.findings.set(findingIdOf(row_id, id), {
        craneId,
        foundBy: userId,
        isSafety: answer.severity === 'safety',
      });
  }
}

function tagOut(register: Register, { row_id, fields }: WireOperation) {
  const craneId = fields.equipment_id as string;
  register.tagOuts.set(row_id, { craneId });
  noteLateWork(register, craneId);
}

function release(register: Register, { row_id, fields }: WireOperation) {
  const tagOut = register.tagOuts.get(row_id)!;
  const crane = survivorOf(register, tagOut.craneId);
  const isUnsafe = [...register.findings.values()].some(
    ({ craneId, isSafety, closedBy }) =>
      isSafety && !closedBy && survivorOf(register, craneId) === crane,
  );
  if (isUnsafe) register.races.push('a release meets an unseen safety finding');
  else tagOut.releaseNote ??= fields.release_note as string;
}

function noteLateWork({ cranes, races }: Register, craneId: string) {
  if (cranes.get(craneId)!.mergedInto) races.push('work arrives for a merged twin');
}
