import type { ReactElement, ReactNode } from 'react';
import type { ImportPreview, Place, Remark } from '#shared/office/import/calls.ts';
import { formatCount } from '#shared/platform/values.ts';
import { layout } from '#renderer/components/layout.ts';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';

const LONGEST_SHOWN = 80;

function shortened(text = ''): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function PreviewRows({ preview }: { preview: ImportPreview }): ReactElement {
  const { sample, errors, error_count, left_out, left_out_count } = preview;
  return (
    <>
      <RowList
        heading="The First New Rows"
        rows={sample}
        columns={Object.keys(sample[0]?.values ?? {}).map((title) => ({
          title,
          value: ({ values }: ImportPreview['sample'][number]) => shortened(values[title]),
        }))}
      />
      <Remarks
        heading="Rows With Errors"
        advice="They will be left out. Fix them and import the file again. Nothing is doubled."
        remarks={errors}
        count={error_count}
      />
      <Remarks
        heading="Also Changed or Left Out"
        advice="Nothing is wrong with these rows, but they are not imported just as they are written."
        remarks={left_out}
        count={left_out_count}
      />
    </>
  );
}

interface RemarksProps {
  heading: string;
  advice: string;
  remarks: Remark[];
  count: number;
}

function Remarks({ heading, advice, remarks, count }: RemarksProps): ReactElement {
  const part = `These are the first ${formatCount(remarks.length)} of ${formatCount(count)}.`;
  return (
    <RowList
      heading={heading}
      advice={count > remarks.length ? `${advice} ${part}` : advice}
      rows={remarks}
      columns={[{ title: 'Why', value: 'message' }]}
    />
  );
}

interface ListProps<Row> {
  heading: string;
  advice?: string;
  rows: Row[];
  columns: Column<Row & { id: string }>[];
}

function RowList<Row extends Place>({ heading, advice, rows, columns }: ListProps<Row>): ReactNode {
  if (rows.length === 0) return null;
  const rowColumn: (typeof columns)[number] = { title: 'Row', value: ({ row }) => row };
  const sheetColumn: typeof rowColumn = { title: 'Sheet', value: ({ sheet }) => sheet };
  const placeColumns = rows[0]?.sheet === null ? [rowColumn] : [sheetColumn, rowColumn];

  return (
    <>
      <div className={layout.tightStack}>
        <h2 className={layout.heading}>{heading}</h2>
        {advice !== undefined && <p className={layout.muted}>{advice}</p>}
      </div>
      <DataTable
        label={heading}
        name={heading}
        isBrief
        rows={rows.map((row, index) => ({ ...row, id: String(index) }))}
        columns={[...placeColumns, ...columns]}
      />
    </>
  );
}
