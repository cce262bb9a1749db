import { makeStyles } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { layout } from '#renderer/components/layout.ts';

const useStyles = makeStyles({ text: { flex: '1 1 220px', minWidth: 0 } });

interface Props {
  source: string;
  value: string;
  /** The button that chooses this side. */
  children?: ReactNode;
}

/** One side of a clash, beside the button that takes it. */
export function ClashSide({ source, value, children }: Props): ReactElement {
  return (
    <div role="group" aria-label={source} className={layout.spread}>
      <div className={useStyles().text}>
        <p className={layout.muted}>{source}</p>
        <p className={layout.typed}>
          <b>{value}</b>
        </p>
      </div>
      {children}
    </div>
  );
}
