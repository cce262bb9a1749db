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
