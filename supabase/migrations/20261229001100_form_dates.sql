-- The day that a form is about, which may not be the day that it was submitted.
alter table public.form_submissions add column form_date date;

-- The twin of `ownDateOf` in src/shared/forms/own-date.ts. A test holds the two together.
create function private.own_date(form public.form_submissions) returns date
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select left(answer, 10)::date
    from
      jsonb_array_elements(form.template -> 'lines') with ordinality as lines (line, place),
      lateral (select form.answers -> (line ->> 'id') ->> 'value' as answer) as given
    where line ->> 'type' in ('date', 'datetime')
      and line ->> 'label' !~*
        '\m(due|next|last|previous|prior|until|expir|manufactur|built|install|purchas|hire|birth|warrant|calibrat|follow|target)'
      and answer ~ '^20\d\d-\d\d-\d\d'
      and left(answer, 10) <= to_char((form.submitted_at at time zone 'UTC')::date + 1, 'YYYY-MM-DD')
    order by place
    limit 1
  );
exception when datetime_field_overflow then
  return null;
end
$$;

-- A form with no date of its own has the day of its submission, which its tablet knows best.
create function private.date_of_form(form public.form_submissions) returns date
language sql stable set search_path = ''
as $$
  select coalesce(
    private.own_date(form),
    case when abs(form.form_date - (form.submitted_at at time zone 'UTC')::date) <= 1 then form.form_date end,
    private.working_date(form.submitted_at, form.user_id)
  )
$$;

create function private.is_sane_moment(moment timestamptz) returns boolean
language sql immutable set search_path = ''
as $$ select moment >= '2000-01-01Z' and moment < '2100-01-01Z' $$;

-- By the server's clock, which no tablet can set back.
create function private.lateness_flags(form public.form_submissions) returns text[]
language sql stable set search_path = ''
as $$
  select array[
    case when private.working_date(form.created_at, form.user_id) > form.form_date + 7 then 'arrived_late' end
  ]
$$;

create or replace function private.derive_submission() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  has_sane_date boolean := private.is_sane_moment(new.submitted_at);
begin
  if not private.is_trusted_write() then
    new.unknown_refs := null;
  end if;

  new.created_at := private.app_now();
  if not has_sane_date then
    -- From a tablet it is work that was done under a dead clock, and takes the time of its arrival.
    if private.current_operation() is null then
      perform private.refuse('A form must be dated between the years 2000 and 2099.');
    end if;
    new.submitted_at := new.created_at;
  end if;

  new.form_date := private.date_of_form(new);
  new.flags := private.with_flags(
    private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs),
    private.sender_flags() || private.window_flags(new.submitted_at) || private.lateness_flags(new)
      || case when not has_sane_date then array['wrong_clock'] end
  );
  return new;
end
$$;

create or replace function private.create_submission(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  insert into public.form_submissions (
    id, user_id, ticket_id, job_id, equipment_id, unknown_refs,
    template_id, template_name, template, answers, submitted_at, form_date
  )
  select
    row_id, auth.uid(), ticket_id, job_id, equipment_id, unknown_refs,
    template_id, template_name, template, answers, submitted_at, form_date
  from jsonb_populate_record(null::public.form_submissions, private.with_refs_set_aside(fields))
  on conflict (id) do nothing;

  select private.own_row_version('form_submissions', row_id);
$$;

alter table public.form_submissions disable trigger keep_unchanged;

-- No device could read a row with such a date.
update public.form_submissions
set submitted_at = created_at, flags = private.with_flags(flags, array['wrong_clock'])
where not private.is_sane_moment(submitted_at);

alter table public.form_submissions disable trigger zz_stamp;
update public.form_submissions as form set form_date = private.date_of_form(form);
update public.form_submissions as form set flags = private.with_flags(flags, private.lateness_flags(form))
where 'arrived_late' = any (private.lateness_flags(form));
alter table public.form_submissions enable trigger user;
alter table public.form_submissions alter column form_date set not null;

update public.defects set reported_at = form.submitted_at
from public.form_submissions as form
where form.id = submission_id and not private.is_sane_moment(reported_at);

update public.defect_reviews set reviewed_at = form.submitted_at
from public.form_submissions as form
where form.id = submission_id and not private.is_sane_moment(reviewed_at);

revoke all on all routines in schema private from public;
grant execute on all routines in schema private to service_role;
