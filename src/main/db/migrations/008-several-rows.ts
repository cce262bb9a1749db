// An import's rows were marked with their batch. Now they are rows of its operation, like any other's.
function handOverImported(table: string, columns: string[]): string[] {
  const asJson = columns.map((column) => `'${column}', shown.${column}`).join();
  return [
    `insert into other_rows (operation_id, table_name, row_id, base_version, patch)
     select outbox.id, '${table}', shown.id, 0,
       json_remove(coalesce(content, json_object('id', shown.id, 'version', 0, ${asJson})), '$.import_id')
     from ${table} as shown
     join outbox on outbox.row_id = shown.import_id and state <> 'discarded'
     left join server_rows on server_rows.row_id = shown.id
     where shown.version = 0`,
    `drop index ${table === 'jobs' ? 'jobs' : 'tickets'}_by_import`,
    `alter table ${table} drop column import_id`,
  ];
}

export const severalRows = [
  `create table other_rows (
     operation_id text not null,
     table_name text not null,
     row_id text not null,
     base_version integer not null,
     patch text not null
   ) strict`,
  'create index other_rows_by_operation on other_rows (operation_id)',
  'create index other_rows_by_row on other_rows (row_id)',
  `create trigger forget_other_rows after delete on outbox begin
     delete from other_rows where operation_id = old.id;
   end`,
  `create view changed_rows as
     select seq, 0 as place, id, kind, state, reason, table_name, row_id, base_version, patch from outbox
     union all
     select seq, other.rowid, id, kind, state, reason,
       other.table_name, other.row_id, other.base_version, other.patch
     from other_rows as other join outbox on id = operation_id`,

  'drop trigger import_arrived',
  'drop trigger import_discarded',
  ...handOverImported(
    'jobs',
    'job_number job_name customer_name site_location job_status job_type units_assigned'.split(' '),
  ),
  ...handOverImported(
    'service_tickets',
    'ticket_number title description priority status site_name equipment_name due_date assigned_to job_id created_at dispatched_at'.split(
      ' ',
    ),
  ),
  "update server_rows set content = json_remove(content, '$.import_id') where content ->> 'id' = row_id",
  // A batch that was sent, but whose rows have yet to be pulled, is asked about once more.
  "update outbox set state = 'pending' where state = 'sent' and id in (select operation_id from other_rows)",
  'insert or replace into server_rows select table_name, row_id, null from other_rows',
];
