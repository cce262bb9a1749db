import { readFileSync } from 'node:fs';
import { format, subMonths } from 'date-fns';
import { NIL, v5 } from 'uuid';
import { z } from 'zod';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import { STILL_PRESENT, type Reading } from '#shared/inspection/forms/crane-lines.ts';
import { asSubmitted } from '#shared/inspection/forms/filling.ts';
import type { Subject } from '#shared/inspection/forms/form-lines.ts';
import { FREQUENT, PERIODIC } from '#shared/inspection/forms/shipped/cranes.ts';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import type { TemplateLine } from '#shared/inspection/forms/template.ts';
import {
  factsOf,
  inspectionForm,
  type Occasion,
} from '#shared/inspection/inspections/inspection-form.ts';
import { readOut } from '#shared/inspection/inspections/read-out.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import { equipmentTable, FIRST_HOIST, hoistsTable } from '#shared/register/equipment/tables.ts';
import { componentKindSchema } from '#shared/register/hooks-and-ropes/sizes.ts';
import { componentsTable } from '#shared/register/hooks-and-ropes/tables.ts';
import { numberedPartId } from '#main/features/register/hooks-and-ropes/queries.ts';
import type { OwnerDatabase } from '../backend/database.ts';
import { DEMO_ACCOUNTS } from './accounts.ts';
import { DEMO_JOBS } from './jobs.ts';
import { seedPrices } from './prices.ts';
import { DEMO_FAULTS, DEMO_SITES, WEARING_ROPE, type DemoSite } from './register.ts';

// Enters the demo's register, and a year of inspections made on the app's own forms.

const INSPECTOR = { email: 'inspector@example.com', name: 'Demo Inspector' };
export const DEMO_SIGNATURE = readFileSync(new URL('signature.png', import.meta.url), 'base64');
const MONTHS = 12;

/** Each step can be done again. The round's ticket comes last, and says that all is done. */
export async function seedCranes(database: OwnerDatabase): Promise<void> {
  if (
    (await database.query("select from service_tickets where ticket_number = 'R-1001'")).length > 0
  )
    return;
  const demo = new CraneDemo(database);
  await demo.begin();
  for (const site of DEMO_SITES) await demo.enterSite(site);
  await seedPrices(database);
  await demo.finish();
}

const idOf = (name: string): string => v5(`demo ${name}`, NIL);

class CraneDemo {
  private readonly database: OwnerDatabase;
  private readonly inspector = idOf(INSPECTOR.email);

  constructor(database: OwnerDatabase) {
    this.database = database;
  }

  async begin(): Promise<void> {
    await this.database.query(
      `insert into auth.users (id, aud, role, email, encrypted_password, email_confirmed_at, raw_app_meta_data, raw_user_meta_data, created_at, updated_at)
       select $1, aud, role, $2, encrypted_password, now(), raw_app_meta_data, jsonb_build_object('full_name', $3::text), now(), now()
       from auth.users where email = $4 on conflict do nothing`,
      [this.inspector, INSPECTOR.email, INSPECTOR.name, DEMO_ACCOUNTS.tech.email],
    );
    await this.database.query("update profiles set quickbase_employee_id = 'E-103' where id = $1", [
      this.inspector,
    ]);
    await this.database.query(
      "update company_settings set company_name = 'Demo Crane Service', company_address = $1 where company_name is null",
      ['1 Depot Yard, Chicago, IL 60632\n(312) 555-0100'],
    );
  }

