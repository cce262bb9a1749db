import type { ReactNode } from 'react';
import type { Finding } from '#shared/office/quickbase/mapping-problems.ts';
import { Notice } from '#renderer/components/Notice.tsx';

const TONES = { problem: 'error', warning: 'warning', note: 'info' } as const;

export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return findings.map(({ table, field, level, text }) => (
    <Notice key={`${table} ${field} ${text}`} tone={TONES[level]}>
      {text}
    </Notice>
  ));
}
