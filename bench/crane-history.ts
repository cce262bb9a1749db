// The demo's register, and many more cranes that are copies of its first, written straight into Postgres.
import { seedCranes } from '#sandbox/demo/cranes.ts';
import type { Company } from '#tests/support/company.ts';

const CRANES_PER_SITE = 20;
const INSPECTIONS_PER_CRANE = 10;
/** A tag-out in force goes to every tablet. */
const CRANES_PER_TAG_OUT = 200;

const idOf = (kind: string, key: string) => `private.mirrored_id('bench ${kind}', (${key})::text)`;

/** For each `n` up to `count`, a copy of each row that `originals` selects, with `changes`. */
function copies(table: string, originals: string, count: number, changes: Record<string, string>) {
  const pairs = Object.entries({ audience: "'{}'::uuid[]", ...changes }).map(
    ([column, value]) => `'${column}', ${value}`,
  );
  return `
    insert into ${table} select copy.* from ${table} as original, generate_series(0, ${count - 1}) as n,
      jsonb_populate_record(original, jsonb_build_object(${pairs.join(', ')})) as copy
    where original.id in (${originals});`;
}

export async function addCranes(company: Company, count: number) {
  await seedCranes(company.sandbox.database);
  const [crane] = await company.sql("select id, site_id from equipment where unit_number = 'PM-1'");
  const inspections = `
    select id from inspections where equipment_id = '${crane.id}' order by inspected_on desc limit ${INSPECTIONS_PER_CRANE}`;
  const ofCrane = { id: idOf('part', 'original.id || n::text'), equipment_id: idOf('crane', 'n') };
  const [hoist] = await company.sql(
    'select id from hoists where equipment_id = $1',
    crane.id as string,
  );
  const ownHoist = idOf('part', `'${hoist.id}' || n::text`);
  const sites = count / CRANES_PER_SITE;

  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    ${copies('customers', `select customer_id from sites where id = '${crane.site_id}'`, sites, {
      id: idOf('customer', 'n'),
      name: "'Demo Customer ' || n",
    })}
    ${copies('sites', `'${crane.site_id}'`, sites, {
      id: idOf('site', 'n'),
      customer_id: idOf('customer', 'n'),
      customer_name: "'Demo Customer ' || n",
    })}
    ${copies('equipment', `'${crane.id}'`, count, {
      id: idOf('crane', 'n'),
      site_id: idOf('site', `n / ${CRANES_PER_SITE}`),
      unit_number: "'B-' || n",
      serial_number: "'DEMO-' || n",
    })}
    ${copies('hoists', `select id from hoists where equipment_id = '${crane.id}'`, count, ofCrane)}
    ${copies('components', `select id from components where hoist_id = '${hoist.id}'`, count, {
      id: `private.numbered_part_id(${ownHoist}, original.kind, 0)`,
      hoist_id: ownHoist,
    })}
    insert into form_submissions (id, user_id, equipment_id, template_id, template_name, template_kind, template, answers, submitted_at, form_date, settled_kind)
    select ${ofCrane.id}, user_id, ${ofCrane.equipment_id}, template_id, template_name, template_kind, '{"lines": []}', '{}', submitted_at, form_date, settled_kind
    from form_submissions as original, generate_series(0, ${count - 1}) as n where original.id in (${inspections});
    ${copies('inspections', inspections, count, {
      ...ofCrane,
      readings: `(
        select jsonb_agg(reading || jsonb_build_object(
          'hoist_id', ${ownHoist}, 'component_id', private.numbered_part_id(${ownHoist}, reading ->> 'component_kind', 0)
        )) from jsonb_array_elements(original.readings) as reading
      )`,
    })}
    ${copies('tag_outs', 'select id from tag_outs', count / CRANES_PER_TAG_OUT, {
      ...ofCrane,
      audience: 'array[private.everyone()]',
    })}
  `);
  await company.sql('vacuum analyze');
  return crane.id as string;
}
