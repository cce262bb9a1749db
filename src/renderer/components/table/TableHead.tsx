import { ArrowDownRegular, ArrowUpRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Sort } from '#shared/platform/sorting.ts';
import { idOf, type Column } from './column.ts';
import type { Selection } from './use-selection.ts';
import type { TableView } from './use-table-view.ts';

interface Props<Row> {
  columns: Column<Row>[];
  rows: Row[];
  view: TableView;
  selection?: Selection<Row>;
  onSelectAll: (isSelected: boolean) => void;
}

/** Clicks on a heading go from ascending to descending, and then back to the usual order. */
function nextSort(id: string, sort: Sort | undefined): Sort | undefined {
  if (sort?.id !== id) return { id, desc: false };
  return sort.desc ? undefined : { id, desc: true };
}

export function TableHead<Row>(props: Props<Row>): ReactElement {
  const { columns, view, selection } = props;
  const { sort, setSort } = view;
  const Arrow = sort?.desc ? ArrowDownRegular : ArrowUpRegular;
  const direction = sort?.desc ? 'descending' : 'ascending';
  return (
    <tr aria-rowindex={1}>
      {selection && <SelectAll {...props} selection={selection} />}
      {columns.map((column) => {
        const id = idOf(column);
        return (
          <th
            key={id}
            scope="col"
            aria-sort={sort?.id === id ? direction : undefined}
            data-kind={column.kind}
            data-group={column.startsGroup}
          >
            {column.value ? (
              <button type="button" data-repeats onClick={() => setSort(nextSort(id, sort))}>
                {column.title}
                {sort?.id === id && <Arrow />}
              </button>
            ) : (
              column.title
            )}
          </th>
        );
      })}
    </tr>
  );
}

function SelectAll<Row>(props: Required<Props<Row>>): ReactElement {
  const { allows, has } = props.selection;
  const isAny = props.rows.some(has);
  const isEvery = isAny && props.rows.filter(allows).every(has);
  return (
    <td data-select>
      <input
        type="checkbox"
        aria-label="Select all"
        checked={isEvery}
        ref={(box) => {
          if (box) box.indeterminate = isAny && !isEvery;
        }}
        onChange={() => props.onSelectAll(!isEvery)}
      />
    </td>
  );
}
