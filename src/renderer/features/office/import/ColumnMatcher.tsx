import { Field, makeStyles, Select } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { fieldSchema, type PreviewColumn } from '#shared/office/import/calls.ts';
import { withMatch } from '#shared/office/import/columns.ts';
import { FIELD_LABELS, fieldsOf, type EntryField } from '#shared/office/import/spellings.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { OptionSelect } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { Choosing } from './choice-props.ts';

const KINDS = {
  any: 'Whatever the header says',
  tickets: 'Tickets',
  jobs: 'Jobs',
  cranes: 'Cranes',
  prices: 'Prices',
};

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 200px), 1fr))',
    alignItems: 'start',
    gap: '12px 16px',
    '& > *': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  example: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

export function ColumnMatcher({ preview, choices, onChange }: Choosing): ReactNode {
  const styles = useStyles();
  const byKind = Map.groupBy(preview.columns, ({ kind }) => kind);
  if (byKind.size === 0) return null;

  return (
    <Panel
      heading="Columns"
      action={
        <OptionSelect
          label="The file holds"
          options={KINDS}
          value={choices.kind ?? 'any'}
          onChange={(chosen) => onChange({ kind: chosen === 'any' ? null : chosen })}
        />
      }
    >
      {[...byKind].map(([kind, columns]) => (
        <div key={kind} role="group" aria-label={KINDS[kind]} className={layout.tightStack}>
          {byKind.size > 1 && <h3 className={layout.strong}>{KINDS[kind]}</h3>}
          <div className={styles.columns}>
            {columns.map((column, index) => (
              <ColumnChoice
                key={index}
                column={column}
                onMatch={(field) =>
                  onChange({ matches: withMatch(choices.matches, column, field) })
                }
              />
            ))}
          </div>
        </div>
      ))}
      <p className={layout.muted}>What you match here is remembered when you import.</p>
    </Panel>
  );
}

interface ColumnProps {
  column: PreviewColumn;
  onMatch: (field: EntryField | null) => void;
}

function ColumnChoice({ column, onMatch }: ColumnProps): ReactElement {
  const styles = useStyles();
  const { header, kind, match, example, note } = column;
  return (
    <Field
      label={header}
      hint={{
        className: styles.example,
        children: example === '' ? 'Empty' : `Such as: ${example}`,
      }}
      validationMessage={note}
      validationState={match === null && example !== '' ? 'warning' : 'none'}
    >
      <Select
        value={match ?? ''}
        onChange={(_event, { value }) => onMatch(fieldSchema.safeParse(value).data ?? null)}
      >
        <option value="">Left out</option>
        {fieldsOf(kind).map((field) => (
          <option key={field} value={field}>
            {FIELD_LABELS[field]}
          </option>
        ))}
      </Select>
    </Field>
  );
}
