import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { SupabaseClient } from '@supabase/supabase-js';
import { NIL } from 'uuid';
import { beforeAll, describe, expect, test } from 'vitest';
import { EDITED_TABLES } from '#shared/platform/crud/calls.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import type { Person } from '#tests/support/company.ts';
import { cardFields, operation, push, submissionFields } from '#tests/support/operations.ts';
import { hireFor } from '#tests/support/planning.ts';
import { useCompany } from '#tests/support/use-company.ts';

// Who may do what, for every table, SQL function, Edge Function and storage path.

const company = useCompany();

const CALLERS = [
  'signed out',
  'inactive',
  'deactivated',
  'owner',
  'other technician',
  'dispatch',
  'payroll',
  'admin',
] as const;
type Caller = (typeof CALLERS)[number];

const NOBODY: Caller[] = [];
const ADMIN: Caller[] = ['admin'];
const OWNER: Caller[] = ['owner'];
const OWNER_AND_ADMIN: Caller[] = ['owner', 'admin'];
const DISPATCH: Caller[] = ['dispatch', 'admin'];
const PAYROLL: Caller[] = ['payroll', 'admin'];
const OFFICE: Caller[] = ['dispatch', 'payroll', 'admin'];
const OWNER_AND_DISPATCH: Caller[] = ['owner', ...DISPATCH];
const OWNER_AND_PAYROLL: Caller[] = ['owner', ...PAYROLL];
const OWNER_AND_OFFICE: Caller[] = ['owner', ...OFFICE];
const ACTIVE: Caller[] = ['owner', 'other technician', ...OFFICE];
const EVER_ACTIVE: Caller[] = ['deactivated', ...ACTIVE];
const SIGNED_IN: Caller[] = ['inactive', ...EVER_ACTIVE];

interface TableRule {
  /** The column that names whose a row is. Without one, any row stands for all. */
  owner?: string;
  /** An edit that breaks no rule, so that only access can stop it. */
  edit: object;
  read: Caller[];
  insert?: Caller[];
  update?: Caller[];
  delete?: Caller[];
}

