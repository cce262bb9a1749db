// The eight kinds of caller, and the groups of them that the access rules name.

export const CALLERS = [
  'signed out',
  'inactive',
  'deactivated',
  'owner',
  'other technician',
  'dispatch',
  'payroll',
  'admin',
] as const;
export type Caller = (typeof CALLERS)[number];

export const NOBODY: Caller[] = [];
export const ADMIN: Caller[] = ['admin'];
export const OWNER: Caller[] = ['owner'];
export const OWNER_AND_ADMIN: Caller[] = ['owner', 'admin'];
export const DISPATCH: Caller[] = ['dispatch', 'admin'];
export const PAYROLL: Caller[] = ['payroll', 'admin'];
export const OFFICE: Caller[] = ['dispatch', 'payroll', 'admin'];
export const OWNER_AND_DISPATCH: Caller[] = ['owner', ...DISPATCH];
export const OWNER_AND_PAYROLL: Caller[] = ['owner', ...PAYROLL];
export const OWNER_AND_OFFICE: Caller[] = ['owner', ...OFFICE];
export const ACTIVE: Caller[] = ['owner', 'other technician', ...OFFICE];
export const EVER_ACTIVE: Caller[] = ['deactivated', ...ACTIVE];
export const SIGNED_IN: Caller[] = ['inactive', ...EVER_ACTIVE];
