import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { Gradually } from './Gradually.tsx';
import { usePanelStyles } from './Panel.tsx';

const useStyles = makeStyles({
  // A table too wide for the window scrolls inside its frame. The page never does.
  frame: { position: 'relative', flexShrink: 0, padding: 0, overflowX: 'auto' },
  table: {
    width: '100%',
    borderCollapse: 'collapse',
    fontVariantNumeric: 'tabular-nums',
    overflowWrap: 'normal',
    '& th, & td': { padding: '10px 14px', textAlign: 'left' },
    '& [data-figure]': { textAlign: 'right', whiteSpace: 'nowrap' },
    '& tbody th:has(a, button)': { paddingTop: 0, paddingBottom: 0 },
    '& thead': {
      backgroundColor: tokens.colorNeutralBackground3,
      fontSize: tokens.fontSizeBase200,
    },
    '& th': { fontWeight: tokens.fontWeightSemibold },
    '& tbody tr': { borderTop: `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStroke2}` },
    '& [data-group]': {
      borderLeft: `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStroke1}`,
    },
  },
  dense: {
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    '& th, & td': { height: '49px', padding: '0 8px' },
    '& [data-figure]': {
      textAlign: 'right',
      paddingLeft: '4px',
      paddingRight: '4px',
      whiteSpace: 'pre',
      fontSize: '13px',
    },
  },
});

export interface Column<Row> {
  title: string;
  isFigure?: boolean;
  /** Draws a line before it. */
  startsGroup?: boolean;
  cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  label: string;
  /** The first names its row. */
  columns: Column<Row>[];
  rows: Row[];
  /** For many columns. */
  isDense?: boolean;
}

export function DataTable<Row extends { id: string }>({
  label,
  columns,
  rows,
  isDense,
}: Props<Row>): ReactElement {
  const styles = useStyles();
  return (
    <div
      className={mergeClasses(usePanelStyles().panel, styles.frame)}
      role="region"
      aria-label={label}
      tabIndex={0}
    >
      <table className={mergeClasses(styles.table, isDense && styles.dense)}>
        <thead>
          <tr>
            {columns.map(({ title, isFigure, startsGroup }) => (
              <th key={title} scope="col" data-figure={isFigure} data-group={startsGroup}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Gradually items={rows} heightOfEach={48}>
            {(row) => (
              <tr key={row.id}>
                {columns.map(({ title, isFigure, startsGroup, cell }, index) => {
                  const Cell = index === 0 ? 'th' : 'td';
                  return (
                    <Cell
                      key={title}
                      scope={index === 0 ? 'row' : undefined}
                      data-figure={isFigure}
                      data-group={startsGroup}
                    >
                      {cell(row)}
                    </Cell>
                  );
                })}
              </tr>
            )}
          </Gradually>
        </tbody>
      </table>
    </div>
  );
}
