import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from './Logo.tsx';
import { Panel } from './Panel.tsx';
import { layout } from './layout.ts';

const useStyles = makeStyles({
  page: {
    display: 'flex',
    height: '100%',
    overflowY: 'auto',
    padding: '16px',
    backgroundImage: 'var(--backdrop)',
  },
  panel: {
    width: '100%',
    maxWidth: '460px',
    margin: 'auto',
    padding: 'clamp(20px, 5vw, 36px)',
    boxShadow: tokens.shadow28,
  },
  top: {
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    gap: '8px',
    textAlign: 'center',
  },
  title: {
    marginTop: '8px',
    fontSize: tokens.fontSizeHero700,
    lineHeight: tokens.lineHeightHero700,
    letterSpacing: '-0.02em',
  },
});

interface Props {
  title: string;
  subtitle: string;
  children: ReactNode;
}

/** A page outside the shell: one card in the middle of the window. */
export function CenteredPage({ title, subtitle, children }: Props): ReactElement {
  const styles = useStyles();
  return (
    <main className={styles.page}>
      <Panel as="div" className={styles.panel}>
        <div className={styles.top}>
          <Logo size={64} />
          <h1 className={styles.title}>{title}</h1>
          <p className={layout.muted}>{subtitle}</p>
        </div>
        {children}
      </Panel>
    </main>
  );
}
