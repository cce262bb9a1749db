import type { ReactElement, ReactNode } from 'react';
import type { ImportPreview } from '../../../shared/import/calls.ts';
import { formatCount } from '../../../shared/values.ts';
import { countOf } from '../../components/count-of.ts';
import { DataTable } from '../../components/DataTable.tsx';
import { useLayout } from '../../components/layout.ts';
import { Panel } from '../../components/Panel.tsx';
import { Tag } from '../../components/Tag.tsx';

const LONGEST_SHOWN = 80;

export function PreviewView({
  preview,
  children,
}: {
  preview: ImportPreview;
  children: ReactNode;
}): ReactElement {
  const layout = useLayout();
  const { kind, sheet, columns, added, already_here, sample, errors, error_count } = preview;
  const withIds = <Item extends { row: number }>(items: Item[]): (Item & { id: string })[] =>
    items.map((item) => ({ ...item, id: String(item.row) }));
  const shortened = (text = ''): string =>
    text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

  return (
    <>
      <Panel
        heading={sheet === null ? 'Preview' : `Preview of the sheet "${sheet}"`}
        action={children}
      >
        <p>
          {countOf(added[kind], 'new row')}, {formatCount(already_here)} already here,{' '}
          {countOf(error_count, 'error')}. Nothing has been written yet.
        </p>
        <div className={layout.row}>
          {columns.map(({ header, field }, index) => (
            <Tag key={index} tone={field === null ? 'warning' : 'neutral'}>
              {field === header ? field : `${header.slice(0, 20)} → ${field ?? 'left out'}`}
            </Tag>
          ))}
        </div>
      </Panel>

      {sample.length > 0 && (
        <>
          <h2 className={layout.heading}>The First New Rows</h2>
          <DataTable
            label="New rows"
            isDense
            rows={withIds(sample)}
            columns={[
              { title: 'Row', cell: ({ row }) => row },
              ...Object.keys(sample[0]?.values ?? {}).map((title) => ({
                title,
                cell: ({ values }: ImportPreview['sample'][number]) => shortened(values[title]),
              })),
            ]}
          />
        </>
      )}

      {errors.length > 0 && (
        <>
          <h2 className={layout.heading}>Rows That Will Be Left Out</h2>
          <p className={layout.muted}>
            {error_count > errors.length && `These are the first ${formatCount(errors.length)}. `}
            Mend them and import the file again. Nothing is doubled.
          </p>
          <DataTable
            label="Errors"
            isDense
            rows={withIds(errors)}
            columns={[
              { title: 'Row', cell: ({ row }) => row },
              { title: 'Why', cell: ({ message }) => message },
            ]}
          />
        </>
      )}
    </>
  );
}
