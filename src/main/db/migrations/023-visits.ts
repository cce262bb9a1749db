import { addTable } from './helpers.ts';

/** Each item of a ticket's list, as the server last said. Unsent changes are laid over them when the database opens. */
function itemsOf(list: string): string {
  return `(
      select id as ticket_id, generation, is_removed, ${list} as list from service_tickets
      where ${list} is not null and id not in (select row_id from server_rows where table_name = 'service_tickets')
      union all
      select id, generation, is_removed, content ->> '${list}' from server_rows join service_tickets on id = row_id
      where table_name = 'service_tickets'
    ), json_each(list) as item
    where item.value ->> 'id' is not null`;
}

const COMMON = `ticket_id text not null default '', position real not null default 0, is_void integer not null default 0`;

export const visits = [
  addTable(
    'visits',
    `${COMMON}, key text not null default '', technician_id text, day text, start text, minutes real`,
  ),
  addTable(
    'ticket_cranes',
    `${COMMON}, equipment_id text not null default '', template_id text not null default ''`,
  ),
  'create index visits_by_ticket on visits (ticket_id)',
  'create index visits_by_day on visits (day)',
  'create index visits_by_technician on visits (technician_id)',
  'create index cranes_by_ticket on ticket_cranes (ticket_id)',

  `insert or ignore into visits
     (id, version, generation, is_removed, ticket_id, position, key, technician_id, day, start, minutes)
   select mirrored_id(ticket_id, 'visit ' || (value ->> 'id')), 1, generation, is_removed, ticket_id, item.key + 1,
     value ->> 'id', value ->> 'technician_id', value ->> 'day', value ->> 'start', value ->> 'minutes'
   from ${itemsOf('visits')}`,
  `insert or ignore into ticket_cranes
     (id, version, generation, is_removed, ticket_id, position, equipment_id, template_id)
   select mirrored_id(ticket_id, 'crane ' || (value ->> 'id')), 1, generation, is_removed, ticket_id, item.key + 1,
     value ->> 'id', value ->> 'template_id'
   from ${itemsOf('cranes')}`,

  'drop index tickets_by_last_visit',
  'alter table service_tickets drop column visits',
  'alter table service_tickets drop column cranes',
  `update server_rows set content = json_remove(content, '$.visits', '$.cranes') where table_name = 'service_tickets'`,
  `delete from unfilled where table_name = 'service_tickets' and column_name in ('visits', 'cranes')`,
];
