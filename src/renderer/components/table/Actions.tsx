import type { ReactElement, ReactNode } from 'react';
import { useTableStyles } from './table-styles.ts';

/** A cell's buttons, side by side. */
export function Actions({ children }: { children: ReactNode }): ReactElement {
  return <div className={useTableStyles().actions}>{children}</div>;
}
