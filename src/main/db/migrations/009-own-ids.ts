function giveOwnKey(table: string): string[] {
  return [
    `alter table ${table} rename column quickbase_record_id to required_record_id`,
    `alter table ${table} add column quickbase_record_id integer`,
    `alter table ${table} add column key text not null default ''`,
    `update ${table} set quickbase_record_id = required_record_id, key = required_record_id`,
    `alter table ${table} drop column required_record_id`,
    // A server that has yet to be updated sends no key, and no form may be filed under a blank one.
    `create trigger ${table}_key after insert on ${table} when new.key = '' begin
       update ${table} set key = quickbase_record_id where id = new.id;
     end`,
  ];
}

export const ownIds = [...giveOwnKey('form_templates'), ...giveOwnKey('form_template_lines')];
