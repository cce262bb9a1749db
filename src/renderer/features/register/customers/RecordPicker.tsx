import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { NIL } from 'uuid';
import { PICKER_SIZE } from '#shared/platform/paging.ts';
import { siteLabel } from '#shared/register/customers/tables.ts';
import { craneName } from '#shared/register/equipment/identity.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import type { Choice } from '#renderer/components/ChoiceButtons.tsx';
import { SearchPicker } from '#renderer/components/SearchPicker.tsx';
import type { FrameProps } from '#renderer/components/form/FieldFrame.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';

export interface PickerProps extends FrameProps {
  value: string | null;
  /** Offers a way to take the choice back, under these words. */
  none?: string;
  /** One that is not offered. */
  besides?: string;
  onChange: (id: string | null) => void;
}

interface Props extends PickerProps {
  noun: string;
  search: string;
  found: { items: Choice<string>[]; hasMore: boolean } | undefined;
  /** The label of `value`. */
  chosen: string | undefined;
  onSearch: (search: string) => void;
}

function RecordPicker({
  noun,
  search,
  found,
  chosen,
  value,
  none,
  besides,
  onSearch,
  onChange,
  label,
  hint,
  name,
  problem,
}: Props): ReactElement {
  const items = (found?.items ?? []).filter((item) => item.value !== besides);
  if (none !== undefined && value !== null && search === '')
    items.unshift({ value: '', label: none });
  return (
    <SearchPicker
      {...{ label, hint, name, problem }}
      placeholder={none ?? `Search ${noun}s`}
      noMatch={`No ${noun} found.`}
      matches={{ items, hasMore: found?.hasMore ?? false }}
      chosen={value !== null && chosen !== undefined ? { value, label: chosen } : undefined}
      onSearch={onSearch}
      onChange={(id) => onChange(id || null)}
    />
  );
}

const KEEP = { placeholderData: keepPreviousData } as const;

export function SitePicker(props: PickerProps): ReactElement {
  const [search, setSearch] = useState('');
  const found = useFailureToast(useCall('customers.sites', { search, limit: PICKER_SIZE }, KEEP));
  const site = useCall('customers.site', { id: props.value ?? NIL }).data;
  const choices = found && {
    ...found,
    items: found.items.map((one) => ({ value: one.id, label: siteLabel(one) })),
  };
  return (
    <RecordPicker
      {...props}
      noun="site"
      search={search}
      found={choices}
      chosen={site ? siteLabel(site) : undefined}
      onSearch={setSearch}
    />
  );
}

export function CustomerPicker(props: PickerProps): ReactElement {
  const [search, setSearch] = useState('');
  const found = useFailureToast(useCall('customers.list', { search, limit: PICKER_SIZE }, KEEP));
  const customer = useCall(
    'customers.get',
    { id: props.value ?? NIL },
    { enabled: Boolean(props.value) },
  ).data;
  const choices = found && {
    ...found,
    items: found.items.map(({ id, name }) => ({ value: id, label: name })),
  };
  return (
    <RecordPicker
      {...props}
      noun="customer"
      search={search}
      found={choices}
      chosen={customer?.name}
      onSearch={setSearch}
    />
  );
}

export function CranePicker(props: PickerProps & { siteId?: string }): ReactElement {
  const [search, setSearch] = useState('');
  const site_id = search === '' ? props.siteId : undefined;
  const found = useFailureToast(
    useCall('cranes.list', { search, site_id, limit: PICKER_SIZE }, KEEP),
  );
  const crane = useCall('cranes.get', { id: props.value ?? '' }).data?.crane;
  const choices = found && {
    ...found,
    items: found.items.map((one) => ({
      value: one.id,
      label: [craneName(one), one.serial_number, one.place].filter(Boolean).join(' · '),
    })),
  };
  return (
    <RecordPicker
      {...props}
      noun="crane"
      search={search}
      found={choices}
      chosen={crane && craneName(crane)}
      onSearch={setSearch}
    />
  );
}
