import type { ReactElement } from 'react';
import { TABLE_LABELS } from '#shared/office/quickbase/app-tables.ts';
import type { Finding } from '#shared/office/quickbase/mapping-problems.ts';
import type { PlannedField, PlannedTable } from '#shared/office/quickbase/plan.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { layout } from '#renderer/components/layout.ts';
import { Findings } from './Findings.tsx';

interface Props {
  plan: PlannedTable[];
  findings: Finding[];
  isBusy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function PlanDialog({ plan, findings, isBusy, onConfirm, onClose }: Props): ReactElement {
  const problems = findings.filter(({ level }) => level === 'problem');
  const named = (shown: Finding[]): Finding[] =>
    shown.map((finding) => ({
      ...finding,
      text: `${TABLE_LABELS[finding.table]}: ${finding.text}`,
    }));

  if (problems.length > 0)
    return (
      <Modal title="Mend These First" isWide onClose={onClose}>
        <Findings findings={named(problems)} />
      </Modal>
    );

  const listOf = (
    describe: (field: PlannedField) => string | false,
  ): { label: string; value: string }[] =>
    plan
      .map(({ name, isNew, fields }) => ({
        label: isNew ? `${name} (new table)` : name,
        value: fields.map(describe).filter(Boolean).join(', '),
      }))
      .filter(({ value }) => value !== '');
  const created = listOf(
    ({ existing, label, becomesUnique }) =>
      (!existing || becomesUnique) && (becomesUnique ? `${label} (unique)` : label),
  );
  const written = listOf(
    ({ isWritten, existing, label }) =>
      isWritten && (existing ? `${label} (${existing.id})` : label),
  );

  return (
    <Modal
      title="Nothing Has Been Changed Yet"
      isWide
      submit={{
        label: isBusy ? 'Connecting...' : 'Confirm and Connect',
        isDisabled: isBusy,
        onSubmit: onConfirm,
      }}
      onClose={onClose}
    >
      <Findings findings={named(findings)} />
      <h3 className={layout.heading}>To be created in QuickBase</h3>
      {created.length === 0 ? <p>Nothing.</p> : <Details items={created} />}
      <h3 className={layout.heading}>To be written from now on</h3>
      <Details items={written} />
      <p className={layout.muted}>No other field is ever written. Nothing is deleted or retyped.</p>
    </Modal>
  );
}
