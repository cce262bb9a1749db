import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ChevronRightRegular, type FluentIcon } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Panel, usePanelStyles } from './Panel.tsx';
import { layout } from './layout.ts';

const useStyles = makeStyles({
  row: { display: 'flex', flexDirection: 'row', alignItems: 'center', gap: '12px 16px' },
  wrapping: { flexWrap: 'wrap' },
  text: { flex: '1 1 260px' },
  end: { gap: '12px', marginLeft: 'auto' },
  link: {
    color: 'inherit',
    textDecorationLine: 'none',
    ':hover': { backgroundColor: tokens.colorNeutralBackground3 },
  },
  icon: { flexShrink: 0, fontSize: '32px', color: tokens.colorBrandForeground1 },
  chevron: { flexShrink: 0, fontSize: '24px' },
});

interface RowProps {
  label: string;
  className?: string;
  /** Figures and buttons. They go under the text where there is no room beside it. */
  end?: ReactNode;
  children: ReactNode;
}

/** One item of a list. */
export function Row({ label, className, end, children }: RowProps): ReactElement {
  const styles = useStyles();
  return (
    <Panel
      as="article"
      aria-label={label}
      className={mergeClasses(styles.row, styles.wrapping, className)}
    >
      <div className={mergeClasses(layout.tightStack, styles.text)}>{children}</div>
      {end && <div className={mergeClasses(layout.row, styles.end)}>{end}</div>}
    </Panel>
  );
}

interface LinkRowProps {
  to: string;
  icon?: FluentIcon;
  children: ReactNode;
}

/** One item of a list, all of which is a link. */
export function LinkRow({ to, icon: Icon, children }: LinkRowProps): ReactElement {
  const styles = useStyles();
  return (
    <Link to={to} className={mergeClasses(usePanelStyles().panel, styles.row, styles.link)}>
      {Icon && <Icon className={styles.icon} />}
      <div className={mergeClasses(layout.tightStack, styles.text)}>{children}</div>
      <ChevronRightRegular className={styles.chevron} />
    </Link>
  );
}
