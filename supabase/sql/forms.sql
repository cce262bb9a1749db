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

insert into private.operation_kinds (kind, format, handler) values
  ('template.set_kind', 1, 'choose_template_kind');
