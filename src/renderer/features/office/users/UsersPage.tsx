import { Button } from '@fluentui/react-components';
import { EditRegular, SearchRegular } from '@fluentui/react-icons';
import { memo, useState, type ReactElement } from 'react';
import { displayName, ROLE_LABELS, type ManagedUser } from '#shared/platform/accounts/calls.ts';
import { searchFor } from '#shared/platform/search.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Gradually } from '#renderer/components/Gradually.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import {
  NeedsConnection,
  useIsOffline,
} from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { SyncHistory, SyncNowButton } from '../quickbase/SyncHistory.tsx';
import { EditUserDialog } from './EditUserDialog.tsx';

const LOGS_SHOWN = 10;

export function UsersPage(): ReactElement {
  const layout = useLayout();
  const [{ search }, filter] = usePageFilters(SEARCH_FILTER);
  const [edited, setEdited] = useState<ManagedUser | null>(null);
  const { limit, showMore } = usePaging();
  const isMatch = searchFor(search);

  return (
    <Page
      title="Admin Panel"
      subtitle="Users, their roles and their QuickBase IDs"
      width="wide"
      backTo="/admin"
    >
      <NeedsConnection what="Editing a user or syncing" />
      <div className={layout.columns}>
        <section className={layout.stack} aria-label="Users">
          <SearchField
            label="Search users"
            value={search}
            onChange={(typed) => filter({ search: typed })}
          />
          <Loaded query={useCall('users.list', null)} failure="Failed to load users">
            {(users) => {
              const found = users.filter((user) =>
                isMatch([user.full_name, user.email, user.quickbase_employee_id].join(' ')),
              );
              return (
                <>
                  {found.length === 0 && (
                    <EmptyState icon={SearchRegular} title="No user matches" />
                  )}
                  <Gradually items={found.slice(0, limit)} heightOfEach={130}>
                    {(user) => <UserRow key={user.id} user={user} onEdit={setEdited} />}
                  </Gradually>
                  {found.length > limit && showMore}
                </>
              );
            }}
          </Loaded>
        </section>
        <section className={layout.stack} aria-label="QuickBase Sync">
          <div className={layout.spread}>
            <h2 className={layout.heading}>QuickBase Sync</h2>
            <SyncNowButton />
          </div>
          <SyncHistory limit={LOGS_SHOWN} />
        </section>
      </div>
      {edited && <EditUserDialog user={edited} onClose={() => setEdited(null)} />}
    </Page>
  );
}

const UserRow = memo(function UserRow({
  user,
  onEdit,
}: {
  user: ManagedUser;
  onEdit: (user: ManagedUser) => void;
}): ReactElement {
  const layout = useLayout();
  const edit = (
    <Button icon={<EditRegular />} disabled={useIsOffline()} onClick={() => onEdit(user)}>
      Edit
    </Button>
  );
  return (
    <Row label={user.email} end={edit}>
      <div className={layout.row}>
        <h3>{displayName(user)}</h3>
        {user.role !== 'field_worker' && (
          <Tag tone="info">{user.role === 'admin' ? 'Admin' : ROLE_LABELS[user.role]}</Tag>
        )}
        {!user.is_active && <Tag tone="warning">Not active</Tag>}
        {user.employee_state === 'inactive' && <Tag tone="error">Inactive in QuickBase</Tag>}
        {user.employee_state === 'unknown' && <Tag tone="error">ID not in QuickBase</Tag>}
      </div>
      <p className={layout.muted}>{user.email}</p>
      <p className={layout.muted}>Employee ID: {user.quickbase_employee_id ?? 'Not assigned'}</p>
    </Row>
  );
});