const TABLES: Record<string, TableRule> = {
  company_settings: { edit: { time_zone: 'Asia/Tokyo' }, read: ACTIVE, update: ADMIN },
  profiles: {
    owner: 'id',
    edit: { phone: '555-0100' },
    read: OWNER_AND_OFFICE,
    update: OWNER_AND_ADMIN,
  },
  user_roles: { owner: 'user_id', edit: { role: 'admin' }, read: OWNER_AND_OFFICE },
  employees: { edit: { full_name: 'Edited' }, read: ADMIN },
  jobs: { edit: { job_name: 'Edited' }, read: ACTIVE },
  equipment: { owner: 'bay', edit: { name: 'Edited' }, read: OWNER_AND_DISPATCH },
  customers: { edit: { name: 'Edited' }, read: DISPATCH },
  sites: { owner: 'name', edit: { address: 'Edited' }, read: OWNER_AND_DISPATCH },
  hoists: { owner: 'name', edit: { capacity: '3' }, read: OWNER_AND_DISPATCH },
  components: { owner: 'identifier', edit: { rope_diameter: '1' }, read: OWNER_AND_DISPATCH },
  tag_outs: { owner: 'created_by', edit: { reason: 'Edited' }, read: ACTIVE },
  inspections: { owner: 'user_id', edit: { reason: 'Edited' }, read: OWNER_AND_DISPATCH },
  reports: { owner: 'user_id', edit: { outcome: 'Edited' }, read: OWNER_AND_DISPATCH },
  form_templates: { edit: { name: 'Edited' }, read: ACTIVE },
  form_template_lines: { edit: { label: 'Edited' }, read: ACTIVE },
  usual_findings: { edit: { wording: 'Edited' }, read: ACTIVE },
  relationship_options: { edit: { label: 'Edited' }, read: ACTIVE },
  service_tickets: {
    owner: 'assigned_to',
    edit: { title: 'Edited' },
    read: OWNER_AND_OFFICE,
    insert: ADMIN,
    update: ADMIN,
  },
  time_cards: {
    owner: 'user_id',
    edit: { notes: 'Edited' },
    read: OWNER_AND_PAYROLL,
    insert: OWNER,
    update: OWNER_AND_ADMIN,
  },
  form_submissions: {
    owner: 'user_id',
    edit: { template_name: 'Edited' },
    read: OWNER_AND_OFFICE,
    insert: OWNER,
  },
  submission_deliveries: {
    owner: 'user_id',
    edit: { last_error: 'Edited' },
    read: OWNER_AND_DISPATCH,
  },
  row_history: { owner: 'owner_id', edit: { is_correction: true }, read: OWNER_AND_ADMIN },
  bulletins: {
    edit: { message: 'Edited' },
    read: ACTIVE,
    insert: ADMIN,
    update: ADMIN,
    delete: ADMIN,
  },
  bulletin_dismissals: { owner: 'user_id', edit: { bulletin_id: randomUUID() }, read: OWNER },
  sync_removals: { owner: 'user_id', edit: { table_name: 'edited' }, read: OWNER },
  sync_logs: { edit: { error_message: 'Edited' }, read: ADMIN },
  clashes: { edit: { kept_by: 'Edited' }, read: DISPATCH },
  quickbase_refusals: { edit: { cause: 'Edited' }, read: DISPATCH },
  quickbase_questions: { edit: { detail: 'Edited' }, read: ADMIN },
  left_work: { owner: 'user_id', edit: { title: 'Edited' }, read: ADMIN },
  import_batches: { edit: { file_name: 'Edited' }, read: DISPATCH },
  card_revisions: { owner: 'user_id', edit: { reason: 'Edited' }, read: OWNER_AND_PAYROLL },
  timesheet_marks: { owner: 'user_id', edit: { kind: 'approval' }, read: OWNER_AND_PAYROLL },
  timesheet_recounts: { owner: 'user_id', edit: { hours_after: 99 }, read: OWNER_AND_PAYROLL },
  payroll_runs: { edit: { issuer_name: 'Edited' }, read: PAYROLL },
  payroll_lines: { owner: 'user_id', edit: { minutes: 999 }, read: PAYROLL },
  // One on a crane at a site. The defects' own tests show that a truck's go to everyone.
  defects: { owner: 'rule', edit: { status: 'repaired' }, read: OWNER_AND_DISPATCH },
  leave_days: { owner: 'user_id', edit: { minutes: 1 }, read: OWNER_AND_PAYROLL },
  absences: { edit: { kind: 'holiday' }, read: DISPATCH },
  shared_steps: { owner: 'user_id', edit: { form_date: '2020-01-01' }, read: OWNER_AND_OFFICE },
  ticket_summaries: { owner: 'user_id', edit: { others_minutes: 9 }, read: OWNER },
  ticket_receipts: { owner: 'user_id', edit: { is_acknowledged: false }, read: OWNER_AND_DISPATCH },
  contracts: { edit: { name: 'Edited' }, read: DISPATCH },
  schedules: { edit: { every_months: 9 }, read: DISPATCH },
  dues: { edit: { skip_reason: 'Edited' }, read: DISPATCH },
  parts: { edit: { name: 'Edited' }, read: ACTIVE },
  part_uses: { owner: 'created_by', edit: { quantity: '9' }, read: OWNER_AND_DISPATCH },
  return_visits: { owner: 'created_by', edit: { reason: 'Edited' }, read: OWNER_AND_DISPATCH },
  prices: { edit: { price: 9 }, read: DISPATCH },
  quotes: { edit: { title: 'Edited' }, read: DISPATCH },
  quote_answers: { edit: { answered_by: 'Edited' }, read: DISPATCH },
  billings: { edit: { po_number: 'Edited' }, read: ADMIN },
  billing_runs: { edit: { total: 9 }, read: ADMIN },
  billing_lines: { edit: { amount: 9 }, read: ADMIN },
  defect_reviews: { edit: { status: 'repaired' }, read: ACTIVE },
  devices: { owner: 'user_id', edit: { app_version: 'Edited' }, read: OFFICE },
};

const SERVER_ONLY = [
  'portal_health',
  'portal_tidy',
  ...[
    'begin_run',
    'end_call',
    'save_page',
    'known_records',
    'option_sources',
    'offer_rows',
    'confirm_rows',
    'claim_delivery',
    'note_parts',
    'connection',
    'confirm_mapping',
    'worked_sources',
    'agenda',
    'keys',
    'settle_missing',
    'settle_delivery',
    'note_refusals',
  ].map((name) => `quickbase_${name}`),
];

const RPCS: Record<string, Caller[]> = {
  sync_pull: SIGNED_IN,
  sync_push: SIGNED_IN,
  sync_fill: SIGNED_IN,
  keep_device_key: SIGNED_IN,
  device_keys_of: OWNER_AND_ADMIN,
  keys_of_leavers: [...CALLERS],
  find_sites: ACTIVE,
  crane_history: OWNER_AND_DISPATCH,
  shared_form: OWNER_AND_DISPATCH,
  admin_push_for: ADMIN,
  admin_answer_questions: ADMIN,
  admin_update_user: ADMIN,
  admin_update_user_role: ADMIN,
  ...Object.fromEntries(SERVER_ONLY.map((name) => [name, NOBODY])),
};

