import { Field, makeStyles, mergeClasses } from '@fluentui/react-components';
import { addMonths, format, parseISO } from 'date-fns';
import { useState, type ReactElement, type ReactNode } from 'react';
import { z } from 'zod';
import { id } from '#shared/platform/values.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import {
  DUE_LABELS,
  MONTHS_SHOWN,
  type DueEntry,
  type GridRow,
} from '#shared/sales/contracts/calls.ts';
import { monthsFrom } from '#shared/sales/contracts/due-dates.ts';
import { Page } from '#renderer/components/Page.tsx';
import { Stepper } from '#renderer/components/Stepper.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { PagedTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { usePagedList } from '#renderer/components/table/use-paged-list.ts';
import { tones } from '#renderer/components/tones.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { UnitStatus } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';
import { CustomerPicker, SitePicker } from '#renderer/features/register/customers/pickers.tsx';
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
    minHeight: '28px',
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

function describeEntry({ state, template_name }: DueEntry): string {
  return `${DUE_LABELS[state]}: ${template_name}`;
}

export function DuePage(): ReactElement {
  const styles = useStyles();
  const today = useToday();
  const [{ from = shiftMonth(today, -MONTHS_BACK), customer, site, show }, change] =
    usePageFilters(FILTERS);
  const [open, setOpen] = useState<{ craneId: string; column: number } | null>(null);
  const filter = {
    first_month: from,
    today,
    customer_id: customer,
    site_id: site,
    only_overdue: show === 'overdue',
  };
  const titles = [
    'Earlier',
    ...monthsFrom(from, MONTHS_SHOWN).map((month) => formatDate(`${month}-01`, 'MMM yyyy')),
  ];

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
      sortKey: 'crane',
      value: 'name',
      to: ({ id }) => `/cranes/${id}`,
      tags: ({ id }) => <UnitStatus id={id} />,
    },
    {
      title: 'Site',
      sortKey: 'site',
      value: 'place',
      cell: ({ place }) => <span className={styles.place}>{place}</span>,
    },
    ...titles.map((title, column): Column<GridRow> => ({
      title,
      isOptional: column === 0,
      value: ({ cells }) => cells[column]?.map(describeEntry).join('; '),
      cell: (row) => cellOf(row, column),
    })),
  ];
  const grid = usePagedList('dues.grid', filter, columns);
  const opened = grid.query.data?.items.find((row) => row.id === open?.craneId);

  return (
    <Page
      title="What Is Due"
      subtitle="Each crane's inspections, month by month"
      width="window"
      backTo="/admin"
      action={
        <Stepper unit="months" onStep={(step) => change({ from: shiftMonth(from, step * 6) })} />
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
      <PagedTable
        label="Due"
        list={grid}
        search="Search cranes"
        empty="No crane found."
        maxHeight="max(320px, 100dvh - 350px)"
      />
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
