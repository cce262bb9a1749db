import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

const useStyles = makeStyles({
  link: {
    display: 'inline-flex',
    alignItems: 'center',
    minWidth: 'var(--link-size, 48px)',
    minHeight: 'var(--link-size, 48px)',
    padding: 0,
    border: 'none',
    backgroundColor: 'transparent',
    color: tokens.colorBrandForeground2,
    font: 'inherit',
    fontWeight: tokens.fontWeightSemibold,
    textAlign: 'left',
    textDecorationLine: 'none',
    cursor: 'pointer',
    ':hover': { textDecorationLine: 'underline' },
  },
});

type Props = { children: ReactNode } & ({ to: string } | { onClick?: () => void });

/** A link in a table row, which opens a page or a dialog. */
export function TextLink(props: Props): ReactElement {
  const { link } = useStyles();
  return 'to' in props ? (
    <Link {...props} className={link} />
  ) : (
    <button {...props} type="button" className={link} />
  );
}
