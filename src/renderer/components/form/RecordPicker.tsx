import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { CallName, CallInput, CallOutput } from '#shared/contract.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { SearchPicker } from '../SearchPicker.tsx';
import { useFailureToast } from '../use-failure-toast.ts';
import type { FrameProps } from './FieldFrame.tsx';

export interface PickerProps extends FrameProps {
  /** The chosen record's id. */
  value: string | null;
  /** The label of an option that clears the choice. */
  none?: string;
  placeholder?: string;
  /** The id of a record that is not offered. */
  besides?: string;
  onChange: (id: string | null) => void;
}

interface Props<Row> extends PickerProps {
  noun: string;
  search: string;
  found: { items: Row[]; hasMore: boolean } | undefined;
  labelOf: (row: Row) => string;
  /** The label of `value`. */
  chosen: string | null | undefined;
  onSearch: (search: string) => void;
}

/** Picks a record by its id, from those that a search found. */
export function RecordPicker<Row extends { id: string }>(props: Props<Row>): ReactElement {
  const { noun, search, found, labelOf, chosen, value, none, besides, onChange, ...rest } = props;
  const offered = (found?.items ?? []).filter(({ id }) => id !== besides);
  const items = offered.map((row) => ({ value: row.id, label: labelOf(row) }));
  if (none !== undefined && value !== null && search === '')
    items.unshift({ value: '', label: none });
  return (
    <SearchPicker
      placeholder={none ?? `Search ${noun}s`}
      {...rest}
      noMatch={`No ${noun} found.`}
      matches={{ items, hasMore: found?.hasMore ?? false }}
      chosen={value && chosen ? { value, label: chosen } : undefined}
      onChange={(id) => onChange(id || null)}
    />
  );
}

/** The props of a `RecordPicker` that finds its records with this call. */
export function useRecordSearch<Name extends CallName>(
  name: Name,
  inputFor: (search: string) => CallInput<Name>,
): Pick<Props<unknown>, 'search' | 'onSearch'> & { found: CallOutput<Name> | undefined } {
  const [search, onSearch] = useState('');
  const query = useCall(name, inputFor(search), { placeholderData: keepPreviousData });
  return { search, onSearch, found: useFailureToast(query) };
}
