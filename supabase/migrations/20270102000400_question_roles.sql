alter table public.form_templates add column chosen_as text check (chosen_as in ('jsa', 'dvir'));

alter table public.form_template_lines
  -- By the sync, from the line's words as they are now.
  add column proposed_role text,
  add column role text check (role in ('none', 'form_date', 'unit', 'signer', 'inspector')),
  -- It was proposed as the form's date while another line had that role.
  add column waits_for_date_role boolean not null default false;

-- The lines that are here already get what `proposedRoles` in src/shared/forms/proposed-roles.ts gives them.
update public.form_template_lines set proposed_role = case
  when regexp_replace(lower(field_type), '[^a-z]', '', 'g') in ('date', 'datetime', 'dateandtime') then case
    when label !~* '\m(due|next|last|previous|prior|until|expir|manufactur|built|install|purchas|hire|birth|warrant|calibrat|follow|target|return|replac|repaired|schedul|planned|expected)'
    then 'form_date' else 'none'
  end
  when regexp_replace(lower(field_type), '[^a-z]', '', 'g') = 'relationship' then case when lists_equipment then 'unit' else 'none' end
  -- A device drops this role from a line that does not take short text.
  when label ~* '\m(name|title)\M' and label !~* '\m(site|project|part|equipment|crane|truck|job name)\M' then 'signer'
  else 'none'
end;

update public.form_template_lines as line set role = case
  when proposed_role <> 'form_date' then proposed_role
  when id = (
    select id from public.form_template_lines
    where template_id = line.template_id and proposed_role = 'form_date' and is_active and deleted_at is null
    order by coalesce(default_value ~* '^\s*(today|now)\s*$', false) desc, display_order, quickbase_record_id
    limit 1
  ) then 'form_date'
  else 'none'
end;
