import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InMemoryEmailDriver } from '@supabase/lite';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { PayRule } from '#shared/platform/settings/pay-rule.ts';
import { DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import type { FileVersion } from '#sandbox/quickbase/fields.ts';
import { startSandbox, type Sandbox, type SandboxOptions } from '#sandbox/sandbox.ts';
import { Database } from '../../supabase/functions/_shared/database.ts';
import { runChores } from '../../supabase/functions/sync-quickbase-assignments/chores.ts';
import { copyEmbeddedSandbox } from './embedded-sandbox.ts';
import { createDatabase, dropDatabase } from './postgres-server.ts';
import { scratchDir, seededSandboxDir } from './scratch.ts';

/** The demo password at bcrypt's lowest cost, because nearly every test signs someone in. */
export const QUICK_HASH = '$2b$04$PiQ1MXIVYKMpoGljly7Q9Oz9ciSBnLha6qk9McXsAVmZqtL/PhIQy';

/** The same for a device's own check of it. */
export const QUICK_SCRYPT = { N: 64, r: 8, p: 1 };

export interface Person {
  id: string;
  email: string;
  employeeId: string;
  /** supabase-js, signed in as this person. */
  client: SupabaseClient;
}

/** The demo company on a backend of its own, with what the office can do to it. */
export class Company {
  sandbox!: Sandbox;
  private readonly mail = new InMemoryEmailDriver();
  private options!: SandboxOptions;
  readonly databaseName = `company_${randomUUID().slice(0, 8)}`;
  private nextNumber = 9001;
  /** A release's own, until `upgrade`. */
  private startSandbox: typeof startSandbox;

  constructor(release = { startSandbox }) {
    this.startSandbox = release.startSandbox;
  }

  /** An `embedded` one runs on PGlite, as the demo does. Any other has a database on the run's server. */
  async start({
    embedded = false,
    ...options
  }: Partial<SandboxOptions> & { embedded?: boolean } = {}) {
    const dataDir = scratchDir('sandbox');
    this.options = { dataDir, scheduleMs: null, mail: this.mail, ...options };
    const isSeeded =
      !options.isEmpty && this.startSandbox === startSandbox && existsSync(seededSandboxDir());
    if (embedded) await copyEmbeddedSandbox(dataDir);
    else
      this.options.postgresUrl = await createDatabase(
        this.databaseName,
        isSeeded ? 'seeded' : undefined,
      );
    if (isSeeded && !embedded) cpSync(seededSandboxDir(), dataDir, { recursive: true });

    await this.boot();
    this.options.port = Number(new URL(this.url).port);
    return this;
  }

  /** Gives the restore. Only an embedded backend's takes the transaction counter back too. */
  async backUp() {
    const [live, backup] = [join(this.options.dataDir, 'postgres'), scratchDir('backup')];
    const [name, backupName] = [this.databaseName, `backup_${randomUUID().slice(0, 8)}`];
    await this.restart(() =>
      this.postgresUrl
        ? createDatabase(backupName, name)
        : cpSync(live, backup, { recursive: true }),
    );
    return () =>
      this.restart(() => {
        if (this.postgresUrl) return createDatabase(name, backupName);
        rmSync(live, { recursive: true });
        cpSync(backup, live, { recursive: true });
      });
  }

  /** Starts a later backend on the same data, which applies the migrations that it lacks. */
  async upgrade(release = { startSandbox }) {
    // The first release's sandbox hangs if it is stopped in the middle of a delivery or any other request.
    const activity = `
      select from submission_deliveries where state = 'pending' and next_attempt_at > private.app_now()
      union all
      select from pg_stat_activity
      where datname = current_database() and backend_type = 'client backend' and state <> 'idle'
        and pid <> pg_backend_pid()`;
    for (let quietChecks = 0; quietChecks < 40; await sleep(20))
      quietChecks = (await this.sql(activity)).length > 0 ? 0 : quietChecks + 1;
    this.startSandbox = release.startSandbox;
    return this.restart(() => {});
  }

  async close() {
    await this.sandbox.close();
    if (this.postgresUrl) await dropDatabase(this.databaseName);
  }

  get postgresUrl() {
    return this.options.postgresUrl!;
  }

  get url() {
    return this.sandbox.url;
  }

  get key() {
    return this.sandbox.secrets.publishableKey;
  }

  get office() {
    return this.sandbox.quickbase.office;
  }

  sql(text: string, ...parameters: string[]) {
    return this.sandbox.database.query(text, parameters);
  }

  /** Stops the server's clock at `instant`. With null it runs again. */
  setTime(instant: Date | null) {
    const value = instant ? `'${instant.toISOString()}'::timestamptz` : 'now()';
    return this.sql(`
      create or replace function private.app_now() returns timestamptz
      language sql stable as $$ select ${value} $$
    `);
  }

  /** Makes `rule` the one for work from `date` on, however long ago that is. */
  setPayRule(rule: Partial<PayRule>, date = '2000-01-01') {
    const columns = Object.entries(rule).map(([name, value]) => `${name} = ${value}`);
    return this.sql(`update company_settings set ${columns.join()}, rule_starts_on = '${date}'`);
  }

  signedOutClient() {
    return createClient(this.url, this.key, {
      auth: { persistSession: false, autoRefreshToken: false },
    });
  }

  async signIn(email: string) {
    const client = this.signedOutClient();
    const { error } = await client.auth.signInWithPassword({ email, password: DEMO_PASSWORD });
    if (error) throw error;
    return client;
  }

  /** A new technician, so that tests which share a backend do not see each other's records. */
  async hire({ active = true } = {}): Promise<Person> {
    const employeeId = `E-${this.nextNumber++}`;
    const email = `${randomUUID()}@example.com`;

    await this.sql(`update company_settings set auto_activate = ${active}`);
    const [{ id }] = await this.sql(
      `insert into auth.users (id, aud, role, email, encrypted_password, email_confirmed_at, raw_user_meta_data)
       values (gen_random_uuid(), 'authenticated', 'authenticated', $1, $2, now(), jsonb_build_object('full_name', $3::text))
       returning id`,
      email,
      QUICK_HASH,
      `Demo ${employeeId}`,
    );
    await this.sql('update company_settings set auto_activate = true');
    await this.sql(
      'update profiles set quickbase_employee_id = $1 where email = $2',
      employeeId,
      email,
    );
    return { id: id as string, email, employeeId, client: await this.signIn(email) };
  }

  /** The code in the latest mail to that address. */
  codeSentTo(email: string) {
    return /<h1>(\d+)</.exec(this.mail.messages.get(email)!.at(-1)!.html!)![1];
  }

  /** Makes a template in QuickBase and syncs it in. */
  async addTemplate(name: string, lines: object[]) {
    const [template] = this.office.save('templates', [{ name, active: true }]);
    const lineIds = this.office.save(
      'templateLines',
      lines.map((line, index) => ({ template, order: index + 1, active: true, ...line })),
    );
    await this.syncQuickBase();
    return { id: String(template), recordId: template, lineIds };
  }

  /** The versions of the file on one of QuickBase's submission lines. */
  fileOn(line: { recordId: number }) {
    const { id, fields } = this.sandbox.environment.mapping.tables.submissionLines;
    const versions =
      this.sandbox.quickbase.realm.table(id).records.get(line.recordId)![fields.file] ?? [];
    return (versions as FileVersion[]).map(({ fileName, data }) => ({
      fileName,
      bytes: Buffer.from(data, 'base64'),
    }));
  }

  setActive(person: Person, isActive: boolean) {
    return this.sql(`update profiles set is_active = ${isActive} where id = $1`, person.id);
  }

  /** Makes an assignment in QuickBase and syncs it in. */
  async assign(person: Pick<Person, 'employeeId'>, values = {}) {
    const number = String(this.nextNumber++);
    const [recordId] = this.office.save('assignments', [
      {
        number,
        title: 'Inspect hoist',
        status: 'Open',
        employeeId: person.employeeId,
        job: 1,
        ...values,
      },
    ]);
    await this.syncQuickBase();
    const [ticket] = await this.sql(
      'select id from service_tickets where ticket_number = $1',
      number,
    );
    return { id: ticket?.id as string, number, recordId };
  }

  async editAssignment(ticket: { recordId: number }, values: object) {
    this.office.save('assignments', [{ recordId: ticket.recordId, ...values }]);
    return this.syncQuickBase();
  }

  assignment(ticket: { recordId: number }) {
    return this.office.list('assignments').find(({ recordId }) => recordId === ticket.recordId)!;
  }

  /** Calls the function until its run is over, as the schedule would once all that waits is due. */
  async syncQuickBase() {
    await this.sql(`do $$ begin
      delete from private.quickbase_reads;
      update private.quickbase_copies set retry_at = null where retry_at is not null;
    exception when undefined_table then null; -- The first release waits for nothing.
    end $$`);
    return this.runSchedule();
  }

  async runSchedule() {
    for (;;) {
      const run = (await this.sandbox.runFunction('sync-quickbase-assignments')) as Record<
        string,
        unknown
      >;
      if (run.status !== 'running') return run;
    }
  }

  /** Runs the server's chores that are due, without the QuickBase sync. */
  runChores() {
    return runChores(new Database(this.sandbox.environment));
  }

  deliver() {
    return this.sandbox.runFunction('deliver-submissions');
  }

  /** What QuickBase holds of one person's submissions. */
  deliveredBy(person: Pick<Person, 'id'>) {
    const lines = this.office.list('submissionLines').filter((line) => line.userId === person.id);
    const headers = this.office
      .list('submissionHeaders')
      .filter((header) => header.userId === person.id);
    return { headers, lines };
  }

  cardsOf(person: Pick<Person, 'id'>) {
    return this.rowsOf('time_cards', person);
  }

  submissionsOf(person: Pick<Person, 'id'>) {
    return this.rowsOf('form_submissions', person);
  }

  async ticket({ id }: { id: string }) {
    return (await this.sql('select * from service_tickets where id = $1', id))[0];
  }

  private rowsOf(table: string, person: Pick<Person, 'id'>) {
    return this.sql(`select * from ${table} where user_id = $1 order by created_at`, person.id);
  }

  private async restart(whileStopped: () => unknown) {
    await this.sandbox.close();
    await whileStopped();
    await this.boot();
  }

  private async boot() {
    this.sandbox = await this.startSandbox(this.options);
    // Tests sync far more often than a company does. Those about the limit set it again.
    this.sandbox.quickbase.behaviour.rateLimit.requests = 100_000;
  }
}
