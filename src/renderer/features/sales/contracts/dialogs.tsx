import type { ReactElement, ReactNode } from 'react';
import { NIL } from 'uuid';
import { WHOLE_LIST } from '#shared/platform/paging.ts';
import type { Entry } from '#shared/platform/schema/table.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { craneName } from '#shared/register/equipment/identity.ts';
import { contractCalls } from '#shared/sales/contracts/calls.ts';
import {
  contractsTable,
  schedulesTable,
  type Contract,
  type Schedule,
} from '#shared/sales/contracts/tables.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { SwitchField, switchFor } from '#renderer/components/form/SwitchField.tsx';
import type { Binding } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { CustomerPicker } from '#renderer/features/register/customers/pickers.tsx';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';
import { ChangeEffects } from './ChangeEffects.tsx';

const DATES_PREVIEWED = 12;

interface ContractDialogProps {
  contract: Contract | null;
  onClose: () => void;
}

export function ContractDialog({ contract, onClose }: ContractDialogProps): ReactElement {
  const today = useToday();
  return (
    <EntryDialog
      table={contractsTable}
      row={contract}
      start={{ starts_on: today, name: 'Inspections' }}
      keepAs="new"
      title={contract?.name ?? 'New Contract'}
      submit="Save Contract"
      onClose={onClose}
    >
      {({ values, change, field, fields }) => (
        <>
          {contract === null && (
            <CustomerPicker
              label="Customer"
              {...field('customer_id')}
              onChange={(id) => change({ customer_id: id ?? '' })}
            />
          )}
          {fields('name', 'starts_on', 'ends_on', 'po_number', 'lead_days')}
          {contract && (
            <ChangeEffects
              contract_id={contract.id}
              term={{ starts_on: values.starts_on, ends_on: values.ends_on }}
            />
          )}
        </>
      )}
    </EntryDialog>
  );
}

interface ScheduleDialogProps {
  schedule: Schedule | null;
  contract: Contract;
  onClose: () => void;
}

export function ScheduleDialog({ schedule, contract, onClose }: ScheduleDialogProps): ReactNode {
  const templates = useCallData('inspections.templates', null) ?? [];
  const sites = useCallData('customers.get', { id: contract.customer_id })?.sites;
  if (sites === undefined) return null;
  const namesOf = (rows: { id: string; name: string }[]): Record<string, string> =>
    Object.fromEntries(rows.map(({ id, name }) => [id, name]));

  return (
    <EntryDialog
      table={schedulesTable}
      row={schedule}
      start={{ contract_id: contract.id, site_id: sites[0]?.id ?? '' }}
      title={schedule ? 'Edit Schedule' : 'New Schedule'}
      submit="Save Schedule"
      onClose={onClose}
    >
      {({ values, newId, field, fields }) => (
        <>
          {sites.length === 0 && (
            <Notice tone="warning">This customer has no site yet. Add one under Customers.</Notice>
          )}
          <div className={layout.fields}>
            <SelectField
              label="Site"
              options={namesOf(sites)}
              {...field('site_id', () => ({ cranes: null }))}
            />
            <SelectField
              label="Inspection"
              options={namesOf(templates)}
              {...field('template_id')}
            />
            <JobPicker label="Job" none="No job" {...field('job_id')} />
          </div>
          {fields('first_due', 'every_months')}
          <DatesPreview entry={values} contract={contract} />
          <CraneChoice siteId={values.site_id || NIL} {...field('cranes')} />
          {schedule && fields('is_stopped')}
          <ChangeEffects
            contract_id={contract.id}
            schedule={{ ...values, id: schedule?.id ?? newId }}
          />
        </>
      )}
    </EntryDialog>
  );
}

interface DatesPreviewProps {
  entry: Entry<typeof schedulesTable>;
  contract: Contract;
}

function DatesPreview({ entry, contract }: DatesPreviewProps): ReactNode {
  const thisMonth = useToday().slice(0, 7);
  const { first_due, every_months } = entry;
  const input = { first_due, every_months, count: 600 };
  const { data } = useCall('schedules.preview', input, {
    enabled: contractCalls['schedules.preview'].input.safeParse(input).success,
  });
  if (data === undefined) return null;

  const dates = data.filter(
    (date) => date >= thisMonth && date >= contract.starts_on && date <= (contract.ends_on ?? date),
  );
  const listed = dates
    .slice(0, DATES_PREVIEWED)
    .map((date) => formatDate(date))
    .join('; ');
  return (
    <Notice tone={dates.length > 0 ? 'info' : 'warning'}>
      {dates.length > 0
        ? `Due ${listed}${dates.length > DATES_PREVIEWED ? ', and so on' : ''}.`
        : "The contract's term has no due date from this month on."}
      {first_due < thisMonth && ' Months that are past get no new ticket.'}
    </Notice>
  );
}

function CraneChoice({
  siteId,
  value,
  onChange,
  ...frame
}: Binding<string[] | null> & { siteId: string }): ReactElement {
  const cranes = useCallData('cranes.list', { site_id: siteId, limit: WHOLE_LIST })?.items ?? [];
  return (
    <>
      <SwitchField
        {...frame}
        label="Every crane at the site, also those added later"
        value={value === null}
        onChange={(isEvery) => onChange(isEvery ? null : [])}
      />
      {value !== null && (
        <div className={layout.fields}>
          {cranes.map((crane) => (
            <SwitchField
              key={crane.id}
              label={craneName(crane)}
              {...switchFor(crane.id, value, onChange)}
            />
          ))}
        </div>
      )}
    </>
  );
}