const MARK = { period_start: '2025-01-01', hours: 0, fingerprint: '', app_version: '999.0.0' };
/** Its lines are filled in once there is an owner, whose hours nobody has paid. */
const RUN = { ...MARK, number: 2, content: '', lines: [] as object[] };

const LEFT_WORK = {
  title: 'JSA',
  reason: 'Unfinished',
  details: [],
  files: [],
  edited_at: new Date(),
};

const CUSTOMER = randomUUID();
/** These get the owner's site and crane, once there is an owner. */
const AT_SITE = {};
const OWN_TICKET = {};
const OWN_FORM = { ticket_id: randomUUID() };
const NEW_SCHEDULE = {
  contract_id: CUSTOMER,
  template_id: '5',
  first_due: '2090-01-01',
  every_months: 1,
};
const NEW_CRANE = { unit_number: 'Pushed' };
const NEW_HOIST = { name: 'Pushed' };
const NEW_COMPONENT = { kind: 'hook', number: 1 };
const NEW_FINDING = { check_key: 'pushed', part: 'Pushed', description: '' };
const NEW_PART_USE = { description: 'Pushed', quantity: '1' };
const NEW_RETURN_VISIT = { reason: 'Pushed' };
const NEW_QUOTE = { number: 'Pushed', title: 'Pushed' };
/** It gets a ticket that waits to be billed, once there is one. */
const BILLING_RUN = { number: 2 };
const NEW_TAG_OUT = { tag_number: '1', reason: 'Worn', told: 'Nobody' };

