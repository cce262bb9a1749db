import { z } from 'zod';
import { Field } from '@fluentui/react-components';
import { BoxRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { EVERY_ROW } from '#shared/platform/paging.ts';
import { id } from '#shared/platform/values.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import type { ListedPrice } from '#shared/sales/prices/calls.ts';
import { isBand } from '#shared/sales/prices/items.ts';
import { isMoney, measureOf } from '#shared/sales/prices/measures.ts';
import { unitOfService } from '#shared/sales/prices/units.ts';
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
import { describeDated } from './PriceHistory.tsx';

const FILTERS = z.object({
  customer: id.nullable().catch(null),
  contract: id.nullable().catch(null),
});

/** A table's row. The id is the item's key, or for a site's tax rate the site's id. */
type Listed = ListedPrice & { item: string; site_id?: string };

function withItem(listed: ListedPrice & { site_id?: string }): Listed {
  return { ...listed, id: listed.site_id ?? listed.id, item: listed.id };
}

function shownPrice({ item, price }: Listed): string {
  if (price === null) return isBand(item) ? 'The regular rate' : 'Not set';
  if (price === 0 && isMoney(item)) return 'Not billed';
  const unit = unitOfService(item);
  return measureOf(item).describe(price) + (unit ? ` ${unit === 'hour' ? 'an' : 'a'} ${unit}` : '');
}

/** What is not money is exported as it is shown. */
function exportedPrice(listed: Listed): number | string | null {
  return isMoney(listed.item) || listed.price === null ? listed.price : shownPrice(listed);
}

function hintFor(listed: Listed | null, scopeId: string | null): string {
  const blank = scopeId === null ? '' : 'Leave it blank for the usual one. ';
  const zero = listed === null || isMoney(listed.item) ? 'What is priced at 0 is not billed.' : '';
  return (blank + zero).trim();
}

export function PricesPage(): ReactElement {
  const [{ customer, contract }, filter] = usePageFilters(FILTERS);
  const [task, setTask] = useState<{ listed: Listed | null } | null>(null);
  const scope_id = contract ?? customer;
  const query = useSteadyCall('prices.list', { scope_id, limit: EVERY_ROW });
  const today = useToday();
  const contracts = (useCall('contracts.list', { today }).data ?? []).filter(
    ({ customer_id }) => customer_id === customer,
  );

  const columns = (title: string): Column<Listed>[] => [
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
    { title: 'Price', kind: 'money', value: exportedPrice, cell: shownPrice },
    {
      title: 'Next',
      isOptional: true,
      value: ({ item, history }) => {
        const next = history.find(({ starts_on }) => (starts_on ?? '') > today);
        return next && describeDated(item, next);
      },
    },
    {
      title: 'Taxable',
      isOptional: true,
      value: ({ item, is_taxable }) => {
        if (!isMoney(item)) return null;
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
              ...Object.fromEntries(
                contracts.map((one) => [one.id, `${one.name}, from ${formatDate(one.starts_on)}`]),
              ),
            }}
            value={contract ?? ''}
            onChange={(chosen) => filter({ contract: chosen || null })}
          />
        )}
      </div>
      <Loaded query={query}>
        {({ services, parts, sites }) => (
          <div className={layout.wideColumns}>
            <DataTable
              label="Labor, inspections and tax"
              columns={columns('Labor, inspections and tax')}
              rows={services.map(withItem)}
              name="services"
            />
            <div className={layout.stack}>
              {sites.length > 0 && (
                <DataTable
                  label="Tax by site"
                  name="sites"
                  isBrief
                  columns={columns('Tax by site')}
                  rows={sites.map(withItem)}
                />
              )}
              <DataTable
                label="Parts"
                columns={columns('Part')}
                rows={parts.items.map(withItem)}
                search="Search parts"
                empty={
                  <EmptyState icon={BoxRegular} title="No part found.">
                    Add one, or import your list from a spreadsheet.
                  </EmptyState>
                }
              />
            </div>
          </div>
        )}
      </Loaded>
      {task && (
        <PriceDialog
          listed={task.listed && { ...task.listed, id: task.listed.item }}
          scopeId={task.listed?.site_id ?? scope_id}
          hint={hintFor(task.listed, scope_id)}
          onClose={() => setTask(null)}
        />
      )}
    </OfficePage>
  );
}
