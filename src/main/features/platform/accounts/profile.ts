import { displayName, type ManagedUser, type Profile } from '#shared/platform/accounts/calls.ts';
import type { Database } from '#main/db/open.ts';
import type { Workspace } from '#main/workspace.ts';

async function profiles(
  db: Database,
  onlyId?: string,
): Promise<(Profile & { is_active: boolean })[]> {
  const rows = await db
    .selectFrom('profiles')
    .leftJoin('user_roles', 'user_roles.user_id', 'profiles.id')
    .select([
      'profiles.id',
      'full_name',
      'email',
      'phone',
      'quickbase_employee_id',
      'is_active',
      'deactivated_at',
      'role',
    ])
    .$if(onlyId !== undefined, (query) => query.where('profiles.id', '=', onlyId ?? ''))
    .execute();
  return rows.map((row) => ({
    ...row,
    role: row.role ?? 'field_worker',
    is_active: row.is_active === 1,
  }));
}

/** Undefined until the profile has been synced. */
export async function storedProfile(db: Database, id: string): Promise<Profile | undefined> {
  return (await profiles(db, id))[0];
}

export async function ownProfile({ store, user }: Workspace): Promise<Profile> {
  return (
    (await storedProfile(store.db, user.id)) ?? {
      ...user,
      phone: null,
      quickbase_employee_id: null,
      role: 'field_worker',
      is_active: null,
      deactivated_at: null,
    }
  );
}

export async function managedUsers(db: Database): Promise<ManagedUser[]> {
  const employees = await db
    .selectFrom('employees')
    .selectAll()
    .where('deleted_at', 'is', null)
    .execute();
  const byId = new Map(employees.map((employee) => [employee.employee_id.toUpperCase(), employee]));
  const byEmail = new Map(employees.map((employee) => [employee.email, employee]));

  function stateOf(employeeId: string | null): ManagedUser['employee_state'] {
    if (employeeId === null) return null;
    const employee = byId.get(employeeId.toUpperCase());
    if (employee === undefined) return 'unknown';
    return employee.is_active === 1 ? 'active' : 'inactive';
  }

  return (await profiles(db))
    .map((profile) => ({
      ...profile,
      suggested_employee_id: byEmail.get(profile.email.toLowerCase())?.employee_id ?? null,
      employee_state: stateOf(profile.quickbase_employee_id),
    }))
    .sort((left, right) => displayName(left).localeCompare(displayName(right)));
}
