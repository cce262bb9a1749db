import { Switch } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { ImportPreview } from '#shared/office/import/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { sumOf } from '#shared/platform/money.ts';
import { formatCount } from '#shared/platform/values.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { Choosing } from './choice-props.ts';

function describe({ added, columns, already_here, error_count }: ImportPreview): string {
  const unread = columns.filter(({ match, example }) => match === null && example !== '');
  const counts = [
    countOf(
      sumOf(Object.values(added), Number),
      added.prices ? 'new or changed record' : 'new record',
    ),
    `${formatCount(already_here)} already here`,
    countOf(error_count, 'error'),
    ...(unread.length > 0 ? [`${countOf(unread.length, 'column')} left out`] : []),
  ];
  return `${counts.join(', ')}. Nothing has been written yet.`;
}

export function PreviewSummary({
  preview,
  choices,
  onChange,
  children,
}: Choosing & { children: ReactNode }): ReactElement {
  const { sheets, hidden_rows, needs_matching } = preview;
  const areHidden = `${countOf(hidden_rows, 'row')} ${hidden_rows === 1 ? 'is' : 'are'} hidden or filtered`;

  return (
    <Panel heading="Preview" action={children}>
      {needs_matching === null ? (
        <p>{describe(preview)}</p>
      ) : (
        <Notice tone="warning">{needs_matching} Match the columns below.</Notice>
      )}
      {sheets.length > 0 && (
        <div role="group" aria-label="Sheets to import" className={layout.tiles}>
          {sheets.map(({ name, is_read, note }) => (
            <Switch
              key={name}
              label={`Sheet "${name}": ${note}`}
              checked={choices.sheets[name] ?? is_read}
              onChange={(_event, { checked }) =>
                onChange({ sheets: { ...choices.sheets, [name]: checked } })
              }
            />
          ))}
        </div>
      )}
      {hidden_rows > 0 && (
        <Notice
          tone="info"
          action={
            <Switch
              label="Include hidden rows"
              checked={choices.include_hidden_rows}
              onChange={(_event, { checked }) => onChange({ include_hidden_rows: checked })}
            />
          }
        >
          {areHidden} in the file, {choices.include_hidden_rows ? 'but included' : 'and left out'}.
        </Notice>
      )}
    </Panel>
  );
}
