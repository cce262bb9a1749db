import { Spinner } from '@fluentui/react-components';
import { useEffect, type ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { hasDesk, isInOffice } from '#shared/platform/accounts/calls.ts';
import type { OfficeRole } from '#shared/platform/schema/table.ts';
import { useCall } from '../bridge/use-call.ts';
import { Loaded } from '../components/Loaded.tsx';
import { toasts } from '../components/toasts.ts';
import { Shell } from './Shell.tsx';

export function SignedInOnly(): ReactElement {
  return (
    <Loaded query={useCall('session.get', null)}>
      {({ user }) =>
        user ? <Shell key={user.id} userId={user.id} /> : <Navigate to="/login" replace />
      }
    </Loaded>
  );
}

export function SignedOutOnly(): ReactElement {
  return (
    <Loaded query={useCall('session.get', null)}>
      {({ user }) => (user ? <Navigate to="/tickets" replace /> : <Outlet />)}
    </Loaded>
  );
}

/** Lets in admins, and users with the office role `desk`. With "any", either office role will do. */
export function OfficeOnly({ desk }: { desk?: OfficeRole | 'any' }): ReactElement {
  return (
    <Loaded query={useCall('profile.get', null)} failure="Failed to load profile">
      {(profile) => {
        if (profile.is_active === null) return <Spinner label="Getting your role" />;
        const mayEnter = desk === 'any' ? isInOffice(profile) : hasDesk(profile, desk);
        return mayEnter ? <Outlet /> : <TurnedAway />;
      }}
    </Loaded>
  );
}

function TurnedAway(): ReactElement {
  useEffect(() => toasts.error('Admin access required'), []);
  return <Navigate to="/profile" replace />;
}
