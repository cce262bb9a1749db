import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ShieldPersonRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { isInOffice } from '#shared/platform/accounts/calls.ts';
import { useCall } from '../bridge/use-call.ts';
import { Logo } from '../components/Logo.tsx';
import { SyncIndicator } from '../features/field/sync-center/SyncIndicator.tsx';
import { SECTIONS } from './sections.ts';

const useStyles = makeStyles({
  header: {
    display: 'flex',
    alignItems: 'center',
    gap: 'clamp(2px, 1vw, 12px)',
    padding: '8px clamp(4px, 2vw, 18px)',
    backgroundColor: 'var(--header)',
    '@media (max-height: 480px)': { paddingTop: 0, paddingBottom: 0 },
  },
  link: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    minWidth: '48px',
    height: '48px',
    borderRadius: tokens.borderRadiusMedium,
    color: '#ffffff',
    fontSize: '26px',
    textDecorationLine: 'none',
    '&[aria-current]': { backgroundColor: 'rgba(255, 255, 255, 0.16)' },
  },
  home: { gap: '12px', marginRight: 'auto', padding: '0 6px' },
  name: {
    fontSize: tokens.fontSizeBase400,
    fontWeight: tokens.fontWeightSemibold,
    whiteSpace: 'nowrap',
    '@media (max-width: 680px)': { display: 'none' },
  },
  admin: { '@media (max-width: 680px)': { display: 'none' } },
  links: { display: 'flex', gap: 'clamp(0px, 0.5vw, 4px)' },
});

export function Header(): ReactElement {
  const styles = useStyles();
  const profile = useCall('profile.get', null).data;
  return (
    <header className={styles.header}>
      <Link
        to="/"
        className={mergeClasses(styles.link, styles.home)}
        aria-label="Field Service Portal"
      >
        <Logo size={36} />
        <span className={styles.name}>Field Service Portal</span>
      </Link>
      <SyncIndicator />
      <nav className={styles.links} aria-label="Shortcuts">
        {SECTIONS.filter((section) => section.inHeader).map(({ to, label, Icon }) => (
          <NavLink key={to} to={to} className={styles.link} aria-label={label} title={label}>
            <Icon />
          </NavLink>
        ))}
        {profile && isInOffice(profile) && (
          <NavLink
            to="/admin"
            className={mergeClasses(styles.link, styles.admin)}
            aria-label="Administration"
            title="Administration"
          >
            <ShieldPersonRegular />
          </NavLink>
        )}
      </nav>
    </header>
  );
}
