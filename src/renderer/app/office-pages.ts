// One script of their own, which a technician's tablet never loads.
export { AdminPage } from '../features/overview/AdminPage.tsx';
export { BulletinsPage } from '../features/bulletins/BulletinsPage.tsx';
export { DefectsPage } from '../features/defects/DefectsPage.tsx';
export { DevicesPage } from '../features/devices/DevicesPage.tsx';
export { DispatchPage } from '../features/dispatch/DispatchPage.tsx';
export { JobsPage } from '../features/dispatch/JobsPage.tsx';
export { TemplatesPage } from '../features/forms/TemplatesPage.tsx';
export { ImportPage } from '../features/import/ImportPage.tsx';
export { SyncPage } from '../features/quickbase/SyncPage.tsx';
export { RecordsPage } from '../features/records/RecordsPage.tsx';
export { CompanySettingsPage } from '../features/settings/CompanySettingsPage.tsx';
export { TimesheetsPage } from '../features/timesheets/TimesheetsPage.tsx';
export { UsersPage } from '../features/users/UsersPage.tsx';
export { HeldWorkPage } from '../features/leavers/HeldWorkPage.tsx';
export { ConnectQuickBasePage } from '../features/quickbase/ConnectQuickBasePage.tsx';