/** One on a table that has owners is given the owner's `user_id` too, which only the office's may heed. */
const OPERATIONS: Record<string, { may: Caller[]; on?: string; fields: object }> = {
  'time_card.create': { may: EVER_ACTIVE, fields: cardFields() },
  'time_card.update': { may: OWNER, on: 'time_cards', fields: { notes: 'Pushed' } },
  'submission.create': { may: EVER_ACTIVE, fields: submissionFields() },
  'ticket.complete': { may: OWNER, on: 'service_tickets', fields: {} },
  'bulletin.create': { may: ADMIN, fields: { message: 'Pushed', type: 'info' } },
  'bulletin.switch': { may: ADMIN, on: 'bulletins', fields: { is_active: true } },
  'bulletin.delete': { may: ADMIN, fields: {} },
  'bulletin.dismiss': { may: EVER_ACTIVE, fields: { bulletin_id: randomUUID() } },
  'ticket.create': { may: DISPATCH, fields: { ticket_number: 'Pushed', title: 'Pushed' } },
  'ticket.update': { may: DISPATCH, on: 'service_tickets', fields: { title: 'Pushed' } },
  'job.create': { may: DISPATCH, fields: { job_number: 'Pushed', job_name: 'Pushed' } },
  'job.update': { may: DISPATCH, on: 'jobs', fields: { job_name: 'Pushed' } },
  together: { may: DISPATCH, fields: { steps: [operation('clash.dismiss', randomUUID(), {})] } },
  'clash.dismiss': { may: DISPATCH, fields: {} },
  'import.batch': { may: DISPATCH, fields: { file_name: 'Pushed', jobs: [], tickets: [] } },
  'time_card.correct': {
    may: PAYROLL,
    on: 'time_cards',
    fields: { notes: 'Corrected', reason: 'Why' },
  },
  'time_card.enter': { may: PAYROLL, fields: cardFields({ reason: 'Why' }) },
  'timesheet.sign_off': { may: EVER_ACTIVE, fields: MARK },
  'timesheet.approve': { may: PAYROLL, fields: MARK },
  'defect.certify': { may: DISPATCH, on: 'defects', fields: { status: 'repaired' } },
  'device.name': {
    may: ADMIN,
    on: 'devices',
    fields: { device_id: randomUUID(), label: 'Pushed' },
  },
  'device.retire': { may: ADMIN, on: 'devices', fields: {} },
  'payroll.issue': { may: PAYROLL, fields: RUN },
  'defect.link': { may: DISPATCH, on: 'defects', fields: { ticket_id: randomUUID() } },
  'time_card.decide': { may: PAYROLL, on: 'time_cards', fields: { is_accepted: true } },
  'submission.decide': { may: ADMIN, on: 'submission_deliveries', fields: { is_accepted: true } },
  'left_work.hand_in': { may: EVER_ACTIVE, fields: LEFT_WORK },
  'left_work.see': { may: ADMIN, on: 'left_work', fields: {} },
  'file.discard': { may: EVER_ACTIVE, fields: { file_id: randomUUID() } },
  'customer.create': { may: DISPATCH, fields: { name: 'Pushed' } },
  'customer.update': { may: DISPATCH, on: 'customers', fields: { name: 'Pushed' } },
  'site.create': { may: DISPATCH, fields: { name: 'Pushed', customer_id: CUSTOMER } },
  'site.update': { may: DISPATCH, on: 'sites', fields: { address: 'Pushed' } },
  'twins.merge': {
    may: DISPATCH,
    on: 'customers',
    fields: { table: 'customers', merged_into: CUSTOMER },
  },
  'ticket.link_site': { may: OWNER, on: 'service_tickets', fields: AT_SITE },
  'crane.create': { may: OWNER_AND_DISPATCH, fields: NEW_CRANE },
  'crane.update': { may: OWNER_AND_DISPATCH, on: 'equipment', fields: { make: 'Pushed' } },
  'hoist.create': { may: OWNER_AND_DISPATCH, fields: NEW_HOIST },
  'hoist.update': { may: OWNER_AND_DISPATCH, on: 'hoists', fields: { rope_id: 'Pushed' } },
  'hoist.add': { may: OWNER_AND_DISPATCH, fields: NEW_HOIST },
  'hoist.edit': { may: OWNER_AND_DISPATCH, on: 'hoists', fields: { capacity: '2' } },
  'component.create': { may: OWNER_AND_DISPATCH, fields: NEW_COMPONENT },
  'component.update': { may: OWNER_AND_DISPATCH, on: 'components', fields: { hook_throat: '2' } },
  'finding.open': { may: DISPATCH, fields: NEW_FINDING },
  'tag_out.create': { may: EVER_ACTIVE, fields: NEW_TAG_OUT },
  'tag_out.release': {
    may: OWNER_AND_DISPATCH,
    on: 'tag_outs',
    fields: { release_note: 'Pushed' },
  },
  'defect.close': {
    may: OWNER_AND_DISPATCH,
    on: 'defects',
    fields: { certification_note: 'Pushed' },
  },
  'defect.reopen': { may: OWNER_AND_DISPATCH, on: 'defects', fields: {} },
  'leave.set': { may: PAYROLL, fields: { day: '2030-01-01', kind: 'leave', minutes: 480 } },
  'contract.create': {
    may: DISPATCH,
    fields: { name: 'Pushed', customer_id: CUSTOMER, starts_on: '2026-01-01' },
  },
  'contract.update': { may: DISPATCH, on: 'contracts', fields: { name: 'Pushed' } },
  'schedule.create': { may: DISPATCH, fields: NEW_SCHEDULE },
  'schedule.update': { may: DISPATCH, on: 'schedules', fields: { every_months: 2 } },
  'due.skip': { may: DISPATCH, on: 'dues', fields: { skip_reason: 'Pushed' } },
  'ticket.call_out': { may: ACTIVE, fields: { title: 'Pushed' } },
  'ticket.acknowledge': { may: EVER_ACTIVE, fields: OWN_TICKET },
  'submission.attach': { may: OWNER, fields: OWN_FORM },
  'part_use.create': { may: EVER_ACTIVE, fields: NEW_PART_USE },
  'part_use.update': { may: OWNER_AND_DISPATCH, on: 'part_uses', fields: { quantity: '2' } },
  'return_visit.create': { may: EVER_ACTIVE, fields: NEW_RETURN_VISIT },
  'return_visit.update': {
    may: OWNER_AND_DISPATCH,
    on: 'return_visits',
    fields: { is_settled: true },
  },
  'prices.set': { may: DISPATCH, fields: { parts: [], prices: [] } },
  'quote.create': { may: DISPATCH, fields: NEW_QUOTE },
  'quote.update': { may: DISPATCH, on: 'quotes', fields: { title: 'Pushed' } },
  'quote.edit_lines': { may: DISPATCH, on: 'quotes', fields: { saved: [], removed: [] } },
  'quote.send': { may: DISPATCH, on: 'quotes', fields: {} },
  'quote.answer': { may: DISPATCH, on: 'quotes', fields: { answers: [] } },
  'quote.withdraw': { may: DISPATCH, on: 'quotes', fields: {} },
  'billing.issue': { may: ADMIN, fields: BILLING_RUN },
  'billing.set_terms': { may: ADMIN, on: 'billings', fields: { po_number: 'Pushed' } },
  'template.publish': {
    may: ADMIN,
    fields: {
      name: 'Pushed',
      template_version: '1',
      is_active: true,
      definition: { sections: [] },
    },
  },
  'template.set_kind': { may: ADMIN, on: 'form_templates', fields: { settled_kind: 'jsa' } },
  // On the template that the row above has made a JSA.
  'template.make_current': { may: ADMIN, on: 'form_templates', fields: { chosen_as: 'jsa' } },
  'template.set_role': { may: ADMIN, on: 'form_template_lines', fields: { role: 'none' } },
  'usual_finding.create': { may: DISPATCH, fields: { part: 'Hook', wording: 'Pushed' } },
  'usual_finding.update': { may: DISPATCH, on: 'usual_findings', fields: { wording: 'Pushed' } },
};

