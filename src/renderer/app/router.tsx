import { createBrowserRouter, Navigate, type RouteObject } from 'react-router-dom';
import { CranePage } from '../features/cranes/CranePage.tsx';
import { CranesPage } from '../features/cranes/CranesPage.tsx';
import { FormsPage } from '../features/forms/FormsPage.tsx';
import { InspectPage } from '../features/inspections/InspectPage.tsx';
import { RoundPage } from '../features/inspections/RoundPage.tsx';
import { CloseOutPage } from '../features/reports/CloseOutPage.tsx';
import { SubmissionsPage } from '../features/submissions/SubmissionsPage.tsx';
import { TicketsPage } from '../features/tickets/TicketsPage.tsx';
import { EditCardPage } from '../features/time-cards/EditCardPage.tsx';
import { NewCardPage } from '../features/time-cards/NewCardPage.tsx';
import { TimePage } from '../features/time-cards/TimePage.tsx';
import { SignOff } from '../features/timesheets/SignOff.tsx';
import { LoginPage } from '../features/users/LoginPage.tsx';
import { ProfilePage } from '../features/users/ProfilePage.tsx';
import { SignupPage } from '../features/users/SignupPage.tsx';
import { CrashPage } from './CrashPage.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';
import { OfficeOnly, SignedInOnly, SignedOutOnly } from './guards.tsx';
import { OFFICE_MAP } from './office-map.ts';
import type * as OfficePages from './office-pages.ts';

function officeRoute(path: string, page: keyof typeof OfficePages): RouteObject {
  return { path, lazy: async () => ({ Component: (await import('./office-pages.ts'))[page] }) };
}

export const router = createBrowserRouter([
  {
    errorElement: <CrashPage />,
    hydrateFallbackElement: <></>,
    children: [
      { path: '/', element: <Navigate to="/tickets" replace /> },
      {
        element: <SignedOutOnly />,
        children: [
          { path: '/login', element: <LoginPage /> },
          { path: '/signup', element: <SignupPage /> },
        ],
      },
      {
        element: <SignedInOnly />,
        children: [
          { path: '/tickets', element: <TicketsPage /> },
          { path: '/tickets/:id/cranes', element: <RoundPage /> },
          { path: '/tickets/:id/close-out', element: <CloseOutPage /> },
          { path: '/cranes', element: <CranesPage /> },
          { path: '/cranes/:id', element: <CranePage /> },
          { path: '/cranes/:id/inspect', element: <InspectPage /> },
          { path: '/time', element: <TimePage SignOff={SignOff} /> },
          { path: '/time/new', element: <NewCardPage /> },
          { path: '/time/edit/:id', element: <EditCardPage /> },
          { path: '/forms', element: <FormsPage /> },
          { path: '/form-submissions', element: <SubmissionsPage /> },
          { path: '/profile', element: <ProfilePage /> },
          { element: <OfficeOnly desk="any" />, children: [officeRoute('/admin', 'AdminPage')] },
          ...OFFICE_MAP.flatMap(({ desk, pages }) =>
            pages.map(({ to, page, isForAdmins }) => ({
              element: <OfficeOnly desk={isForAdmins ? undefined : desk} />,
              children: [officeRoute(to, page)],
            })),
          ),
        ],
      },
      { path: '*', element: <NotFoundPage /> },
    ],
  },
]);
