-- The twin of `stepOf` in src/shared/forms/kinds.ts.
create function private.step_of(settled_kind text) returns text
language sql immutable set search_path = ''
as $$ select case when settled_kind in ('jsa', 'dvir') then settled_kind else 'inspection' end $$;

create function private.settle_template_kind() returns trigger
language plpgsql set search_path = ''
as $$
begin
  -- Of the office and the mapping, the one that spoke last is heard.
  if new.mapped_kind is distinct from old.mapped_kind then
    new.chosen_kind := new.mapped_kind;
  end if;
  new.settled_kind := coalesce(new.chosen_kind, new.named_kind);
  new.kind := private.step_of(new.settled_kind);
  return new;
end
$$;

create trigger settle_kind before insert or update on public.form_templates
for each row execute function private.settle_template_kind();

-- Addresses and submitted forms know one that came from QuickBase by its record id there.
create function private.give_key() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.key := coalesce(old.key, new.quickbase_record_id::text, new.id::text);
  return new;
end
$$;

create trigger give_key before insert or update on public.form_templates
for each row execute function private.give_key();

create trigger give_key before insert or update on public.form_template_lines
for each row execute function private.give_key();

create function private.choose_template_kind(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  row_version integer;
begin
  perform private.require_admin();
  if fields ->> 'settled_kind' is null then
    perform private.refuse('Say what kind of form this is.');
  end if;

  update public.form_templates set chosen_kind = fields ->> 'settled_kind'
  where id = row_id
  returning version into row_version;
  if not found then
    perform private.refuse('The server has no such template.');
  end if;
  return row_version;
end
$$;

-- A form keeps the questions that it was begun with, so only the latest version is stored here.
create function private.publish_template(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  stored public.form_templates;
  given public.form_templates := jsonb_populate_record(null::public.form_templates, fields);
begin
  perform private.require_admin();
  select * into stored from public.form_templates where id = row_id for update;
  if stored.quickbase_record_id is not null then
    perform private.refuse('That template belongs to QuickBase. Make a copy to change it here.');
  elsif given.template_version::integer <> coalesce(stored.template_version::integer, 0) + 1
    or stored.definition is distinct from nullif(fields -> 'follows', 'null')
  then
    perform private.refuse(format(
      'Someone has published version %s meanwhile. To keep yours, copy it under Form Templates before you discard this.',
      stored.template_version
    ));
  elsif jsonb_typeof(given.definition -> 'sections') is distinct from 'array' or octet_length(given.definition::text) > 500000
    or (length(given.name) between 1 and 200) is not true
  then
    perform private.refuse('A template needs a name, and at most 500 KB of questions.');
  end if;

  insert into public.form_templates (id, name, template_version, chosen_kind, is_active, definition)
  values (row_id, given.name, given.template_version, given.settled_kind, given.is_active, given.definition)
  on conflict (id) do update set (name, template_version, chosen_kind, is_active, definition) = (
    excluded.name, excluded.template_version, excluded.chosen_kind, excluded.is_active, excluded.definition
  )
  returning * into stored;
  return stored.version;
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('template.publish', 1, 'publish_template'),
  ('template.set_kind', 1, 'choose_template_kind');
