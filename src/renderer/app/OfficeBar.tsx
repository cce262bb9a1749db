import {
  Button,
  makeStyles,
  Menu,
  MenuButton,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  mergeClasses,
  tokens,
} from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { matchPath, useLocation, useNavigate } from 'react-router-dom';
import { hasDesk, isInOffice } from '#shared/platform/accounts/calls.ts';
import { useCall } from '../bridge/use-call.ts';
import { OfficeSearch } from '../features/office/search/OfficeSearch.tsx';
import { OFFICE_MAP } from './office-map.ts';

const useStyles = makeStyles({
  bar: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '0 4px',
    padding: '2px clamp(4px, 2vw, 18px)',
    backgroundColor: tokens.colorNeutralBackground1,
    borderBottom: `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStroke2}`,
    '@media (max-height: 480px)': {
      flexWrap: 'nowrap',
      '& > button': { paddingLeft: '4px', paddingRight: '4px' },
    },
  },
  here: { boxShadow: `inset 0 -3px 0 ${tokens.colorBrandForeground1}`, borderRadius: 0 },
  item: { minHeight: '48px', alignItems: 'center' },
});

/** The office's one navigation, and its search. */
export function OfficeBar(): ReactNode {
  const styles = useStyles();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const profile = useCall('profile.get', null).data;
  if (profile === undefined || !isInOffice(profile)) return null;

  return (
    <nav className={styles.bar} aria-label="Office">
      <Button
        appearance="subtle"
        className={mergeClasses(pathname === '/admin' && styles.here)}
        onClick={() => void navigate('/admin')}
      >
        Overview
      </Button>
      {OFFICE_MAP.filter(({ desk }) => hasDesk(profile, desk)).map(({ label, pages }) => (
        <Menu key={label}>
          <MenuTrigger disableButtonEnhancement>
            <MenuButton
              appearance="subtle"
              className={mergeClasses(
                pages.some(({ to }) => matchPath(to, pathname)) && styles.here,
              )}
            >
              {label}
            </MenuButton>
          </MenuTrigger>
          <MenuPopover>
            <MenuList>
              {pages
                .filter((page) => page.label && (!page.isForAdmins || hasDesk(profile)))
                .map((page) => (
                  <MenuItem
                    key={page.to}
                    className={styles.item}
                    onClick={() => void navigate(page.to)}
                  >
                    {page.label}
                  </MenuItem>
                ))}
            </MenuList>
          </MenuPopover>
        </Menu>
      ))}
      <OfficeSearch />
    </nav>
  );
}