  async enterSite({ job, name, access, months, cranes }: DemoSite): Promise<void> {
    const { customer, siteLocation, number } = DEMO_JOBS[job];
    const site = { name, address: siteLocation, customer_name: customer };
    await this.insert('customers', idOf(customer), {
      name: customer,
      bill_to: siteLocation,
      contacts: 'Demo Buyer, (312) 555-0142',
      needs_po: job === 'steel',
    });
    await this.insert('sites', idOf(name), {
      ...site,
      customer_id: idOf(customer),
      contact_name: 'Demo Foreman',
      contact_phone: '(312) 555-0143',
      access_notes: access,
      ppe_notes: 'Hard hat, glasses, boots and hearing protection.',
    });
    await this.database.query('update jobs set site_id = $1 where job_number = $2', [
      idOf(name),
      number,
    ]);

    for (const listed of cranes) {
      const register = await this.enterCrane(idOf(name), listed);
      for (
        let monthsAgo = 1 + months * Math.floor((MONTHS - 1) / months);
        monthsAgo > 0;
        monthsAgo -= months
      )
        await this.inspect({ ...register, site }, monthsAgo);
    }
  }

  async finish(): Promise<void> {
    await this.database.runScript(`
      alter table form_submissions disable trigger user;
      update form_submissions set flags = '{}', created_at = submitted_at where user_id = '${this.inspector}';
      alter table form_submissions enable trigger user;

      insert into tag_outs (id, equipment_id, tag_number, reason, told, created_at, created_by, author_name)
      select id, equipment_id, '0417', description, 'Demo Foreman', reported_at, reported_by, reporter_name
      from defects where severity = 'safety' on conflict do nothing;

      insert into contracts (id, customer_id, name, starts_on, ends_on)
      select id, id, 'Inspections', current_date - 320, current_date + case when needs_po then 45 else 400 end from customers;
      insert into schedules (id, contract_id, site_id, template_id, first_due, every_months)
      select id, customer_id, id, '${FREQUENT_ID}', current_date + case name when 'Kankakee mill' then 30 else 12 end, 1 from sites;

      insert into service_tickets (ticket_number, title, due_date, assigned_to, job_id, site_id)
      select 'R-1001', 'Monthly crane inspections', '${format(new Date(), 'yyyy-MM-dd')}', profiles.id, jobs.id, jobs.site_id
      from profiles, jobs where email = '${DEMO_ACCOUNTS.tech.email}' and job_number = '${DEMO_JOBS.paper.number}';
      select private.put_crane(ticket.id, crane.id, '${FREQUENT_ID}')
      from service_tickets as ticket join equipment as crane using (site_id)
      where ticket_number = 'R-1001' order by bay, unit_number;
    `);
  }

  private insert(table: string, id: string, values: object): Promise<unknown> {
    return this.database.query('select private.insert_row($1, $2, $3::text::jsonb)', [
      table,
      id,
      JSON.stringify(values),
    ]);
  }

  private async rows<Of extends Table>(
    table: Of,
    column: string,
    value: string,
  ): Promise<z.output<Of['row']>[]> {
    const rows = await this.database.query(
      `select to_jsonb(t) as row from ${table.name} as t where ${column} = $1`,
      [value],
    );
    return rows.map(({ row }) => table.row.parse(row) as z.output<Of['row']>);
  }

  private async enterCrane(
    site_id: string,
    [unit_number, crane_type, tons, bay]: DemoSite['cranes'][number],
  ): Promise<Subject> {
    const id =
      (await this.rows(equipmentTable, 'unit_number', unit_number))[0]?.id ?? idOf(unit_number);
    const facts = {
      site_id,
      crane_type,
      bay,
      capacity: String(tons),
      capacity_unit: 'ton',
      make: 'Demo Hoist Works',
      model: `DH-${tons}`,
    };
    await this.insert('equipment', id, { unit_number, serial_number: `DEMO-${unit_number}` });
    await this.database.query("select private.write_fields('equipment', $1, $2::text::jsonb)", [
      id,
      JSON.stringify(facts),
    ]);

    const hoist_id = idOf(`${unit_number} hoist`);
    const medium = tons <= 3 ? 'chain' : 'rope';
    await this.insert('hoists', hoist_id, { medium, equipment_id: id, name: FIRST_HOIST });
    const parts = {
      hook: {
        identifier: `HK-${unit_number}`,
        hook_throat: (1.2 + tons / 10).toFixed(3),
        hook_saddle: (1.5 + tons / 10).toFixed(3),
      },
      rope_or_chain: {
        identifier: `R-${unit_number}`,
        ...(medium === 'chain'
          ? { chain_length: '9.500' }
          : { rope_diameter: tons >= 20 ? '0.625' : '0.500' }),
      },
    };
    for (const kind of componentKindSchema.options)
      await this.insert('components', numberedPartId(hoist_id, kind, 0), {
        ...parts[kind],
        hoist_id,
        kind,
        unit: 'in',
      });

    const [crane] = await this.rows(equipmentTable, 'id', id);
    if (!crane) throw new Error(`${unit_number} was not entered.`);
    return {
      crane,
      hoists: await this.rows(hoistsTable, 'equipment_id', id),
      components: await this.rows(componentsTable, 'hoist_id', hoist_id),
    };
  }

