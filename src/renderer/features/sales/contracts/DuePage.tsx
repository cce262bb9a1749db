import { fromBase64 } from '@exodus/bytes/base64.js';
import { Button, Field, makeStyles, mergeClasses } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { addMonths, format, parseISO } from 'date-fns';
import { useState, type ReactElement, type ReactNode } from 'react';
import { z } from 'zod';
import { id } from '#shared/platform/values.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { DUE_LABELS, MONTHS_SHOWN, type GridRow } from '#shared/sales/contracts/calls.ts';
import { monthsFrom } from '#shared/sales/contracts/due-dates.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { Stepper } from '#renderer/components/Stepper.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useTones } from '#renderer/components/tones.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { UnitStatus } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';
import { saveFile } from '#renderer/features/platform/files/save-file.ts';
import { CustomerPicker, SitePicker } from '#renderer/features/register/customers/RecordPicker.tsx';
import { DUE_TONES, DueDialog } from './DueDialog.tsx';

const FILTERS = z.object({
  from: z
    .string()
    .regex(/^20\d\d-(0[1-9]|1[0-2])$/)
    .optional()
    .catch(undefined),
  customer: id.nullable().catch(null),
  site: id.nullable().catch(null),
  show: z.enum(['all', 'overdue']).catch('all'),
});
const MONTHS_BACK = 5;

const useStyles = makeStyles({
  place: { display: 'block', minWidth: '130px' },
  cell: {
    width: '100%',
    minWidth: '56px',
    height: '48px',
    padding: '0 2px',
    borderRadius: '6px',
    font: 'inherit',
    fontSize: '13px',
    lineHeight: '16px',
    cursor: 'pointer',
  },
});

function shiftMonth(day: string, months: number): string {
  return format(addMonths(parseISO(day), months), 'yyyy-MM');
}

export function DuePage(): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const tones = useTones();
  const today = useToday();
  const [{ from = shiftMonth(today, -MONTHS_BACK), customer, site, show }, change] =
    usePageFilters(FILTERS);
  const { limit, showMore } = usePaging();
  const [open, setOpen] = useState<{ craneId: string; column: number } | null>(null);
  const filter = {
    first_month: from,
    today,
    customer_id: customer,
    site_id: site,
    only_overdue: show === 'overdue',
  };
  const grid = useCall('dues.grid', { ...filter, limit }, { placeholderData: keepPreviousData });
  const save = useAction('dues.export', {
    failure: 'Failed to export',
    onDone: ({ fileName, base64 }) => saveFile(fileName, fromBase64(base64)),
  });
  const titles = [
    'Earlier',
    ...monthsFrom(from, MONTHS_SHOWN).map((month) => formatDate(`${month}-01`, 'MMM yyyy')),
  ];
  const rows = grid.data?.items ?? [];
  const opened = rows.find((row) => row.id === open?.craneId);

  function cellOf(row: GridRow, column: number): ReactNode {
    const state = row.cells[column]?.[0]?.state;
    return (
      state && (
        <button
          type="button"
          className={mergeClasses(styles.cell, tones[DUE_TONES[state]])}
          aria-label={`${DUE_LABELS[state]}: ${row.name}, ${titles[column]}`}
          onClick={() => setOpen({ craneId: row.id, column })}
        >
          {DUE_LABELS[state]}
        </button>
      )
    );
  }
  const columns: Column<GridRow>[] = [
    {
      title: 'Crane',
      cell: (row) => (
        <span className={layout.row}>
          <TextLink to={`/cranes/${row.id}`}>{row.name}</TextLink>
          <UnitStatus id={row.id} />
        </span>
      ),
    },
    ...(site === null
      ? [
          {
            title: 'Site',
            cell: ({ place }: GridRow) => <span className={styles.place}>{place}</span>,
          },
        ]
      : []),
    ...titles
      .map((title, column) => ({ title, cell: (row: GridRow) => cellOf(row, column) }))
      .slice(rows.some(({ cells }) => cells[0]?.length) ? 0 : 1),
  ];

  return (
    <Page
      title="What Is Due"
      subtitle="Each crane's inspections, month by month"
      width="window"
      backTo="/admin"
      action={
        <div className={layout.row}>
          <Stepper unit="months" onStep={(step) => change({ from: shiftMonth(from, step * 6) })} />
          <Button onClick={() => save.run({ ...filter, format: 'csv' })}>Save CSV</Button>
          <Button onClick={() => save.run({ ...filter, format: 'xlsx' })}>Save for Excel</Button>
        </div>
      }
    >
      <div className={layout.filters}>
        <Field label="Customer">
          <CustomerPicker
            none="Every customer"
            value={customer}
            onChange={(chosen) => change({ customer: chosen, site: null })}
          />
        </Field>
        <Field label="Site">
          <SitePicker
            none="Every site"
            value={site}
            onChange={(chosen) => change({ site: chosen, customer: null })}
          />
        </Field>
        <SelectField
          label="Show"
          options={{ all: 'Every crane', overdue: 'Overdue cranes' }}
          value={show}
          onChange={(chosen) => change({ show: chosen })}
        />
      </div>
      <Loaded query={grid} failure="Failed to load data">
        {({ hasMore }) => (
          <>
            {rows.length === 0 ? (
              <EmptyState icon={SearchRegular} title="No crane found." />
            ) : (
              <DataTable label="Due" columns={columns} rows={rows} isDense />
            )}
            {hasMore && showMore}
          </>
        )}
      </Loaded>
      {open && opened && (
        <DueDialog
          title={`${opened.name}, ${titles[open.column]}`}
          entries={opened.cells[open.column] ?? []}
          onClose={() => setOpen(null)}
        />
      )}
    </Page>
  );
}
