-- The ticket step that a form of this kind completes.
-- The app has this rule too, as `stepOf`. forms-agreement.test.ts checks that they agree.
create function private.step_of(settled_kind text) returns text
language sql immutable set search_path = ''
as $$ select case when settled_kind in ('jsa', 'dvir') then settled_kind else 'inspection' end $$;

create function private.settle_template_kind() returns trigger
language plpgsql set search_path = ''
as $$
begin
  -- The office and the QuickBase mapping can both set the kind. The latest change wins.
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

-- Routes and submitted forms refer to a template or line by this key: its QuickBase record id, or else its id.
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
    perform private.wait_for('The server has no such template.');
  end if;
  return row_version;
end
$$;

-- A line's role is proposed when it first arrives, and again only if its type changes.
create function private.settle_line_role() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if new.role is null
    or (new.field_type, new.lists_equipment) is distinct from (old.field_type, old.lists_equipment)
  then
    new.role := new.proposed_role;
    new.waits_for_date_role := false;
  elsif (new.template_id, new.is_active, new.deleted_at)
    is not distinct from (old.template_id, old.is_active, old.deleted_at)
  then
    return new;
  end if;
  -- A line that is new, moved or restored does not take the `form_date` role from another line.
  if new.role = 'form_date' and exists (
    select from public.form_template_lines
    where template_id = new.template_id and id <> new.id and role = 'form_date' and is_active and deleted_at is null
  ) then
    new.role := 'none';
    new.waits_for_date_role := true;
  end if;
  return new;
end
$$;

create trigger settle_role before insert or update on public.form_template_lines
for each row execute function private.settle_line_role();

-- When the line with the `form_date` role is removed, the newest line that was waiting for the role gets it.
create function private.pass_date_role_on() returns trigger
language plpgsql set search_path = ''
as $$
begin
  update public.form_template_lines set role = 'form_date', waits_for_date_role = false
  where id = (
    select id from public.form_template_lines
    where template_id = old.template_id and waits_for_date_role and is_active and deleted_at is null
    order by quickbase_record_id desc
    limit 1
  ) and not exists (
    select from public.form_template_lines
    where template_id = old.template_id and role = 'form_date' and is_active and deleted_at is null
  );
  return null;
end
$$;

create trigger pass_date_role_on after update on public.form_template_lines
for each row when (
  old.role = 'form_date' and old.is_active and old.deleted_at is null
  and (not new.is_active or new.deleted_at is not null or new.field_type is distinct from old.field_type
    or new.template_id is distinct from old.template_id)
)
execute function private.pass_date_role_on();

-- Returns the version of each line that it changed.
create function private.choose_line_role(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  chosen text := fields ->> 'role';
  template text;
  versions jsonb;
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('form templates'));
  select template_id into template from public.form_template_lines where id = row_id;
  if not found then
    perform private.wait_for('The server has no such question.');
  elsif chosen is null then
    perform private.refuse('Say what role the question has.');
  end if;

  with changed as (
    update public.form_template_lines
    set role = case when id = row_id then chosen else 'none' end, waits_for_date_role = false
    where id = row_id or (chosen = 'form_date' and role = chosen and template_id = template)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from changed;
  return versions;
end
$$;

-- If two desks choose, the choice that arrives last wins. Returns the version of each template that it changed.
create function private.choose_current_template(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  step text := fields ->> 'chosen_as';
  versions jsonb;
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('form templates'));
  if not exists (
    select from public.form_templates
    where id = row_id and kind = step and step in ('jsa', 'dvir') and is_active and deleted_at is null
  ) then
    perform private.refuse('Tickets can only open a JSA or a DVIR that is in use.');
  end if;

  with changed as (
    update public.form_templates set chosen_as = case when id = row_id then step end
    where id = row_id or chosen_as = step
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from changed;
  return versions;
end
$$;

-- Names are compared without regard to case or spacing.
-- The app has this rule too, as `isSameName`. forms-agreement.test.ts checks that they agree.
create function private.plain_name(name text) returns text
language sql immutable set search_path = ''
as $$
  -- Spaces and accented capitals are listed, because `\s` and `lower` depend on the database's locale.
  select lower(trim(translate(
    regexp_replace(name, '[\s\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+', ' ', 'g'),
    'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ',
    'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþ'
  )))
$$;

-- A desk refuses a name that is taken, but two offline desks can each use the same name.
-- The template that arrives later gets a number after its name, so that it is not lost.
create function private.free_template_name(row_id uuid, wanted text) returns text
language plpgsql set search_path = ''
as $$
declare
  candidate text := wanted;
  number integer := 1;
begin
  -- A template that shares its name already can keep it.
  if exists (
    select from public.form_templates where id = row_id and private.plain_name(name) = private.plain_name(wanted)
  ) then
    return wanted;
  end if;
  while exists (
    select from public.form_templates
    where id <> row_id and private.plain_name(name) = private.plain_name(candidate) and deleted_at is null
      -- Skip built-in templates that were never edited. They may be hidden, and desks check the visible ones.
      and (definition is not null or (quickbase_record_id is not null and is_active))
  ) loop
    number := number + 1;
    candidate := format('%s (%s)', left(wanted, 190), number);
  end loop;
  return candidate;
end
$$;

-- A form keeps the questions that it was begun with, so only the latest version is stored here.
create function private.publish_template(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  stored public.form_templates;
  given public.form_templates := jsonb_populate_record(null::public.form_templates, fields);
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('form templates'));
  select * into stored from public.form_templates where id = row_id for update;
  -- The upgrade from format 2 raised each crane template's version. An offline desk did not know that.
  if given.template_version = stored.template_version and not coalesce(stored.definition ? 'format', false) then
    given.template_version := stored.template_version::integer + 1;
  end if;
  if stored.quickbase_record_id is not null then
    perform private.refuse('That template belongs to QuickBase. Make a copy to change it here.');
  elsif given.template_version::integer <> coalesce(stored.template_version::integer, 0) + 1
    or stored.definition is distinct from nullif(fields -> 'follows', 'null')
  then
    perform private.refuse(format(
      'Someone has published version %s meanwhile. '
      'To keep yours, copy it under Form Templates before you discard this.',
      stored.template_version
    ));
  elsif jsonb_typeof(given.definition -> 'sections') is distinct from 'array'
    or octet_length(given.definition::text) > 500000
    or (length(given.name) between 1 and 200) is not true
  then
    perform private.refuse('A template needs a name, and at most 500 KB of questions.');
  end if;

  insert into public.form_templates (id, name, template_version, chosen_kind, is_active, definition)
  values (
    row_id, private.free_template_name(row_id, given.name),
    given.template_version, given.settled_kind, given.is_active, given.definition
  )
  on conflict (id) do update set (name, template_version, chosen_kind, is_active, definition, chosen_as) = (
    excluded.name, excluded.template_version, excluded.chosen_kind, excluded.is_active, excluded.definition,
    case when excluded.is_active then stored.chosen_as end
  )
  returning * into stored;
  if given.chosen_as is not null then
    return private.choose_current_template(row_id, fields, base_version);
  end if;
  return jsonb_build_object(row_id, stored.version);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('template.make_current', 1, 'choose_current_template'),
  ('template.publish', 1, 'publish_template'),
  ('template.set_kind', 1, 'choose_template_kind'),
  ('template.set_role', 1, 'choose_line_role');