  private async inspect(
    subject: Subject & Pick<Occasion, 'site'>,
    monthsAgo: number,
  ): Promise<void> {
    const { crane } = subject;
    const when = subMonths(new Date(), monthsAgo);
    // On one date in every American zone.
    when.setUTCHours(17, 0, 0, 0);
    const [id, name, definition] =
      monthsAgo === 7
        ? [PERIODIC_ID, 'Periodic Inspection', PERIODIC]
        : [FREQUENT_ID, 'Frequent Inspection', FREQUENT];
    const findings = await this.rows(defectsTable, 'equipment_id', crane.id);
    const form = inspectionForm({ id, name, version: '2', kind: 'inspection' }, definition, {
      ...subject,
      findings,
      inspections: [],
      questions: {},
    });

    const given: Answers = {
      ...factsOf(form, INSPECTOR.name),
      date: { type: 'text', value: format(when, 'yyyy-MM-dd') },
      signature: { type: 'signature', png: DEMO_SIGNATURE },
    };
    for (const line of form.lines)
      given[line.id] ??= demoAnswer(line, crane.unit_number, monthsAgo);
    const answers = asSubmitted(form, given);
    await this.insert('form_submissions', idOf(`${crane.id} ${monthsAgo}`), {
      user_id: this.inspector,
      equipment_id: crane.id,
      template_id: id,
      template_name: name,
      template: { ...form, definition: undefined, read_out: readOut(form, answers) },
      answers,
      submitted_at: when,
    });
  }
}

function demoAnswer(
  { id, type, is_required, carries, reading }: TemplateLine,
  crane: string,
  monthsAgo: number,
): Answer {
  const fault = DEMO_FAULTS[crane];
  if (carries) return { type: 'text', value: STILL_PRESENT };
  if (reading)
    return {
      type: 'reading',
      value: demoReading(reading, crane === WEARING_ROPE, MONTHS - monthsAgo),
      description: '',
    };
  if (type !== 'condition' || !is_required) return { type: 'text', value: '' };
  if (fault && id.endsWith(fault.key) && monthsAgo <= fault.monthsAgo) {
    const { severity, description, recommendation } = fault;
    return {
      type,
      status: 'Unsatisfactory',
      severity,
      description,
      recommendation,
      is_known: monthsAgo < fault.monthsAgo,
    };
  }
  return { type, status: id === 'lines' ? 'N/A' : 'Satisfactory', description: '' };
}

function demoReading({ key, baseline }: Reading, isWearing: boolean, age: number): string {
  if (baseline === null)
    return String(
      isWearing && key.startsWith('broken')
        ? Math.floor(age ** 2 / (key === 'broken_in_lay' ? 14 : 50))
        : 0,
    );
  const wearPerMonth = key === 'rope_diameter' ? (isWearing ? -0.004 : -0.0006) : 0.0003;
  return (Number(baseline) * (1 + wearPerMonth * age)).toFixed(3);
}