/** They take no field that they do not know. */
const GENERIC_KINDS = EDITED_TABLES.flatMap(({ editing }) =>
  editing.by === 'owner' ? [] : [editing.create, editing.update],
).concat('ticket.call_out', 'billing.set_terms');

const FUNCTIONS: Record<string, Caller[]> = {
  'sync-quickbase-assignments': ADMIN,
  'deliver-submissions': ACTIVE,
  'quickbase-proxy': ACTIVE,
  'quickbase-setup': ADMIN,
};

const BUCKETS = {
  attachments: {
    download: OWNER_AND_DISPATCH,
    list: OWNER_AND_DISPATCH,
    upload: OWNER,
    uploadForLeaver: ['deactivated', 'admin'],
    uploadOwn: EVER_ACTIVE,
    replace: NOBODY,
    remove: NOBODY,
  },
};

let owner: Person;
let formerOwner: Person;
let callers: Record<Caller, { id?: string; client: SupabaseClient }>;

/** Someone with a row in every table that has owners. */
async function technicianWithEverything() {
  const person = await company.hire();
  const ticket_id = (await company.assign(person)).id;
  const cardId = randomUUID();
  const [{ id: equipment_id }] = await company.sql("select id from equipment where kind = 'truck'");
  await push(
    person.client,
    operation('time_card.create', cardId, cardFields({ ticket_id })),
    operation('time_card.update', cardId, { notes: 'Twice' }),
    ...['2', '4'].map((template_id) =>
      operation('submission.create', randomUUID(), submissionFields({ ticket_id, template_id })),
    ),
    operation('bulletin.dismiss', randomUUID(), { bulletin_id: randomUUID() }),
    operation('timesheet.sign_off', randomUUID(), MARK),
    operation('part_use.create', randomUUID(), { ...NEW_PART_USE, ticket_id }),
    operation('return_visit.create', randomUUID(), { ...NEW_RETURN_VISIT, ticket_id }),
    operation('left_work.hand_in', randomUUID(), LEFT_WORK),
    operation(
      'submission.create',
      randomUUID(),
      submissionFields({
        template_id: '4',
        equipment_id,
        template: { lines: [{ id: '1', label: 'Horn' }] },
        answers: {
          1: { type: 'condition', status: 'Unsatisfactory', description: '' },
          'defect-review': {
            type: 'signature',
            png: 'AAAA',
            defects: [{ id: randomUUID(), status: 'open' }],
          },
        },
      }),
    ),
  );
  await person.client.rpc('sync_pull', {
    device: { id: randomUUID(), version: '999.0.0', unsent: 0, parked: 0, time: new Date() },
  });
  await company.sql(
    "insert into sync_removals (table_name, row_id, user_id) values ('jobs', gen_random_uuid(), $1)",
    person.id,
  );
  await company.sql(
    "insert into timesheet_recounts (user_id, period_start, hours_before, hours_after) values ($1, '2025-01-01', 7, 8.5)",
    person.id,
  );
  await company.sql(
    "insert into payroll_lines (user_id, period_start, week_start, pay_code, minutes) values ($1, '2025-01-01', '2025-01-01', 'regular', 60)",
    person.id,
  );
  return person;
}

/** A site, a crane and its history. Where those have no column for a person, one holds their id as text. */
async function giveSite(person: Person) {
  const [site_id, equipment_id, hoist_id] = [randomUUID(), randomUUID(), randomUUID()];
  const [{ ticket_id }] = await company.sql(
    'select ticket_id from time_cards where user_id = $1',
    person.id,
  );
  await company.sql(
    "insert into customers (id, name) values ($1, 'Demo') on conflict do nothing",
    CUSTOMER,
  );
  await company.sql(
    'insert into sites (id, customer_id, name) values ($1, $2, $3)',
    site_id,
    CUSTOMER,
    person.id,
  );
  await company.sql(
    'update service_tickets set site_id = $1 where id = $2',
    site_id,
    ticket_id as string,
  );
  const findings = [
    { check_key: 'hook', part: 'Hook', description: '', photos: [], rule: person.id },
  ];
  const templates = [
    {
      crane: { purpose: 'frequent' },
      read_out: { result: 'findings', readings: [], photos: [], findings },
    },
    { report: {}, read_out: { number: '1', revision: 1, outcome: '', digest: '' } },
  ];
  await push(
    person.client,
    operation('crane.create', equipment_id, { site_id, unit_number: '1', bay: person.id }),
    operation('hoist.add', hoist_id, { equipment_id, name: person.id }),
    operation('component.create', randomUUID(), { hoist_id, kind: 'hook', identifier: person.id }),
    operation('tag_out.create', randomUUID(), { ...NEW_TAG_OUT, equipment_id }),
    ...templates.map((template) =>
      operation(
        'submission.create',
        randomUUID(),
        submissionFields({ ticket_id, equipment_id, template: { ...template, lines: [] } }),
      ),
    ),
  );
  return { site_id, equipment_id, hoist_id };
}

