import { makeStyles, tokens } from '@fluentui/react-components';
import type { FluentIcon } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { Panel } from './Panel.tsx';
import { layout } from './layout.ts';

const useStyles = makeStyles({
  empty: { alignItems: 'center', gap: '8px', padding: '40px 20px', textAlign: 'center' },
  icon: { fontSize: '48px', color: tokens.colorNeutralForeground3 },
});

interface Props {
  icon: FluentIcon;
  title: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: Props): ReactElement {
  const styles = useStyles();
  return (
    <Panel as="div" className={styles.empty}>
      <Icon className={styles.icon} />
      <p className={layout.heading}>{title}</p>
      {children !== undefined && <p className={layout.muted}>{children}</p>}
    </Panel>
  );
}
