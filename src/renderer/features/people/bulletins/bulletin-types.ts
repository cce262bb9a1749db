import type { BulletinType } from '#shared/people/bulletins/calls.ts';

export const TYPE_LABELS: Record<BulletinType, string> = {
  info: 'Info',
  warning: 'Warning',
  success: 'Success',
  error: 'Error',
};