beforeAll(async () => {
  owner = await technicianWithEverything();
  formerOwner = await technicianWithEverything();
  await giveSite(formerOwner);
  const { site_id, equipment_id, hoist_id } = await giveSite(owner);
  Object.assign(NEW_COMPONENT, { hoist_id });
  Object.assign(NEW_FINDING, { submission_id: (await rowOf('inspections', owner)).id });
  for (const fields of [AT_SITE, NEW_CRANE, NEW_SCHEDULE, NEW_QUOTE])
    Object.assign(fields, { site_id });
  for (const fields of [NEW_HOIST, NEW_TAG_OUT]) Object.assign(fields, { equipment_id });
  await company.sandbox.database.runScript(`
    insert into leave_days select gen_random_uuid(), id, '2029-01-01', 'leave', 480, 3 from profiles;
    insert into ticket_receipts select gen_random_uuid(), ticket_id, user_id, true, now() from time_cards;
    select private.share_step(form, ticket_id, user_id) from form_submissions as form where template_id = '2';
    insert into contracts (id, customer_id, name, starts_on) values ('${CUSTOMER}', '${CUSTOMER}', 'Demo', '2026-01-01');
    insert into schedules (id, contract_id, site_id, template_id, first_due, every_months)
    values (gen_random_uuid(), '${CUSTOMER}', '${site_id}', '5', current_date, 1)`);
  const { ticket_id, submission_id } = await rowOf('shared_steps', owner);
  for (const fields of [OWN_TICKET, NEW_PART_USE, NEW_RETURN_VISIT])
    Object.assign(fields, { ticket_id });
  // The first of each table, by its id.
  await company.sandbox.database.runScript(`
    insert into parts values ('${NIL}', 'Demo');
    insert into prices values ('${NIL}', 'time:on_site', null, 12500, false);
    insert into quotes (id, site_id, number, title, author_name, created_at) values ('${NIL}', '${site_id}', '1', 'Demo', 'Demo', now());
    insert into quote_answers values ('${NIL}', '${NIL}', '${NIL}', false, 'Demo', current_date);
    insert into service_tickets (id, ticket_number, title) values ('${NIL}', 'Billed', 'Demo');
    insert into billings (id, completed_at) values ('${NIL}', now());
    insert into billing_runs values ('${NIL}', 1, '${owner.id}', 'Demo', now(), 0, '[]');
    insert into billing_lines values ('${NIL}', '${NIL}', 1, '${ticket_id}', '${NIL}', 'tax', 'Tax', 1, 1, 1, false, 1)`);
  await company.sql(
    'insert into ticket_summaries select gen_random_uuid(), $1::uuid, id, null, 60, 0 from profiles',
    NIL,
  );
  Object.assign(BILLING_RUN, { bills: [{ ticket_id: NIL, lines: [] }], revisions: { [NIL]: 1 } });
  Object.assign(OWN_FORM, { submission_id });
  await company.setActive(formerOwner, false);
  await company.sql(
    "select private.note_clash('jobs', gen_random_uuid(), 'job_name', 'A', 'QuickBase', 'B', 'the office')",
  );
  await company.sql(
    "insert into import_batches values (gen_random_uuid(), 'jobs.csv', null, now())",
  );
  await company.sql(
    "insert into payroll_runs values (gen_random_uuid(), 1, '2025-01-01', $1, 'Demo', now(), '')",
    owner.id,
  );
  await company.sql(
    "insert into quickbase_refusals (id, table_name, cause) values (gen_random_uuid(), 'jobs', 'No')",
  );
  await company.sql(
    "insert into quickbase_questions (id, kind, subject, amount, detail) values (gen_random_uuid(), 'missing', 'other', 1, '')",
  );
  const week = { period_start: '2025-01-01', week_start: '2025-01-01' };
  RUN.lines = [{ ...week, user_id: owner.id, pay_code: 'regular', minutes: -60 }];
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  callers = {
    'signed out': { client: company.signedOutClient() },
    inactive: await company.hire({ active: false }),
    deactivated: formerOwner,
    owner,
    'other technician': await company.hire(),
    dispatch: await hireFor(company, 'dispatch'),
    payroll: await hireFor(company, 'payroll'),
    admin: { client: admin, id: (await admin.auth.getUser()).data.user!.id },
  };
});

