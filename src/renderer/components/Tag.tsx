import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { tones, type Tone } from './tones.ts';

const useStyles = makeStyles({
  tag: {
    display: 'inline-flex',
    alignItems: 'center',
    flexShrink: 0,
    gap: '4px',
    padding: '2px 10px',
    borderRadius: tokens.borderRadiusCircular,
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    fontWeight: tokens.fontWeightSemibold,
    whiteSpace: 'nowrap',
  },
});

interface Props {
  tone?: Tone | 'neutral';
  children: ReactNode;
}

export function Tag({ tone = 'neutral', children }: Props): ReactElement {
  const styles = useStyles();
  return <span className={mergeClasses(styles.tag, tones[tone])}>{children}</span>;
}
