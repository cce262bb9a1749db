import type { ReactNode } from 'react';
import { SEVERITY_LABELS, type Severity } from '#shared/inspection/forms/definition.ts';
import { Tag } from '#renderer/components/Tag.tsx';

export const SEVERITY_TONES = { safety: 'error', repair: 'warning', monitor: 'info' } as const;

export function SeverityTag({ severity }: { severity: Severity | null }): ReactNode {
  return severity && <Tag tone={SEVERITY_TONES[severity]}>{SEVERITY_LABELS[severity]}</Tag>;
}