async function rowOf(table: string, person: Person) {
  const column = TABLES[table].owner;
  const [found] = await company.sql(
    `select to_jsonb(t) as row from ${table} t where ${column ? `${column} = '${person.id}'` : 'true'} order by id limit 1`,
  );
  return found?.row as Record<string, unknown>;
}

async function whoCan(attempt: (client: SupabaseClient, id?: string) => PromiseLike<unknown>) {
  const able: Caller[] = [];
  for (const caller of CALLERS)
    if (await attempt(callers[caller].client, callers[caller].id)) able.push(caller);
  return able;
}

const namesOf = async (query: string) =>
  (await company.sql(query)).map((row) => Object.values(row)[0]).sort();

test('everything on the server has a row here', async () => {
  const folder = join(ROOT, 'supabase/functions');
  expect({
    tables: Object.keys(TABLES).sort(),
    rpcs: Object.keys(RPCS).sort(),
    operations: Object.keys(OPERATIONS).sort(),
    buckets: Object.keys(BUCKETS),
    functions: Object.keys(FUNCTIONS).sort(),
  }).toEqual({
    tables: await namesOf(
      "select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'f')",
    ),
    rpcs: await namesOf("select proname from pg_proc where pronamespace = 'public'::regnamespace"),
    operations: await namesOf('select distinct kind from private.operation_kinds'),
    buckets: await namesOf('select id from storage.buckets'),
    functions: readdirSync(folder).filter((name) => existsSync(join(folder, name, 'index.ts'))),
  });
});

describe.each(Object.entries(TABLES))('the table %s', (table, rule) => {
  /** Who gets past the row rules. A copy of a row that then only clashes with its original has. */
  async function attempts(person: Person) {
    const row = await rowOf(table, person);
    const { id } = row;
    const { txid: _txid, id: _id, ...copy } = row;
    const [column] = Object.keys(rule.edit);
    const putBack = () =>
      company.sql(
        `update ${table} set ${column} = (jsonb_populate_record(null::${table}, $1::jsonb)).${column} where id::text = $2`,
        JSON.stringify(row),
        String(id),
      );

    return {
      read: await whoCan(
        async (client) => (await client.from(table).select('id').eq('id', id)).data?.length,
      ),
      insert: await whoCan(async (client) => {
        const { error } = await client
          .from(table)
          .insert({ ...copy, ...(typeof id === 'string' && { id: randomUUID() }) });
        return error === null || error.code === '23505';
      }),
      update: await whoCan(async (client) => {
        await client.from(table).update(rule.edit).eq('id', id);
        const changed = await company.sql(
          `select from ${table} t where id::text = $1 and to_jsonb(t) @> $2::jsonb`,
          String(id),
          JSON.stringify(rule.edit),
        );
        if (changed.length > 0) await putBack();
        return changed.length;
      }),
      delete: await whoCan(async (client) => {
        await client.from(table).delete().eq('id', id);
        return (
          (await company.sql(`select from ${table} where id::text = $1`, String(id))).length === 0
        );
      }),
    };
  }

  test('is open to exactly these callers', async () => {
    const { read, insert = NOBODY, update = NOBODY, delete: remove = NOBODY } = rule;
    expect(await attempts(owner)).toEqual({ read, insert, update, delete: remove });
  });

  test.runIf(rule.owner)('is closed to someone deactivated, their own rows too', async () => {
    const reached = Object.entries(await attempts(formerOwner)).filter(([, able]) =>
      able.includes('deactivated'),
    );
    // They still need to be told that they are not active.
    expect(reached.map(([action]) => action)).toEqual(
      ['profiles', 'user_roles'].includes(table) ? ['read'] : [],
    );
  });
});

test.each(Object.entries(RPCS))('the SQL function %s', async (name, may) => {
  const sample: Record<string, unknown> = {
    target_user_id: owner.id,
    owner_id: owner.id,
    crane: (await rowOf('equipment', owner)).id,
    form_id: (await rowOf('inspections', owner)).id,
    new_role: 'field_worker',
    changes: {},
    operations: [],
  };
  const [{ names }] = await company.sql(
    "select coalesce(proargnames, '{}') as names from pg_proc where proname = $1",
    name,
  );
  const parameters = Object.fromEntries(
    (names as string[]).map((parameter) => [parameter, sample[parameter] ?? null]),
  );
  // Any other error would mean that it ran.
  expect(
    await whoCan(async (client) => (await client.rpc(name, parameters)).error?.code !== '42501'),
  ).toEqual(may);
});

