import type { ReactNode } from 'react';
import type { DateOrder, ImportPreview } from '#shared/office/import/calls.ts';
import { describePlace } from '#shared/office/import/sheet.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { Panel } from '#renderer/components/Panel.tsx';

interface Props {
  date: ImportPreview['ambiguous_date'];
  order: DateOrder | null;
  onChange: (order: DateOrder) => void;
}

export function DateQuestion({ date, order, onChange }: Props): ReactNode {
  if (date === null) return null;
  const question = `Which date is "${date.typed}" in ${describePlace(date)}?`;
  const choices = (['month_first', 'day_first'] as const).map((value) => ({
    value,
    label: `${formatDate(date[value], 'MMMM d, yyyy')} (${value.replace('_', ' ')})`,
  }));

  return (
    <Panel heading={question}>
      <ChoiceButtons
        aria-label="Order of dates"
        choices={choices}
        value={order ?? undefined}
        onChange={onChange}
      />
    </Panel>
  );
}
