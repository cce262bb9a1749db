create function private.audience_of_reports(report public.reports) returns uuid[]
language sql set search_path = ''
as $$ select report.user_id || private.people_on(report.ticket_id) $$;

create function private.file_report(form public.form_submissions) returns void
language sql set search_path = ''
as $$
  insert into public.reports (id, ticket_id, user_id, number, revision, outcome, digest, submitted_at)
  select form.id, form.ticket_id, form.user_id, number, revision, outcome, digest, form.submitted_at
  from jsonb_populate_record(null::public.reports, form.template -> 'read_out')
  where form.ticket_id is not null
  on conflict (id) do update set ticket_id = excluded.ticket_id
$$;

-- True for a customer-facing form that is printed in a report that the caller can read.
create function private.is_in_own_report(form_id uuid) returns boolean
language sql stable set search_path = ''
as $$
  select private.is_active() and exists (
    select
    from public.form_submissions as form
    join public.reports on reports.ticket_id = form.ticket_id
    join public.form_submissions as close_out on close_out.id = reports.id
    where form.id = form_id and form.settled_kind = 'inspection' and auth.uid() = any (reports.audience)
      and close_out.template #> '{report, other_forms}' @> jsonb_build_array(jsonb_build_object('id', form_id))
  )
$$;