test.each(Object.entries(OPERATIONS))('the operation %s', async (kind, { may, on, fields }) => {
  const [ticket] = await company.sql(
    'select ticket_id as id from time_cards where user_id = $1 and ticket_id is not null',
    owner.id,
  );
  const rowId = on === 'service_tickets' ? ticket.id : on && (await rowOf(on, owner)).id;
  // A number is taken once, and a run is issued once whoever asks again.
  const id = rowId ?? (kind === 'payroll.issue' ? randomUUID() : undefined);
  const able = await whoCan(async (client) => {
    // A certification is final.
    if (kind === 'defect.certify')
      await company.sql(
        "update defects set status = 'open', certified_by = null, certified_at = null, certifier_name = null where id = $1",
        String(id),
      );
    return push(
      client,
      operation(kind, (id as string) ?? randomUUID(), {
        ...fields,
        ...(/^(ticket.create|ticket.call_out)$/.test(kind) && { ticket_number: randomUUID() }),
        ...(kind === 'job.create' && { job_number: randomUUID() }),
        user_id: GENERIC_KINDS.includes(kind) || kind.startsWith('hoist.') ? null : owner.id,
      }),
    ).then(
      ([{ verdict }]) => verdict === 'applied',
      () => false,
    );
  });
  expect(able).toEqual(may);
});

test('filling in gives a caller only the rows and the answers that the pull would', async () => {
  const answersSeenBy = async ({ client }: { client: SupabaseClient }) => {
    const { data } = await client.rpc('sync_fill', {
      table_name: 'form_submissions',
      columns: ['user_id', 'answers'],
      app_version: '999.0.0',
    });
    const listOf = (column: string) => data.lists[data.columns.indexOf(column)] ?? [];
    return listOf('answers').filter((_: unknown, at: number) => listOf('user_id')[at] === owner.id);
  };
  expect(await answersSeenBy(callers['other technician'])).toEqual([]);
  expect(new Set(await answersSeenBy(callers.admin))).toEqual(new Set([null]));
  expect(await answersSeenBy(owner)).not.toContain(null);

  for (const [table_name, column] of [
    ['row_history', 'id'],
    ['profiles', 'first_activated_at'],
  ])
    expect(
      (
        await owner.client.rpc('sync_fill', {
          table_name,
          columns: [column],
          app_version: '999.0.0',
        })
      ).data,
    ).toBeNull();
});

test("a sign-off is always the caller's own, whoever it names", async () => {
  const id = randomUUID();
  const other = callers['other technician'];
  await push(
    other.client,
    operation('timesheet.sign_off', id, { ...MARK, user_id: owner.id, kind: 'approval' }),
  );
  expect(await company.sql('select user_id, kind from timesheet_marks where id = $1', id)).toEqual([
    { user_id: other.id, kind: 'sign_off' },
  ]);
});

test.each(Object.entries(FUNCTIONS))('the function %s', async (name, may) => {
  const body = {
    propose: { app: 'bdemoapp1' },
    endpoint: '/v1/records/query',
    body: { from: company.sandbox.environment.mapping.tables.templates.id },
  };
  expect(
    await whoCan(async (client) => (await client.functions.invoke(name, { body })).error === null),
  ).toEqual(may);
});

test.each(Object.entries(BUCKETS))('the bucket %s', async (bucket, may) => {
  const path = `${owner.id}/${randomUUID()}`;
  const files = (client: SupabaseClient) => client.storage.from(bucket);
  const content = async () => (await files(owner.client).download(path)).data?.text();
  await files(owner.client).upload(path, 'Original');

  expect({
    download: await whoCan(async (client) => (await files(client).download(path)).data),
    list: await whoCan(async (client) => (await files(client).list(owner.id)).data?.length),
    upload: await whoCan(
      async (client) => (await files(client).upload(`${owner.id}/${randomUUID()}`, 'New')).data,
    ),
    uploadForLeaver: await whoCan(
      async (client) =>
        (await files(client).upload(`${formerOwner.id}/${randomUUID()}`, 'New')).data,
    ),
    uploadOwn: await whoCan(
      async (client, id) =>
        (await files(client).upload(`${id ?? randomUUID()}/${randomUUID()}`, 'New')).data,
    ),
    replace: await whoCan(
      async (client) => (
        await files(client).upload(path, 'Changed', { upsert: true }),
        (await content()) !== 'Original'
      ),
    ),
    remove: await whoCan(
      async (client) => (await files(client).remove([path]), (await content()) !== 'Original'),
    ),
  }).toEqual(may);
  expect(
    await whoCan(async (client, id) => (await files(client).upload(`${id}/notes.txt`, 'New')).data),
  ).toEqual(NOBODY);
});
