-- A JSA or a DVIR can also count for another ticket, or for a crew member who signed it.

create function private.share_step(form public.form_submissions, ticket uuid, person uuid) returns void
language sql set search_path = ''
as $$
  insert into public.shared_steps (id, ticket_id, user_id, submission_id, template_kind, form_date)
  values (
    private.mirrored_id(form.id::text, ticket || ' ' || person),
    ticket, person, form.id, form.template_kind, form.form_date
  )
  on conflict (id) do nothing
$$;

create function private.share_signed_jsa() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.share_step(new, new.ticket_id, person)
  from public.service_tickets as ticket, unnest(private.crew_of(ticket) || ticket.taken_from) as person
  where ticket.id = new.ticket_id and new.answers #>> array['crew:' || person, 'png'] <> '';
  return null;
end
$$;

create trigger share_signed_jsa after insert or update of ticket_id, settled_kind on public.form_submissions
for each row when (new.template_kind = 'jsa') execute function private.share_signed_jsa();

-- The tablet checks the exact day and the site. Like a form, this is accepted even if the ticket was reassigned.
create function private.attach_form(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  form public.form_submissions;
begin
  if not exists (select from public.form_submissions where id = (fields ->> 'submission_id')::uuid) then
    perform private.wait_for('The server does not have that JSA or DVIR yet.');
  end if;
  select * into form from public.form_submissions as stored
  where id = (fields ->> 'submission_id')::uuid and template_kind in ('jsa', 'dvir') and (
    user_id = auth.uid()
    or exists (select from public.shared_steps where submission_id = stored.id and user_id = auth.uid())
  );
  if not found then
    perform private.refuse('The server has no such JSA or DVIR of yours.');
  elsif abs(form.form_date - private.working_date(private.edit_time(), auth.uid())) > 1 then
    perform private.refuse('Only a form of the same day can be used for another ticket.');
  end if;
  perform private.share_step(form, (fields ->> 'ticket_id')::uuid, auth.uid());
  return 1;
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('submission.attach', 1, 'attach_form');
