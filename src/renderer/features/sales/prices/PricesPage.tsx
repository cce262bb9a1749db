import { z } from 'zod';
import { Field } from '@fluentui/react-components';
import { BoxRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { EVERY_ROW } from '#shared/platform/paging.ts';
import { id } from '#shared/platform/values.ts';
import type { ListedPrice } from '#shared/sales/prices/calls.ts';
import { describePrice, TAX } from '#shared/sales/prices/items.ts';
import { useCall, useSteadyCall } from '#renderer/bridge/use-call.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { CustomerPicker } from '#renderer/features/register/customers/pickers.tsx';
import { PriceDialog } from './PriceDialog.tsx';

const FILTERS = z.object({
  customer: id.nullable().catch(null),
  contract: id.nullable().catch(null),
});

function shownPrice({ id: item, price }: ListedPrice): string {
  if (price === null) return item === TAX ? 'None' : 'Not set';
  if (price === 0 && item !== TAX) return 'Not billed';
  return describePrice({ item, price }) + (item.startsWith('time:') ? ' an hour' : '');
}

/** The tax rate is kept in millionths. This makes it export as its percentage. */
function priceInCents({ id: item, price }: ListedPrice): number | null {
  return item === TAX && price !== null ? price / 100 : price;
}

export function PricesPage(): ReactElement {
  const [{ customer, contract }, filter] = usePageFilters(FILTERS);
  const [task, setTask] = useState<{ listed: ListedPrice | null } | null>(null);
  const scope_id = contract ?? customer;
  const query = useSteadyCall('prices.list', { scope_id, limit: EVERY_ROW });
  const contracts = (useCall('contracts.list', { today: useToday() }).data ?? []).filter(
    ({ customer_id }) => customer_id === customer,
  );

  const columns = (title: string): Column<ListedPrice>[] => [
    {
      title,
      value: 'label',
      onOpen: (listed) => setTask({ listed }),
      tags: ({ part, is_own }) => (
        <>
          {part?.is_retired && <Tag>Retired</Tag>}{' '}
          {scope_id !== null && is_own && <Tag tone="info">Own price</Tag>}
        </>
      ),
    },
    { title: 'Price', kind: 'money', value: priceInCents, cell: shownPrice },
    {
      title: 'Taxable',
      value: ({ id: item, is_taxable }) => {
        if (item === TAX) return null;
        return is_taxable ? 'Yes' : 'No';
      },
    },
  ];

  return (
    <OfficePage
      title="Prices"
      subtitle="Technicians see the parts, and never a price"
      action={
        <div className={layout.row}>
          <LinkButton to="/admin/import">Import</LinkButton>
          {scope_id === null && (
            <AddButton appearance="primary" onClick={() => setTask({ listed: null })}>
              New Part
            </AddButton>
          )}
        </div>
      }
    >
      <div className={layout.fields}>
        <Field label="Prices for">
          <CustomerPicker
            none="Every customer"
            value={customer}
            onChange={(chosen) => filter({ customer: chosen, contract: null })}
          />
        </Field>
        {contracts.length > 0 && (
          <SelectField<string>
            label="Contract"
            options={{
              '': 'All its work',
              ...Object.fromEntries(contracts.map((one) => [one.id, one.name])),
            }}
            value={contract ?? ''}
            onChange={(chosen) => filter({ contract: chosen || null })}
          />
        )}
      </div>
      <Loaded query={query}>
        {({ services, parts }) => (
          <div className={layout.columns}>
            <DataTable
              label="Labor, inspections and tax"
              columns={columns('Labor, inspections and tax')}
              rows={services}
              name="services"
            />
            <DataTable
              label="Parts"
              columns={columns('Part')}
              rows={parts.items}
              search="Search parts"
              empty={
                <EmptyState icon={BoxRegular} title="No part found.">
                  Add one, or import your list from a spreadsheet.
                </EmptyState>
              }
            />
          </div>
        )}
      </Loaded>
      {task && (
        <PriceDialog
          listed={task.listed}
          scopeId={scope_id}
          hint={
            scope_id === null
              ? 'What is priced at 0 is not billed.'
              : 'Leave it blank for the usual one. What is priced at 0 is not billed.'
          }
          onClose={() => setTask(null)}
        />
      )}
    </OfficePage>
  );
}
