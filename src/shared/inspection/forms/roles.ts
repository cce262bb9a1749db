// Which question can have which role, and what each role does.
import { z } from 'zod';
import { roleSchema, type Role } from './definition.ts';
import type { FieldType } from './field-types.ts';

interface RoleFacts {
  label: string;
  effect: string;
  types: FieldType[];
  /** Its section must repeat for each hoist. */
  isOfHoist?: true;
  /** No two questions of a template have it. */
  isSingle?: true;
}

export const ROLES: Record<Role, RoleFacts> = {
  form_date: {
    label: "The form's date",
    effect: 'Records and reports are dated by it. It cannot be in the future.',
    types: ['date', 'datetime'],
    isSingle: true,
  },
  unit: {
    label: 'The unit that the form is about',
    effect: "The form and its defects are filed in that truck's or crane's history.",
    types: ['relationship'],
  },
  signer: {
    label: "A signer's name or title",
    effect: 'Between two signatures, it can be filled in without undoing the first.',
    types: ['text'],
  },
  inspector: {
    label: "The inspector's name",
    effect: 'It starts as the name of whoever fills in the form.',
    types: ['text'],
  },
  medium: {
    label: 'Rope or chain',
    effect: "It starts as what the hoist has on record, and updates the hoist's record.",
    types: ['multiple_choice'],
    isOfHoist: true,
    isSingle: true,
  },
  hook_id: {
    label: "The hook's identifier",
    effect: "It starts as the identifier on record, and updates the hook's record.",
    types: ['text'],
    isOfHoist: true,
  },
  rope_id: {
    label: "The rope's or chain's identifier",
    effect: "It starts as the identifier on record, and updates the rope's or chain's record.",
    types: ['text'],
    isOfHoist: true,
  },
};

/** The role as it is stored on a QuickBase line. */
export const lineRoleSchema = z.enum([...roleSchema.options, 'none']);
export type LineRole = z.infer<typeof lineRoleSchema>;

/** The roles that a question can be given. */
export function rolesFor(type: FieldType, isOfHoist = false): Role[] {
  return roleSchema.options.filter(
    (role) => ROLES[role].types.includes(type) && (isOfHoist || !ROLES[role].isOfHoist),
  );
}
